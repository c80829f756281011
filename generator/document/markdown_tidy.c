#include <string.h>

#include "base/words.h"
#include "document/markdown.h"

static bool is_odd_space(const char *at) { return words_space_at(at) > 1; }

/* Of a heading's, quotation's or list's mark that a space follows; otherwise 0. */
static size_t mark_at(const char *at) {
    size_t digits = strspn(at, G_CSET_DIGITS);
    size_t length = digits > 0 && at[digits] && strchr(".)", at[digits]) ? digits + 1
                    : *at && strchr(">-*+", *at)                         ? 1
                                                                         : strspn(at, "#");
    return words_space_at(at + length) ? length : 0;
}

static void tidy_line(const char *at, const char *end, GString *out) {
    const char *last = end;
    while (last > at && words_space_at(g_utf8_prev_char(last)))
        last = g_utf8_prev_char(last);
    while (at < last && (words_space_at(at) || mark_at(at))) {
        size_t length = words_space_at(at) ? words_space_at(at) : mark_at(at);
        if (!is_odd_space(at))
            g_string_append_len(out, at, (gssize)length);
        else if (!g_unichar_iszerowidth(g_utf8_get_char(at)))
            g_string_append_c(out, ' ');
        at += length;
    }
    g_string_append_len(out, at, last - at);
    for (; last < end; last = g_utf8_next_char(last)) {
        if (!is_odd_space(last))
            g_string_append_c(out, *last);
    }
}

char *markdown_tidy_spaces(const char *text) {
    GString *out = g_string_new("");
    for (const char *line = text; *line;) {
        const char *end = line + strcspn(line, "\n");
        tidy_line(line, end, out);
        g_string_append_len(out, end, *end != '\0');
        line = end + (*end != '\0');
    }
    return g_string_free(out, FALSE);
}
