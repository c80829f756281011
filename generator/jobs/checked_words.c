/* A diagram in words, for a reader who cannot see it. */
#include "base/words.h"
#include "jobs/checked.h"
#include "read/translation.h"

typedef struct {
    const Checked *checked;
    const Game *game;
    const Language *language;
    GString *text;
} Teller;

/* Takes the sentence. */
static void tell(const Teller *teller, char *sentence) {
    g_autofree char *capital = words_capitalise(sentence);
    g_string_append_printf(teller->text, "%s%s", teller->text->len ? " " : "", capital);
    g_free(sentence);
}

/* Those of the cells that are drawn, in the order of their names. NULL if there are none. */
static char *name_cells(const Teller *teller, const GArray *cells) {
    const Board *board = teller->game->board;
    const GArray *crop = teller->checked->marks ? teller->checked->marks->crop : NULL;
    g_autofree bool *shown = crop ? cells_to_flags(board, crop) : NULL;
    g_autoptr(GArray) sorted = g_array_copy((GArray *)cells);
    g_array_sort_with_data(sorted, board_compare_cells, (void *)board);
    GString *names = g_string_new("");
    for (guint i = 0; i < sorted->len; i++) {
        Cell cell = cells_at(sorted, i);
        if ((!shown || shown[cell]) && (i == 0 || cell != cells_at(sorted, i - 1)))
            g_string_append_printf(names, "%s%s", names->len ? ", " : "",
                                   board_cell_name(board, cell));
    }
    return g_string_free(names, names->len == 0);
}

static char *name_stack(const Teller *teller, Stack stack, int count) {
    if (stack_height(stack) == 1)
        return edition_piece_name(teller->checked->edition, (Piece)stack, count);
    g_autoptr(GString) pieces = g_string_new("");
    for (int level = 0; level < stack_height(stack); level++) {
        g_autofree char *name =
            edition_piece_name(teller->checked->edition, stack_at(stack, level), 1);
        g_string_append_printf(pieces, "%s%s", level ? ", " : "", name);
    }
    return language_say(teller->language, "stack of {pieces} (from the bottom)", "pieces",
                        pieces->str, NULL);
}

/* The least stack on the board that is greater than `after`, or 0. */
static Stack next_stack(const Position *position, Stack after) {
    Stack least = 0;
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (position->cells[cell] > after && (!least || position->cells[cell] < least))
            least = position->cells[cell];
    }
    return least;
}

static void tell_pieces(const Teller *teller) {
    const Position *position = teller->checked->finding->position;
    gsize before = teller->text->len;
    for (Stack stack = 0; (stack = next_stack(position, stack));) {
        g_autoptr(GArray) cells = cells_new();
        for (Cell cell = 0; cell < position->cell_count; cell++) {
            if (position->cells[cell] == stack)
                cells_add(cells, cell);
        }
        g_autofree char *names = name_cells(teller, cells);
        g_autofree char *pieces = name_stack(teller, stack, (int)cells->len);
        if (names)
            tell(teller, language_say(teller->language, "{pieces} on {cells}.", "pieces", pieces,
                                      "cells", names, NULL));
    }
    if (teller->text->len == before)
        tell(teller, language_say(teller->language, "The board is empty.", NULL));
}

static void tell_turn(const Teller *teller) {
    const Finding *finding = teller->checked->finding;
    const Language *language = teller->language;
    int side = finding->over == ANSWER_YES ? finding->outcome.winner : finding->position->turn;
    g_autofree char *name =
        side == NO_SIDE ? NULL : edition_side_name(teller->checked->edition, side);
    if (finding->verdict == VERDICT_ILLEGAL)
        tell(teller, language_say(language, "The rules forbid this.", NULL));
    else if (finding->over == ANSWER_YES && name)
        tell(teller, language_say(language, "Winner: {side}.", "side", name, NULL));
    else if (finding->over == ANSWER_YES)
        tell(teller, language_say(language, "The game is drawn.", NULL));
    else if (name)
        tell(teller, language_say(language, "To move: {side}.", "side", name, NULL));
}

char *checked_describe(const Checked *checked, const Language *language) {
    Teller teller = {checked, checked->edition->game, language, g_string_new("")};
    if (checked->marks && checked->marks->crop)
        tell(&teller, language_say(language, "Part of the board.", NULL));
    tell_pieces(&teller);
    tell_turn(&teller);
    return g_string_free(teller.text, FALSE);
}
