/* The one rule of Tor that a move breaks. */
#include "families/shared/refuse.h"
#include "families/tor/tor.h"

/* Why no ring of the mover's may come to this cell. */
static bool explain_closed(const MoveAttempt *attempt, const Tally *tally, Cell cell) {
    const Tor *tor = attempt->game->rules;
    const Stack *stacks = attempt->position->cells;
    const char *name = mention_only(attempt, cell);
    int enemy = 1 - attempt->position->turn;
    if (tor_is_open(tor, stacks[cell], tally->colours[enemy]))
        return false;
    if (!stacks[cell])
        return refuse(attempt, "no-disc", "%s has no disc to stand on", name);
    if (tor_ring_side(tor, stacks[cell]) != NO_SIDE)
        return refuse(attempt, "occupied", "%s already has a ring", name);
    for (int i = 0; i < tally->ring_count[enemy]; i++) {
        if (stack_top(tor_discs(tor, stacks[tally->rings[enemy][i]])) == stack_top(stacks[cell]))
            mention(attempt, tally->rings[enemy][i]);
    }
    return refuse(attempt, "colour", "%s has the colour under %s ring", name,
                  attempt->game->words[enemy].owning);
}

/* The step is legal. */
static bool explain_laying(const MoveAttempt *attempt) {
    const Game *game = attempt->game;
    int side = attempt->position->turn;
    Piece held = (Piece)attempt->position->state[TOR_HELD];
    if (!held)
        return problems_add(attempt->problems, "held-disc", NULL, "%s %s no disc to lay",
                            game->words[side].name, game_verb(game, side, "has", "have"));
    g_autofree char *disc = game_name_piece(game, held, 1);
    if (attempt->move.length == 2)
        return problems_add(attempt->problems, "held-disc", NULL,
                            "the %s must be laid: add ';' and its cell", disc);
    return refuse(
        attempt, "laying",
        "the %s needs a cell with no ring and just one disc, of another colour; %s is not one",
        disc, mention_only(attempt, move_cell_at(attempt->move, 3)));
}

static bool explain_step(const MoveAttempt *attempt, const Tally *tally, Cell from, Cell to) {
    const Tor *tor = attempt->game->rules;
    const char *name = mention_only(attempt, from);
    if (tor_ring_side(tor, attempt->position->cells[from]) == NO_SIDE)
        return refuse(attempt, "no-piece", "there is no ring on %s", name);
    if (refuse_unless_own(attempt, from))
        return true;
    cells_add(attempt->cells, to);
    if (tor->apart[from][to] != 1)
        return refuse(attempt, "one-step", "%s is not next to %s", cell_name(attempt, to), name);
    return explain_closed(attempt, tally, to) || explain_laying(attempt);
}

bool tor_explain(const MoveAttempt *attempt) {
    const Game *game = attempt->game;
    const Tor *tor = game->rules;
    int side = attempt->position->turn;
    Move move = attempt->move;
    Tally tally = tor_tally(game, attempt->position);
    if (refuse_if_pass(attempt))
        return true;
    if (arrangement_is_setup(move) && tor->dealt)
        return problems_add(attempt->problems, "set-up", NULL,
                            "a deal opens the game, and keeps the number of discs of each colour");
    bool placing = tor_is_placing(tor, attempt->position, &tally);
    if (placing && move_has_form(move, MOVE_AT))
        return explain_closed(attempt, &tally, move_cell_at(move, 0));
    if (placing)
        return refuse(attempt, "placing", "%s still %s a ring to place: write just its cell",
                      game->words[side].name, game_verb(game, side, "has", "have"));
    if (move_has_form(move, MOVE_AT, MOVE_TO) ||
        move_has_form(move, MOVE_AT, MOVE_TO, MOVE_THEN, MOVE_AT))
        return explain_step(attempt, &tally, move_cell_at(move, 0), move_cell_at(move, 1));
    return refuse(attempt, "notation",
                  "write a ring's step and then the cell for any held disc, as in d4-e5;c3");
}
