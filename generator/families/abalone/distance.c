/* Guides for the searches. A proof pushes off what the target lacks, wherever that comes easily,
 * and then brings the marbles to their places. */
#include "families/abalone/abalone.h"
#include "families/shared/near_target.h"

enum { FARTHEST = 250, A_PUSH = 4 * FARTHEST + 1, MOST_PUSHES = 500, ARRANGING = 20000 };

/* The steps from a cell to the nearest marble of one kind, and to the next nearest. */
typedef struct {
    Cell nearest;
    uint8_t first, second;
} Reach;

typedef struct {
    Cell cell, marble;
    int steps;
} Wave;

/* `queue` needs room for two of each cell. */
static void map_marbles(const Board *board, const Position *position, Piece marble, bool twice,
                        Reach *map, Wave *queue) {
    int count = 0;
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        bool here = position->cells[cell] == marble;
        map[cell] = (Reach){cell, here ? 0 : FARTHEST, FARTHEST};
        if (here)
            queue[count++] = (Wave){cell, cell, 0};
    }
    for (int i = 0; i < count && queue[i].steps + 1 < FARTHEST; i++) {
        for (int way = 0; way < board->direction_count; way++) {
            Wave wave = {board_step(board, queue[i].cell, way), queue[i].marble,
                         queue[i].steps + 1};
            Reach *reach = wave.cell == NO_CELL ? NULL : &map[wave.cell];
            if (reach && reach->first == FARTHEST)
                *reach = (Reach){wave.marble, (uint8_t)wave.steps, FARTHEST};
            else if (reach && twice && reach->second == FARTHEST && reach->nearest != wave.marble)
                reach->second = (uint8_t)wave.steps;
            else
                continue;
            queue[count++] = wave;
        }
    }
}

/* The steps that bring one of a side's marbles to the edge, with two enemies in line behind it. */
static int cost_of_push(const Abalone *rules, const Position *position, int side) {
    const Board *board = rules->board;
    g_autofree Reach *prey = g_new(Reach, board->cell_count);
    g_autofree Reach *hunters = g_new(Reach, board->cell_count);
    g_autofree Wave *queue = g_new(Wave, 2 * (size_t)board->cell_count);
    map_marbles(board, position, rules->marble[side], false, prey, queue);
    map_marbles(board, position, rules->marble[1 - side], true, hunters, queue);
    int least = A_PUSH - 1;
    for (Cell edge = 0; edge < board->cell_count; edge++) {
        for (int way = 0; way < board->direction_count && prey[edge].first < least; way++) {
            if (board_step(board, edge, board_opposite(board, way)) != NO_CELL)
                continue;
            Cell head = board_step(board, edge, way);
            Cell tail = head == NO_CELL ? NO_CELL : board_step(board, head, way);
            if (tail != NO_CELL)
                least = MIN(least, prey[edge].first + hunters[head].first + hunters[tail].first +
                                       hunters[tail].second);
        }
    }
    return least;
}

int abalone_distance_to_target(const Game *game, const void *guide, const Position *position) {
    const Abalone *rules = game->rules;
    const NearTarget *near = guide;
    int plies = near_target_plies(near, position);
    if (plies >= 0)
        return plies;
    int surplus[2];
    for (int side = 0; side < 2; side++)
        surplus[side] = near_target_surplus(near, position, rules->marble[side]);
    if (surplus[0] < 0 || surplus[1] < 0)
        return DISTANCE_UNREACHABLE;
    if (surplus[0] + surplus[1] > 0)
        return ARRANGING + A_PUSH * MIN(surplus[0] + surplus[1], MOST_PUSHES) +
               cost_of_push(rules, position, surplus[1] > surplus[0]);
    int travel = 0;
    for (int side = 0; side < 2; side++)
        travel += near_target_travel(near, game->board, position, rules->marble[side], NO_CELL);
    return MIN(NEAR_TARGET_MOST_PLIES + travel, ARRANGING);
}

int abalone_distance_to_win(const Game *game, const Position *position, int side) {
    const Abalone *rules = game->rules;
    int wanted = rules->to_win - abalone_lost(rules, position, 1 - side);
    return A_PUSH * MIN(wanted, MOST_PUSHES) + cost_of_push(rules, position, 1 - side);
}
