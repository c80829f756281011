/* The parts of a rules text that are only for some variants. */
#include <string.h>

#include "base/words.h"
#include "document/markdown.h"
#include "notation/cells.h"

static bool lists_variant(Phrase list, TextVariant variant, Report *report) {
    bool listed = false;
    Extent item;
    for (size_t at = 0; cells_next_item(list.text, &at, &item);) {
        /* The span is computed directly, since phrase_part() would be quadratic on a long list. */
        Phrase name =
            phrase_new(list.text + item.offset, item.length,
                       (Span){list.span.source, list.span.offset + item.offset, item.length});
        if (g_ascii_isdigit(*name.text) && g_str_equal(name.text + 1, "-players")) {
            listed |= *name.text - '0' == variant.players;
            continue;
        }
        listed |= g_ascii_strcasecmp(name.text, variant.chosen ? variant.chosen : "default") == 0;
        if (variant.known && words_find(name.text, variant.known) < 0 &&
            g_ascii_strcasecmp(name.text, "default") != 0)
            report_missing(report, "game", "variant", name, variant.known);
    }
    return listed;
}

char *markdown_choose_sections(Source *source, int first, TextVariant variant, Report *report) {
    enum { ONLY = 1, EXCEPT, LIST };
    /* \p{Cf} is for the zero-width spaces that come with pasted text. */
    g_autoptr(GRegex) marker = g_regex_new(
        "^\\p{Cf}*<!--\\s*(?:(?:(only)|(except)):(.*)|end\\s*)-->[\\s\\p{Cf}]*$", 0, 0, NULL);
    GString *text = g_string_sized_new(source->length);
    Span open = NOWHERE;
    bool shown = true;
    for (int number = 1; number <= (int)source->line_starts->len; number++) {
        Span line = source_line(source, number);
        const char *start = source->text + line.offset;
        g_autoptr(GMatchInfo) match = NULL;
        bool marks = number >= first && memchr(start, '<', line.length) &&
                     g_regex_match_full(marker, start, (gssize)line.length, 0, 0, &match, NULL);
        int from = -1;
        int to = -1;
        if (marks && g_match_info_fetch_pos(match, LIST, &from, &to) && from >= 0) {
            int only = -1;
            g_match_info_fetch_pos(match, ONLY, &only, NULL);
            Phrase list =
                phrase_new(start + from, to - from, (Span){source, line.offset + from, to - from});
            shown = lists_variant(list, variant, report) == (only >= 0);
            open = line;
        } else if (marks) {
            shown = true;
            open = NOWHERE;
        } else if (shown && number >= first) {
            g_string_append_len(text, start, (gssize)line.length);
        }
        g_string_append_c(text, '\n');
    }
    if (open.source) {
        report_error(report, open, "this section is never closed");
        report_hint(report, "End it with a line of <!-- end -->.");
    }
    return g_string_free(text, FALSE);
}
