/* Placing a piece, and how a game of Quarto ends. */
#include "families/quarto/quarto.h"
#include "families/shared/refuse.h"

void quarto_generate(G_GNUC_UNUSED const Game *game, const Position *position, MoveList *moves) {
    unsigned used = 0;
    for (Cell cell = 0; cell < position->cell_count; cell++)
        used |= 1U << position->cells[cell];
    for (int piece = 1; piece <= QUARTO_PIECES; piece++) {
        for (Cell cell = 0; cell < position->cell_count && !(used >> piece & 1); cell++) {
            const MoveToken tokens[] = {move_token(MOVE_PIECE, piece), move_token(MOVE_AT, cell)};
            if (!position->cells[cell])
                moves_add(moves, (Move){tokens, G_N_ELEMENTS(tokens)});
        }
    }
}

void quarto_play(G_GNUC_UNUSED const Game *game, Position *position, Move move) {
    position->cells[move_cell_at(move, 1)] = move.tokens[0].value;
    position->turn = 1 - position->turn;
}

Outcome quarto_outcome(const Game *game, const Position *position) {
    const Quarto *quarto = game->rules;
    for (int group = 0; group < quarto->group_count; group++) {
        if (quarto_group_wins(quarto, position, group))
            return outcome_over(1 - position->turn, "four-alike");
    }
    bool full = quarto_count_placed(position) == MIN(QUARTO_PIECES, position->cell_count);
    return (Outcome){full, NO_SIDE, .ending = full ? "full" : NULL};
}

void quarto_winning_cells(const Game *game, const Position *position, G_GNUC_UNUSED Outcome outcome,
                          GArray *cells) {
    const Quarto *quarto = game->rules;
    for (int group = 0; group < quarto->group_count; group++) {
        if (quarto_group_wins(quarto, position, group))
            g_array_append_vals(cells, quarto->groups[group].cells, QUARTO_GROUP);
    }
}

bool quarto_explain(const MoveAttempt *attempt) {
    const Game *game = attempt->game;
    Move move = attempt->move;
    if (!move_has_form(move, MOVE_PIECE, MOVE_AT) && !move_has_form(move, MOVE_AT))
        return refuse_if_pass(attempt) ||
               refuse(attempt, "placing",
                      "pieces never move: a turn is one piece and its cell, as in %s@%s",
                      game->pieces[0].code, cell_name(attempt, 0));
    if (refuse_if_occupied(attempt, cells_at(attempt->cells, 0)))
        return true;
    g_autoptr(GArray) twin = position_find(attempt->position, (Piece)move.tokens[0].value);
    g_autofree char *where = cells_describe(game->board, twin);
    g_autofree char *name = game_name_piece(game, (Piece)move.tokens[0].value, 1);
    return problems_add(attempt->problems, "piece-used", twin, "the %s is already on %s", name,
                        where);
}
