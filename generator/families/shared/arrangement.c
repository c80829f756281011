#include "families/shared/arrangement.h"

static const MoveVerb part[] = {MOVE_PIECE, MOVE_AT, MOVE_THEN};
enum { PART = G_N_ELEMENTS(part) };

bool arrangement_is_setup(Move move) { return move.tokens[0].verb == MOVE_PIECE; }

bool arrangement_play(Position *position, Move move) {
    if (!arrangement_is_setup(move))
        return false;
    for (int i = 0; i < move.length; i += PART)
        position->cells[move_cell_at(move, i + 1)] = move.tokens[i].value;
    return true;
}

void arrangement_find(const Game *game, const Position *position, MoveList *moves) {
    g_autoptr(GArray) cells = position_differences(position, game->start);
    g_autoptr(GArray) tokens = g_array_new(FALSE, FALSE, sizeof(MoveToken));
    g_array_sort_with_data(cells, board_compare_cells, game->board);
    for (guint i = 0; i < cells->len; i++) {
        Cell cell = cells_at(cells, i);
        const MoveToken more[] = {move_token(MOVE_PIECE, (int)position->cells[cell]),
                                  move_token(MOVE_AT, cell), move_token(MOVE_THEN, 0)};
        g_array_append_vals(tokens, more, PART);
    }
    if (tokens->len > 0)
        moves_add(moves, (Move){(const MoveToken *)tokens->data, (int)tokens->len - 1});
}

void arrangement_accept(const Game *game, const Position *position, Move written, MoveList *moves) {
    bool formed = written.length % PART == PART - 1 && position_fits(position, game->start);
    for (int i = 0; i < written.length && formed; i++)
        formed = written.tokens[i].verb == part[i % PART];
    if (!formed)
        return;
    g_autoptr(Position) arranged = position_copy(position);
    g_auto(MoveList) setup = {0};
    arrangement_play(arranged, written);
    if (game->family->setup.find(game, arranged, &setup) == SETUP_COMPLETE)
        moves_add(moves, written);
}
