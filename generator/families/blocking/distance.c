/* Guides for the searches. */
#include "families/blocking/blocking.h"

/* One block: the sets, and then the steps. */
typedef struct {
    int ranks;
    int *to_fox;       /* by cell */
    PackSet targets[]; /* by cell: the hounds of the target that lie ahead of it */
} Guide;

void *blocking_prepare_target(const Game *game, const Position *target) {
    const Blocking *rules = game->rules;
    Guide *guide = g_malloc0(sizeof(Guide) + target->cell_count * (sizeof(PackSet) + sizeof(int)));
    guide->to_fox = (int *)(guide->targets + target->cell_count);
    Pack pack;
    blocking_pack(rules, target, &pack);
    guide->ranks = blocking_ranks(rules, &pack);
    blocking_spread(rules, &pack, WAY_BACK, guide->targets);
    Cell fox = blocking_fox(rules, target);
    blocking_measure(rules, game->board, &fox, 1, guide->to_fox);
    return guide;
}

int blocking_distance_to_target(const Game *game, const void *data, const Position *position) {
    const Blocking *rules = game->rules;
    const Guide *guide = data;
    Pack pack;
    blocking_pack(rules, position, &pack);
    int hound_moves = guide->ranks - blocking_ranks(rules, &pack);
    int fox_moves = guide->to_fox[blocking_fox(rules, position)];
    bool fox_next = position->turn == rules->fox_side;
    if ((rules->ranked && fox_moves > hound_moves + fox_next) ||
        !blocking_match(&pack, guide->targets, NULL))
        return DISTANCE_UNREACHABLE;
    return 3 * hound_moves + fox_next + fox_moves;
}

int blocking_distance_to_win(const Game *game, const Position *position, int side) {
    const Blocking *rules = game->rules;
    const CellInfo *cells = game->board->cells;
    Cell fox = blocking_fox(rules, position);
    if (side == rules->fox_side)
        return rules->to_rear[fox];
    Pack pack;
    blocking_pack(rules, position, &pack);
    double distance = rules->to_trap[fox];
    Steps exits = rules->cells[rules->trap].steps[WAY_ANY];
    for (const Cell *way_out = exits.first; way_out < exits.end; way_out++) {
        double nearest = position->cell_count;
        for (int i = 0; i < pack.count; i++) {
            Point from = cells[pack.cells[i]].centre;
            Point to = cells[*way_out].centre;
            nearest = MIN(nearest, hypot(from.x - to.x, from.y - to.y));
        }
        distance += 2 * nearest;
    }
    return (int)(2 * distance);
}
