/* A diagram's options as a block of Markdown, as document/fence.c reads it. */
#include <string.h>

#include "studio/views.h"

/* In a block, a line with a colon is an option, so a position with one stays on one line. */
static bool is_picture(const Setting *setting) {
    const char *text = setting->value.text;
    return setting->id == OPTION_POSITION && strchr(text, '\n') &&
           (!strchr(text, ':') || record_is_diagram(text));
}

static void write_setting(GString *block, const char *key, const char *value) {
    g_autofree char *line = g_strdelimit(g_strdup(value), "\r\n", ' ');
    g_strstrip(line);
    g_string_append_printf(block, "%s:%s%s\n", key, *line ? " " : "", line);
}

char *view_write_block(const Template *template, const Options *options) {
    GString *block = g_string_new("```diagram\n");
    write_setting(block, option_specs[OPTION_GAME].name, template->id);
    g_autofree char *picture = NULL;
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        for (guint i = 0; i < options->settings->len && option_specs[id].use & IN_DIAGRAM; i++) {
            const Setting *setting = options_at(options, i);
            if (setting->id == id && is_picture(setting) && !picture)
                picture = g_strchomp(g_strdup(setting->value.text));
            else if (setting->id == id)
                write_setting(block, option_specs[id].name, setting->value.text);
        }
    }
    if (picture)
        g_string_append_printf(block, "\n%s\n", picture);
    return g_string_free(g_string_append(block, "```\n"), FALSE);
}
