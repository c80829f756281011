/* Which rule a move breaks. */
#include "families/morris/morris.h"

typedef struct {
    const Game *game;
    const Morris *rules;
    Forces forces;
    int side;
    Cell from, to; /* `from` is NO_CELL for a placement */
    GArray *victims;
    GArray *cells;
    GPtrArray *problems;
} Case;

static const char *name(const Case *c, Cell cell) { return board_cell_name(c->game->board, cell); }

/* Of a man that closes a mill. A capture without one is found wrong when the move is played. */
static void explain_capture(const Case *c) {
    Cell victim = c->victims->len ? cells_at(c->victims, 0) : c->to;
    g_autofree char *enemy = game_name_piece(c->game, c->rules->man[1 - c->side], 1);
    if (c->victims->len > 1)
        problems_add(c->problems, "one-victim", c->victims, "a turn takes only one %s", enemy);
    else if (!(c->forces.men[1 - c->side] & morris_point(victim)))
        problems_add(c->problems, "no-victim", c->victims, "there is no %s on %s to take", enemy,
                     name(c, victim));
    else
        problems_add(c->problems, "protected", c->victims,
                     "the %s on %s stands in a mill, and is safe while another does not", enemy,
                     name(c, victim));
}

static void explain_move(const Case *c) {
    const SideWords *words = c->game->words;
    const char *has = game_verb(c->game, c->side, "has", "have");
    Points taken = c->forces.men[0] | c->forces.men[1];
    int hand = c->forces.hand[c->side];
    bool placed = c->from == NO_CELL;
    if (!placed && hand > 0)
        problems_add(c->problems, "placing", c->cells, "%s still %s %d in hand, and so must place",
                     words[c->side].name, has, hand);
    else if (placed && hand == 0)
        problems_add(c->problems, "empty-hand", c->cells, "%s %s none left to place",
                     words[c->side].name, has);
    else if (!placed && !(taken & morris_point(c->from)))
        problems_add(c->problems, "no-piece", c->cells, "no piece stands on %s", name(c, c->from));
    else if (!placed && !(c->forces.men[c->side] & morris_point(c->from)))
        problems_add_kind(c->problems, PROBLEM_TURN, c->cells,
                          "it is %s turn, but the piece on %s is %s", words[c->side].owning,
                          name(c, c->from), words[1 - c->side].owning);
    else if (taken & morris_point(c->to))
        problems_add(c->problems, "occupied", c->cells, "%s is not empty", name(c, c->to));
    else if (!placed &&
             !(morris_reach(c->rules, &c->forces, c->side, c->from) & morris_point(c->to)))
        problems_add(c->problems, "no-line", c->cells,
                     "no line leads from %s to %s in one step, and %s may not fly",
                     name(c, c->from), name(c, c->to), words[c->side].name);
    else
        explain_capture(c);
}

void morris_explain(const Game *game, const Position *position, Move move, GPtrArray *problems) {
    g_autoptr(GArray) cells = move_cells(move);
    g_autoptr(GArray) victims = cells_new();
    int side = position->turn;
    bool slides = move.length > 1 && move.tokens[1].verb == MOVE_TO;
    bool valid = move.tokens[0].verb == MOVE_AT;
    for (int i = 1 + slides; i < move.length && valid; i++) {
        valid = move.tokens[i].verb == MOVE_TAKES;
        cells_add(victims, move_cell_at(move, i));
    }
    if (move_is_pass(move))
        problems_add(problems, "pass", cells, "%s %s a legal move, and so may not pass",
                     game->words[side].name, game_verb(game, side, "has", "have"));
    else if (!valid)
        problems_add(problems, "one-piece", cells,
                     "a turn places one piece or moves it once, with xCELL for a mill's victim");
    else
        explain_move(&(Case){game, game->rules, morris_forces(game->rules, position), side,
                             slides ? cells_at(cells, 0) : NO_CELL, cells_at(cells, slides),
                             victims, cells, problems});
}
