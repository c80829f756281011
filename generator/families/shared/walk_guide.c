#include "families/shared/walk_guide.h"

#include "families/shared/assignment.h"
#include "geometry/regions.h"

enum { FAR = 4000 }; /* for a cell out of reach; sums of it stay under DISTANCE_UNREACHABLE */

typedef struct {
    Cell cell;
    Piece piece;
    const int *steps; /* to it, from each cell */
} Destination;

/* One block: the tables follow the list. */
struct WalkGuide {
    int turn, count;
    const Stack *wanted;
    Destination list[];
};

void *walk_guide_new(const Game *game, const Position *target) {
    size_t cells = target->cell_count;
    size_t count = 0;
    for (size_t cell = 0; cell < cells; cell++)
        count += target->cells[cell] != NO_PIECE;
    WalkGuide *guide = g_malloc0(sizeof(WalkGuide) + count * sizeof(Destination) +
                                 cells * sizeof(Stack) + count * cells * sizeof(int));
    Stack *wanted = (Stack *)(guide->list + count);
    int *table = (int *)(wanted + cells);
    guide->turn = target->turn;
    guide->wanted = wanted;
    for (Cell cell = 0; cell < target->cell_count; cell++) {
        wanted[cell] = target->cells[cell];
        if (!wanted[cell])
            continue;
        g_autoptr(GArray) place = cells_new();
        cells_add(place, cell);
        g_autofree int *steps = region_steps(game->board, place);
        guide->list[guide->count++] = (Destination){cell, (Piece)wanted[cell], table};
        for (size_t from = 0; from < cells; from++)
            *table++ = MIN(steps[from], FAR);
    }
    return guide;
}

void walk_guide_find_misplaced(const WalkGuide *guide, const Position *position, Piece piece,
                               Misplaced *misplaced) {
    misplaced->count = 0;
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (position->cells[cell] == piece && guide->wanted[cell] != piece)
            misplaced->cells[misplaced->count++] = cell;
    }
    int costs[WALK_GUIDE_MOST_PIECES * WALK_GUIDE_MOST_PIECES];
    int rows = 0;
    for (const Destination *destination = guide->list; destination < guide->list + guide->count;
         destination++) {
        if (destination->piece != piece || position->cells[destination->cell] == piece)
            continue;
        for (int i = 0; i < misplaced->count; i++)
            costs[rows * misplaced->count + i] = destination->steps[misplaced->cells[i]];
        rows++;
    }
    misplaced->spare = misplaced->count - rows;
    misplaced->steps =
        rows > 0 && misplaced->spare >= 0 ? assignment_cheapest(costs, rows, misplaced->count) : 0;
}

int walk_guide_plies(const Game *game, const WalkGuide *guide, int turn, const int *moves) {
    int sides = game->side_count;
    int least = 0;
    for (int wait = 0; wait < sides; wait++)
        least = MAX(least, wait + 1 + sides * (moves[(turn + wait) % sides] - 1));
    for (int plies = least;; plies++) {
        bool fits = guide->turn == NO_SIDE || (turn + plies) % sides == guide->turn;
        for (int wait = 0; wait < sides && fits; wait++)
            fits = moves[(turn + wait) % sides] > 0 || (plies - wait + sides - 1) / sides != 1;
        if (fits)
            return plies;
    }
}
