/* Guides for the searches. Both count steps, and leave it to the search to find hops. */
#include "families/racing/racing.h"

enum { COST_OF_A_PLY = 2 };

int racing_distance_to_target(const Game *game, const void *guide, const Position *position) {
    const Racing *rules = game->rules;
    int steps[LIMIT_SIDES];
    int total = 0;
    for (int side = 0; side < game->side_count; side++) {
        Misplaced misplaced;
        walk_guide_find_misplaced(guide, position, rules->teams[side].piece, &misplaced);
        steps[side] = misplaced.steps;
        total += misplaced.steps;
    }
    return total + COST_OF_A_PLY * walk_guide_plies(game, guide, position->turn, steps);
}

enum {
    FARTHEST = 200,
    LAST_FEW = 8,
    COST_OF_A_GAP = 6,
    COST_OF_BLOCKING = 40, /* a rival's piece must leave the winner's goal before it is shut in */
    COST_OF_WAITING = 8,   /* more than a rival's idle move costs, so that the search goes on */
};

static int half_steps_apart(const Board *board, Cell a, Cell b) {
    Point apart = point_subtract(board->cells[a].centre, board->cells[b].centre);
    return (int)(2 * point_length(apart));
}

/* Near the end the way to the back of the goal is shut, and the last pieces must find the gaps. */
static int way_to_a_gap(const Game *game, const Position *position, const Team *team, Cell from) {
    int nearest = FARTHEST;
    for (guint i = 0; i < team->goal->len; i++) {
        Cell cell = cells_at(team->goal, i);
        if (position->cells[cell] != team->piece)
            nearest = MIN(nearest, half_steps_apart(game->board, from, cell));
    }
    return nearest;
}

/* The others race too, rearmost first, so that they clear the winner's goal and give it pieces to
 * hop. */
int racing_distance_to_win(const Game *game, const Position *position, int side) {
    const Racing *rules = game->rules;
    Outcome outcome = racing_outcome(game, position);
    if (outcome.over)
        return outcome.winner == side ? 0 : G_MAXINT / 2;
    int own = 0;
    int others = 0;
    Cell outside[RACING_MOST_PIECES];
    int outside_count = 0;
    for (Cell cell = position_next_occupied(position, 0); cell < position->cell_count;
         cell = position_next_occupied(position, cell + 1)) {
        int owner = game_piece(game, (Piece)position->cells[cell])->side;
        const Team *team = &rules->teams[owner];
        int to_go = MIN(team->to_go[cell], FARTHEST);
        if (owner != side)
            others += to_go + (rules->goal_of[cell] == side ? COST_OF_BLOCKING * to_go : 0);
        else
            own += to_go;
        if (owner == side && rules->goal_of[cell] != side)
            outside[outside_count++] = cell;
    }
    own += COST_OF_A_GAP * outside_count;
    for (int i = 0; i < MIN(outside_count, LAST_FEW); i++)
        own += outside_count > LAST_FEW
                   ? FARTHEST
                   : way_to_a_gap(game, position, &rules->teams[side], outside[i]);
    int wait = (side - position->turn + game->side_count) % game->side_count;
    return COST_OF_WAITING * (game->side_count * own + wait) + others;
}
