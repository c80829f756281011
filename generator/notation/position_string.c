/* Reads a position as OpenTafl writes it: ranks between slashes, the bottom one first, with a
 * letter for each piece and a number for each run of empty cells. */
#include <string.h>

#include "notation/position.h"

static void read_rank(const Game *game, PositionText *text, int row, Extent rank, Report *report) {
    const char *all = text->phrase.text;
    Cell first = game->board->row_starts[row];
    gint64 length = game->board->row_starts[row + 1] - first;
    gint64 shown = 0;
    for (const char *at = all + rank.offset; at < all + rank.offset + rank.length;) {
        char *end;
        guint64 run = g_ascii_strtoull(at, &end, 10);
        if (end == at && shown < length) {
            Extent letter = {at - all, 1};
            Stack stack = game_find_letter(game, *at);
            text->position->cells[first + shown] =
                stack ? stack : position_read_stack(game, text->phrase, letter, report);
            text->written[first + shown] = letter;
        }
        shown += end == at ? 1 : (gint64)MIN(run, LIMIT_CELLS);
        at = end == at ? at + 1 : end;
    }
    if (shown != length)
        report_error(report, phrase_locate(text->phrase, rank),
                     "this rank has %" G_GINT64_FORMAT
                     " cells, but the string shows %" G_GINT64_FORMAT,
                     length, shown);
}

void position_read_string(const Game *game, PositionText *text, size_t length, Report *report) {
    const char *all = text->phrase.text;
    g_autoptr(GArray) ranks = g_array_new(FALSE, FALSE, sizeof(Extent));
    for (size_t at = strcspn(all, "/"); at < length && all[at] == '/';) {
        Extent rank = {at + 1, strspn(all + at + 1, G_CSET_DIGITS G_CSET_a_2_z G_CSET_A_2_Z)};
        if (rank.length > 0)
            g_array_append_val(ranks, rank);
        at = rank.offset + rank.length;
    }
    int rows = game->board->row_count;
    if ((int)ranks->len != rows) {
        report_error(report, text->phrase.span, "this board has %d ranks, but the string has %u",
                     rows, ranks->len);
        report_hint(report, "Write the bottom rank first, each between slashes, or give --size.");
        return;
    }
    for (int i = 0; i < rows; i++)
        read_rank(game, text, rows - 1 - i, g_array_index(ranks, Extent, i), report);
}
