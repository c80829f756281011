/* Says which rule a move breaks. */
#include "families/enclosure/enclosure.h"
#include "game/group.h"

typedef struct {
    const Game *game;
    const Enclosure *rules;
    const Position *position;
    GArray *cells; /* of the move, and then of whatever forbids it */
    GPtrArray *problems;
} Case;

static const char *name(const Case *c, Cell cell) { return board_cell_name(c->game->board, cell); }

static void explain_restriction(const Case *c, Stack piece, Cell cell, const char *deed) {
    bool throne = c->rules->cells[cell].throne;
    g_autofree char *kind = game_name_piece(c->game, (Piece)piece, 1);
    problems_add(c->problems, throne ? "throne" : "corner", c->cells, "%s %s may %s%s the %s, %s",
                 piece == c->rules->king ? "the" : "no", kind,
                 piece == c->rules->king ? "not " : "", deed, throne ? "throne" : "corner",
                 name(c, cell));
}

static bool explain_way(const Case *c, Cell from, Cell to, int direction) {
    const Board *board = c->game->board;
    Stack piece = c->position->cells[from];
    for (Cell at = from; (at = board_step(board, at, direction)) != to;) {
        if (!c->position->cells[at] && piece_in(piece, c->rules->cells[at].pass))
            continue;
        cells_add(c->cells, at);
        if (c->position->cells[at])
            problems_add(c->problems, "blocked", c->cells,
                         "no piece jumps, and the one on %s is in the way", name(c, at));
        else
            explain_restriction(c, piece, at, "cross");
        return true;
    }
    if (c->position->cells[to])
        return problems_add(c->problems, "occupied", c->cells, "%s is not empty", name(c, to));
    if (piece_in(piece, c->rules->cells[to].stop))
        return false;
    explain_restriction(c, piece, to, "stop on");
    return true;
}

static bool explain_slide(const Case *c, Cell from, Cell to) {
    const Game *game = c->game;
    int side = c->position->turn;
    if (!c->position->cells[from])
        return problems_add(c->problems, "no-piece", c->cells, "no piece stands on %s",
                            name(c, from));
    if (!piece_in(c->position->cells[from], c->rules->army[side]))
        return problems_add_kind(c->problems, PROBLEM_TURN, c->cells,
                                 "%s %s to move, but the piece on %s is %s", game->words[side].name,
                                 game_verb(game, side, "is", "are"), name(c, from),
                                 game->words[1 - side].owning);
    if (from == to)
        return false;
    int direction;
    int steps = line_measure(game->board, from, to, &direction);
    int most = c->rules->steps[side];
    if (steps == 0)
        return problems_add(c->problems, "straight-line", c->cells,
                            "a piece moves along one of the board's lines, and none joins %s to %s",
                            name(c, from), name(c, to));
    if (steps > most)
        return problems_add(c->problems, "too-far", c->cells,
                            "a piece moves at most %d step%s, and %s is %d from %s", most,
                            most == 1 ? "" : "s", name(c, to), steps, name(c, from));
    return explain_way(c, from, to, direction);
}

void enclosure_explain(const Game *game, const Position *position, Move move, GPtrArray *problems) {
    g_autoptr(GArray) cells = move_cells(move);
    Case c = {game, game->rules, position, cells, problems};
    if (move_is_pass(move))
        problems_add(problems, "pass", cells, "%s must move: there is no passing",
                     game->words[position->turn].name);
    else if (position->hand[position->turn] > 0)
        enclosure_explain_placing(game, position, move, problems);
    else if (cells->len != 2 || !explain_slide(&c, cells_at(cells, 0), cells_at(cells, 1)))
        problems_add(problems, "one-move", cells,
                     "a turn moves one piece from one cell to another, written FROM-TO");
}
