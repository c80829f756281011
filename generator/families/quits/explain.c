/* Reads a slide in any of its spellings, and says which rule a move breaks. */
#include "families/quits/quits.h"
#include "families/shared/refuse.h"
#include "families/shared/sides.h"

/* a2:e2-b2 may be written from either end, without its lifted tile (a2:d2-b2), or as just a2:e2. */
static bool read_slide(const Board *board, Move move, Slide *slide) {
    Group group;
    if (move_has_form(move, MOVE_AT, MOVE_THROUGH)) {
        Cell tail = move_cell_at(move, 0);
        return line_measure(board, tail, move_cell_at(move, 1), &group.way) > 0 &&
               quits_find_slide(board, tail, group.way, slide) &&
               slide->head == move_cell_at(move, 1);
    }
    if (!group_read(board, move, &group))
        return false;
    if (group.way != group.along)
        group = group_reversed(board, group);
    return group.way == group.along && quits_find_slide(board, group.first, group.way, slide) &&
           (slide->head == group.last || slide->head == board_step(board, group.last, group.way));
}

void quits_generate_written(const Game *game, const Position *position, Move written,
                            MoveList *moves) {
    Slide slide;
    if (!read_slide(game->board, written, &slide))
        return;
    g_auto(MoveList) legal = {0};
    quits_generate(game, position, &legal);
    group_add_if_listed(game->board,
                        (Group){.first = slide.tail, .last = slide.head, .way = slide.way}, &legal,
                        moves);
}

static bool explain_slide(const MoveAttempt *attempt, Slide slide) {
    const Game *game = attempt->game;
    const Quits *rules = game->rules;
    int side = attempt->position->turn;
    int last = sides_previous(game, attempt->position);
    if (!quits_line_holds(game->board, attempt->position, slide, rules->marble[side]))
        return refuse(attempt, "own-line",
                      "%s may slide only a line that holds one of %s pieces, and the one from %s "
                      "to %s holds none",
                      game->words[side].name, game_verb(game, side, "its", "their"),
                      cell_name(attempt, slide.tail), cell_name(attempt, slide.head));
    if (attempt->position->cells[slide.head])
        return refuse(attempt, "end-tile",
                      "the tile that is lifted must be empty, but a piece stands on %s",
                      mention_only(attempt, slide.head));
    return refuse(attempt, "reversal", "this would undo the slide that %s %s just made",
                  game->words[last].name, game_verb(game, last, "has", "have"));
}

static bool explain_step(const MoveAttempt *attempt, Cell from, Cell to) {
    const Quits *rules = attempt->game->rules;
    int side = attempt->position->turn;
    int diagonal = 0;
    while (diagonal < QUITS_WAYS && quits_diagonal(rules->board, from, diagonal) != to)
        diagonal++;
    if (refuse_unless_own(attempt, from))
        return true;
    if (diagonal == QUITS_WAYS)
        return refuse(
            attempt, "diagonal",
            "a piece steps diagonally to the next tile, and %s is not such a step from %s",
            cell_name(attempt, to), cell_name(attempt, from));
    if (diagonal == rules->backward[side])
        return refuse(attempt, "backward", "a piece never steps straight away from its goal, %s",
                      cell_name(attempt, rules->goal[side]));
    return refuse_if_occupied(attempt, to);
}

bool quits_explain(const MoveAttempt *attempt) {
    Move move = move_without_captures(attempt->move);
    group_drop_repeated_cell(move, attempt->cells);
    Slide slide;
    if (read_slide(attempt->game->board, move, &slide))
        return explain_slide(attempt, slide);
    if (move_has_form(move, MOVE_AT, MOVE_TO))
        return explain_step(attempt, move_cell_at(move, 0), move_cell_at(move, 1));
    if (group_is_written(move) || move_has_form(move, MOVE_AT, MOVE_THROUGH))
        return refuse(attempt, "whole-line",
                      "a slide moves a whole rank or file one place along itself");
    return refuse_if_pass(attempt) ||
           refuse(attempt, "one-move",
                  "a turn is a step, written FROM-TO, or a slide, written FIRST:LAST-TO");
}
