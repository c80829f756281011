/* What is wrong with a position of a race, and what can have come before it. */
#include "families/racing/racing.h"
#include "families/shared/checks.h"
#include "families/shared/sides.h"
#include "geometry/regions.h"

static void check_team(const Game *game, const Position *position, const Team *team, bool fragment,
                       GPtrArray *problems) {
    g_autoptr(GArray) cells = position_find(position, team->piece);
    g_autofree char *pieces = game_name_piece(game, team->piece, team->count);
    if (!fragment)
        checks_none_missing(game, position, team->piece, problems);
    g_autoptr(GArray) stranded = cells_new();
    for (guint i = 0; i < cells->len; i++) {
        if (team->from_start[cells_at(cells, i)] == STEPS_NEVER)
            cells_add(stranded, cells_at(cells, i));
    }
    checks_report_cells(game, problems, "out-of-reach", stranded, "no line leads the %s to",
                        pieces);
}

void racing_check_board(const Game *game, const Position *position, bool fragment,
                        GPtrArray *problems) {
    const Racing *rules = game->rules;
    int winner = NO_SIDE;
    for (int side = 0; side < game->side_count; side++) {
        check_team(game, position, &rules->teams[side], fragment, problems);
        if (!racing_has_won(rules, position, side))
            continue;
        if (winner != NO_SIDE) {
            const GArray *goal = rules->teams[side].goal;
            Problem *problem =
                problems_add(problems, "both-won", rules->teams[winner].goal,
                             "%s and %s have both finished, but the first to do so ends the game",
                             game->words[winner].name, game->words[side].name);
            g_array_append_vals(problem->cells, goal->data, goal->len);
        }
        winner = side;
    }
    checks_none_in_hand(game, position, problems);
}

void racing_check_past(const Game *game, const Position *position, GPtrArray *problems) {
    const Racing *rules = game->rules;
    Outcome outcome = racing_outcome(game, position);
    /* A goal that holds other sides' pieces may have been filled by one of those. */
    if (!outcome.over || outcome.winner == sides_previous(game, position) ||
        g_str_equal(outcome.ending, "full-goal"))
        return;
    checks_report_turn_after_win(game, outcome.winner, "finished",
                                 rules->teams[outcome.winner].goal, problems);
}

/* Steps and hops can all be retraced, so a piece came from somewhere that it could now go. */
bool racing_each_predecessor(const Undo *undo) {
    const Game *game = undo->game;
    const Racing *rules = game->rules;
    const Position *position = undo->after;
    Position *before = undo->before;
    int side = before->turn;
    Piece piece = rules->teams[side].piece;
    for (Cell to = 0; to < position->cell_count; to++) {
        if (position->cells[to] != piece)
            continue;
        Reach reach;
        racing_reach(game->board, position, to, &reach);
        before->cells[to] = NO_PIECE;
        for (int i = 0; i < reach.count; i++) {
            Cell from = reach.ends[i];
            before->cells[from] = piece;
            if (racing_may_end(rules, side, from, to) && !racing_outcome(game, before).over &&
                undo_visit(undo))
                return true;
            before->cells[from] = NO_PIECE;
        }
        before->cells[to] = piece;
    }
    g_auto(MoveList) moves = {0};
    racing_generate(game, before, &moves);
    return moves.count == 0 && !racing_outcome(game, before).over && undo_visit(undo);
}
