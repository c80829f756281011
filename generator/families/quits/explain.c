/* Reads a slide in any of its spellings, and says which rule a move breaks. */
#include "families/quits/quits.h"
#include "families/shared/sides.h"

static bool has_form(Move move, MoveVerb second) {
    return move.length == 2 && move.tokens[0].verb == MOVE_AT && move.tokens[1].verb == second;
}

/* a2:e2-b2 may be written from either end, without its lifted tile (a2:d2-b2), or as just a2:e2. */
static bool read_slide(const Board *board, Move move, Slide *slide) {
    Group group;
    if (has_form(move, MOVE_THROUGH)) {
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

static void explain_slide(const Game *game, const Position *position, Slide slide,
                          const GArray *cells, GPtrArray *problems) {
    const Quits *rules = game->rules;
    const Board *board = game->board;
    const char *head = board_cell_name(board, slide.head);
    if (!quits_line_holds(board, position, slide, rules->marble[position->turn]))
        problems_add(problems, "own-line", cells,
                     "%s may slide only a line that holds one of %s pieces, and the one from %s to "
                     "%s holds none",
                     game->words[position->turn].name,
                     game_verb(game, position->turn, "its", "their"),
                     board_cell_name(board, slide.tail), head);
    else if (position->cells[slide.head])
        cells_add(problems_add(problems, "end-tile", NULL,
                               "the tile that is lifted must be empty, but a piece stands on %s",
                               head)
                      ->cells,
                  slide.head);
    else
        problems_add(problems, "reversal", cells, "this would undo the slide that %s %s just made",
                     game->words[sides_previous(game, position)].name,
                     game_verb(game, sides_previous(game, position), "has", "have"));
}

static void explain_step(const Game *game, const Position *position, const GArray *cells,
                         GPtrArray *problems) {
    const Quits *rules = game->rules;
    const Board *board = game->board;
    int side = position->turn;
    Cell from = cells_at(cells, 0);
    Cell to = cells_at(cells, 1);
    int diagonal = 0;
    while (diagonal < QUITS_WAYS && quits_diagonal(board, from, diagonal) != to)
        diagonal++;
    if (!position->cells[from])
        problems_add(problems, "no-piece", cells, "no piece stands on %s",
                     board_cell_name(board, from));
    else if (position->cells[from] != rules->marble[side])
        problems_add_kind(problems, PROBLEM_TURN, cells, "%s %s to move, but the piece on %s is %s",
                          game->words[side].name, game_verb(game, side, "is", "are"),
                          board_cell_name(board, from),
                          game->words[game_piece(game, (Piece)position->cells[from])->side].owning);
    else if (diagonal == QUITS_WAYS)
        problems_add(problems, "diagonal", cells,
                     "a piece steps to a tile that touches its own at a corner, and %s does not "
                     "touch %s so",
                     board_cell_name(board, to), board_cell_name(board, from));
    else if (diagonal == rules->backward[side])
        problems_add(problems, "backward", cells,
                     "a piece never steps straight away from its goal, %s",
                     board_cell_name(board, rules->goal[side]));
    else
        problems_add(problems, "occupied", cells, "%s is not empty", board_cell_name(board, to));
}

void quits_explain(const Game *game, const Position *position, Move move, GPtrArray *problems) {
    g_autoptr(GArray) cells = group_cells_named(move);
    Slide slide;
    while (move.length > 2 && move.tokens[move.length - 1].verb == MOVE_TAKES)
        move.length--;
    if (move_is_pass(move))
        problems_add(problems, "pass", cells, "%s %s a legal move, and so may not pass",
                     game->words[position->turn].name,
                     game_verb(game, position->turn, "has", "have"));
    else if (read_slide(game->board, move, &slide))
        explain_slide(game, position, slide, cells, problems);
    else if (has_form(move, MOVE_TO))
        explain_step(game, position, cells, problems);
    else if (group_is_written(move) || has_form(move, MOVE_THROUGH))
        problems_add(problems, "whole-line", cells,
                     "a slide moves a whole rank or file one place along itself");
    else
        problems_add(problems, "one-move", cells,
                     "a turn is a step, written FROM-TO, or a slide, written FIRST:LAST-TO");
}
