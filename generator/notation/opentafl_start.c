#include "notation/opentafl_start.h"

#include <string.h>

const OpentaflKind opentafl_kinds[OPENTAFL_KINDS] = {
    {"t", "A", .name = "attacker"},
    {"c", "c", "commander", .role = "officer", .emblem = "helmet"},
    {"n", "n", "knight", .role = "officer", .emblem = "chess-knight"},
    {"k", .code = NULL},
    {"m", "m", "mercenary", "mercenaries", "mercenary", .emblem = "sabres"},
    {"g", "g", "guard", .role = "guard", .emblem = "tower"},
    {"T", "D", .name = "defender"},
    {"C", "C", "commander", .role = "officer", .emblem = "helmet"},
    {"N", "N", "knight", .role = "officer", .emblem = "chess-knight"},
    {"K", "K", .name = "king", .emblem = "crown"},
    {"M", "M", "mercenary", "mercenaries", "mercenary", .emblem = "sabres"},
    {"G", "G", "guard", .role = "guard", .emblem = "tower"},
};

/* -1 if there is none. */
static int kind_of(char letter) {
    for (int i = 0; i < OPENTAFL_KINDS; i++) {
        if (*opentafl_kinds[i].letter == letter && opentafl_kinds[i].code)
            return i;
    }
    return -1;
}

/* Appends its pieces to the list, and counts them. */
static bool read_rank(Phrase rank, int number, int size, GString *list, int *counts,
                      Report *report) {
    guint64 file = 0;
    for (const char *at = rank.text; *at;) {
        char *end = (char *)at + 1;
        int kind = kind_of(*at);
        if (g_ascii_isdigit(*at)) {
            guint64 run = g_ascii_strtoull(at, &end, 10);
            file += MIN(run, OPENTAFL_LARGEST_BOARD + 1);
        } else if (kind >= 0) {
            g_string_append_printf(list, " %s:%c%d", opentafl_kinds[kind].code,
                                   (char)('a' + file++ % OPENTAFL_LARGEST_BOARD), number);
            counts[kind]++;
        } else {
            Extent letter = {at - rank.text, g_utf8_next_char(at) - at};
            report_error(report, phrase_locate(rank, letter),
                         *at == 'k' ? "a start with a king of the attackers cannot be checked"
                                    : "a piece of the start is one letter of tcnmg or TCNKMG");
            return false;
        }
        at = end;
    }
    if (file != (guint64)size)
        report_error(report, rank.span, "this rank must have %d squares", size);
    return file == (guint64)size;
}

static void find_kinds_in_play(OpentaflStart *start) {
    int *most = start->most;
    /* A mercenary may end up on either side. */
    most[kind_of('m')] = most[kind_of('M')] = most[kind_of('m')] + most[kind_of('M')];
    for (int i = 0; i < OPENTAFL_KINDS; i++)
        start->in_play[i] = most[i] > 0 || strchr("tTK", *opentafl_kinds[i].letter);
}

char *opentafl_read_start(Phrase ranks, bool inverted, int size, OpentaflStart *start,
                          Report *report) {
    GString *list = g_string_new("");
    *start = (OpentaflStart){0};
    int count = 0;
    bool valid = true;
    for (size_t at = 0; ranks.text[at += strspn(ranks.text + at, "/")] && count <= size && valid;
         count++) {
        Phrase rank = phrase_part(ranks, (Extent){at, strcspn(ranks.text + at, "/")});
        valid =
            read_rank(rank, inverted ? size - count : count + 1, size, list, start->most, report);
        at += strlen(rank.text);
    }
    int kings = start->most[kind_of('K')];
    if (valid && count != size)
        report_error(report, ranks.span, "the start must have %d ranks", size);
    else if (valid && kings != 1)
        report_error(report, ranks.span, "the start must have one king, not %d", kings);
    find_kinds_in_play(start);
    return g_string_free(list, FALSE);
}
