/* The one rule of Tor that a move breaks. */
#include "families/tor/tor.h"

static void blame(Problem *problem, Cell cell) { cells_add(problem->cells, cell); }

/* Whether it has said why no ring of the mover's may come to this cell. */
static bool explain_closed(const Game *game, const Position *position, Cell cell,
                           GPtrArray *problems) {
    const Tor *tor = game->rules;
    Stack stack = position->cells[cell];
    const char *name = board_cell_name(game->board, cell);
    Survey survey = tor_survey(game, position);
    int enemy = 1 - position->turn;
    if (tor_is_open(tor, stack, survey.colours[enemy]))
        return false;
    if (!stack || tor_ring_side(tor, stack) != NO_SIDE) {
        blame(problems_add(problems, stack ? "occupied" : "no-disc", NULL,
                           stack ? "%s already has a ring" : "%s has no disc to stand on", name),
              cell);
        return true;
    }
    Problem *problem = problems_add(problems, "colour", NULL, "%s has the colour under %s ring",
                                    name, game->words[enemy].owning);
    blame(problem, cell);
    for (int i = 0; i < survey.ring_count[enemy]; i++) {
        if (stack_top(tor_discs(tor, position->cells[survey.rings[enemy][i]])) == stack_top(stack))
            blame(problem, survey.rings[enemy][i]);
    }
    return true;
}

/* The step is legal. */
static void explain_laying(const Game *game, const Position *position, Move move,
                           GPtrArray *problems) {
    Piece held = (Piece)position->state[TOR_HELD];
    if (!held) {
        problems_add(problems, "held-disc", NULL, "%s %s no disc to lay",
                     game->words[position->turn].name,
                     game_verb(game, position->turn, "has", "have"));
        return;
    }
    g_autofree char *disc = game_name_piece(game, held, 1);
    if (move.length == 2)
        problems_add(problems, "held-disc", NULL, "the %s must be laid: add ';' and its cell",
                     disc);
    else
        blame(problems_add(problems, "laying", NULL,
                           "the %s needs a cell with no ring and just one disc, of another colour; "
                           "%s is not one",
                           disc, board_cell_name(game->board, move_cell_at(move, 3))),
              move_cell_at(move, 3));
}

static void explain_step(const Game *game, const Position *position, Move move,
                         GPtrArray *problems) {
    const Tor *tor = game->rules;
    Cell from = move_cell_at(move, 0), to = move_cell_at(move, 1);
    const char *name = board_cell_name(game->board, from);
    int owner = tor_ring_side(tor, position->cells[from]);
    if (owner == NO_SIDE) {
        blame(problems_add(problems, "no-piece", NULL, "there is no ring on %s", name), from);
    } else if (owner != position->turn) {
        blame(problems_add_kind(problems, PROBLEM_TURN, NULL,
                                "the ring on %s is %s, but it is %s turn", name,
                                game->words[owner].owning, game->words[position->turn].owning),
              from);
    } else if (tor->apart[from][to] != 1) {
        Problem *problem = problems_add(problems, "one-step", NULL, "%s is not next to %s",
                                        board_cell_name(game->board, to), name);
        g_array_append_vals(problem->cells, (Cell[]){from, to}, 2);
    } else if (!explain_closed(game, position, to, problems)) {
        explain_laying(game, position, move, problems);
    }
}

void tor_explain(const Game *game, const Position *position, Move move, GPtrArray *problems) {
    static const MoveVerb verbs[] = {MOVE_AT, MOVE_TO, MOVE_THEN, MOVE_AT};
    const Tor *tor = game->rules;
    Survey survey = tor_survey(game, position);
    bool placing = tor_is_placing(tor, position, &survey);
    bool formed = placing ? move.length == 1 : move.length == 2 || move.length == 4;
    for (int i = 0; i < move.length && formed; i++)
        formed = move.tokens[i].verb == verbs[i];
    g_autoptr(GArray) cells = move_cells(move);
    if (move_is_pass(move))
        problems_add(problems, "pass", NULL, "nobody may pass");
    else if (move.tokens[0].verb == MOVE_PIECE && tor->dealt)
        problems_add(problems, "set-up", NULL,
                     "a deal opens the game, and keeps the number of discs of each colour");
    else if (!formed && placing)
        problems_add(problems, "placing", cells, "%s still %s a ring to place: write just its cell",
                     game->words[position->turn].name,
                     game_verb(game, position->turn, "has", "have"));
    else if (!formed)
        problems_add(problems, "notation", cells,
                     "write a ring's step and then the cell for any held disc, as in d4-e5;c3");
    else if (placing)
        explain_closed(game, position, move_cell_at(move, 0), problems);
    else
        explain_step(game, position, move, problems);
}
