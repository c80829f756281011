/* Guides for the searches. They are in quarters of a move, and need only be roughly right. */
#include "families/gadis/gadis.h"

enum { MOVE = 4, MOST_MATCHED = 64, CAPTURED = 5 * MOVE };

/* Steps across the rings, and round them, where a turning ring does half the work. */
static int travel(const Game *game, Cell from, Cell to) {
    const Board *board = game->board;
    const CellInfo *a = &board->cells[from];
    const CellInfo *b = &board->cells[to];
    double chord =
        point_length(point_subtract(point_scale(a->centre, 1 / point_length(a->centre)),
                                    point_scale(b->centre, 1 / point_length(b->centre))));
    int across = a->ring == b->ring ? 2 * !board_adjacent(board, from, to) : ABS(a->ring - b->ring);
    return MOVE * MAX(across, 1) + (int)(MOVE * chord * board->size.height / (4 * G_PI));
}

/* Each pawn that has left home goes back to the nearest start cell that no other has taken. */
static int distance_to_start(const Game *game, const Position *position, int side) {
    const Gadis *gadis = game->rules;
    Piece pawn = gadis->pawn[side];
    Cell vacant[MOST_MATCHED];
    int count = 0;
    for (Cell cell = 0; cell < game->board->row_starts[1] && count < MOST_MATCHED; cell++) {
        if (game->start->cells[cell] == pawn && position->cells[cell] != pawn)
            vacant[count++] = cell;
    }
    int total = 0;
    for (Cell cell = 0; cell < position->cell_count && count > 0; cell++) {
        if (position->cells[cell] != pawn || gadis->home[cell] == side)
            continue;
        int best = 0;
        int least = G_MAXINT;
        for (int i = 0; i < count; i++) {
            int cost = travel(game, cell, vacant[i]);
            best = cost < least ? i : best;
            least = MIN(least, cost);
        }
        total += least;
        vacant[best] = vacant[--count];
    }
    return total + CAPTURED * count;
}

/* Both sides must get back to the start together, so the farther one counts double. */
int gadis_distance_from_start(const Game *game, const Position *position) {
    int first = distance_to_start(game, position, 0);
    int second = distance_to_start(game, position, 1);
    return first + second + MAX(first, second);
}

/* How far the side is from having one more pawn in the enemy's home. */
static int distance_to_arrive(const Game *game, const Position *position, int side) {
    const Gadis *gadis = game->rules;
    int least = MOVE * (game->board->size.width + game->board->size.height);
    for (Cell goal = 0; goal < game->board->row_starts[1]; goal++) {
        if (gadis->home[goal] != 1 - side || position->cells[goal])
            continue;
        for (Cell cell = 0; cell < position->cell_count; cell++) {
            if (position->cells[cell] == gadis->pawn[side] && gadis->home[cell] != 1 - side)
                least = MIN(least, travel(game, cell, goal));
        }
    }
    return least;
}

/* The winner must be ahead, and one side or the other must run out of pawns that can move. */
int gadis_distance_to_win(const Game *game, const Position *position, int side) {
    const Gadis *gadis = game->rules;
    int lead =
        gadis_count_arrived(gadis, position, side) - gadis_count_arrived(gadis, position, 1 - side);
    int total = lead > 0 ? 0 : 8 * MOVE * (1 - lead) + distance_to_arrive(game, position, side);
    int fewest = G_MAXINT;
    for (int spent = 0; spent < 2; spent++) {
        int left = 0;
        for (Cell cell = 0; cell < position->cell_count; cell++) {
            if (position->cells[cell] == gadis->pawn[spent] && gadis->home[cell] != 1 - spent)
                left += MOVE * (gadis->home[cell] == spent ? 3 : 2);
        }
        fewest = MIN(fewest, left);
    }
    return total + fewest;
}
