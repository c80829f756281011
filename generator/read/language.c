#include "read/language.h"

#include <string.h>

const char *language_code(G_GNUC_UNUSED const Language *language) { return "en"; }

/* One pass, so that braces in a value stay as they are. */
static char *fill_in(const char *phrase, const GPtrArray *values) {
    GString *text = g_string_new("");
    while (*phrase) {
        size_t length = *phrase == '{' ? strcspn(phrase, "}") : 0;
        const char *value = NULL;
        for (guint i = 0; length > 0 && phrase[length] && i < values->len; i += 2) {
            if (strlen(values->pdata[i]) == length - 1 &&
                strncmp(values->pdata[i], phrase + 1, length - 1) == 0)
                value = values->pdata[i + 1];
        }
        g_string_append_len(text, value ? value : phrase, value ? -1 : 1);
        phrase += value ? length + 1 : 1;
    }
    return g_string_free(text, FALSE);
}

char *language_say(G_GNUC_UNUSED const Language *language, const char *english, ...) {
    g_autoptr(GPtrArray) values = g_ptr_array_new();
    va_list arguments;
    va_start(arguments, english);
    for (char *name; (name = va_arg(arguments, char *));) {
        g_ptr_array_add(values, name);
        g_ptr_array_add(values, va_arg(arguments, char *));
    }
    va_end(arguments);
    return fill_in(english, values);
}
