#include "families/shared/errands.h"

#include "geometry/regions.h"

enum { FAR = 4000 }; /* for a cell out of reach; sums of it stay under DISTANCE_UNREACHABLE */

typedef struct {
    Cell cell;
    Piece piece;
    const int *steps; /* to it, from each cell */
} Errand;

/* One block: the tables follow the list. */
struct Errands {
    int turn, count;
    const Stack *wanted;
    Errand list[];
};

void *errands_aim(const Game *game, const Position *target) {
    size_t cells = target->cell_count;
    size_t count = 0;
    for (size_t cell = 0; cell < cells; cell++)
        count += target->cells[cell] != NO_PIECE;
    Errands *errands = g_malloc0(sizeof(Errands) + count * sizeof(Errand) + cells * sizeof(Stack) +
                                 count * cells * sizeof(int));
    Stack *wanted = (Stack *)(errands->list + count);
    int *table = (int *)(wanted + cells);
    errands->turn = target->turn;
    errands->wanted = wanted;
    for (Cell cell = 0; cell < target->cell_count; cell++) {
        wanted[cell] = target->cells[cell];
        if (!wanted[cell])
            continue;
        g_autoptr(GArray) place = cells_new();
        cells_add(place, cell);
        g_autofree int *steps = region_steps(game->board, place);
        errands->list[errands->count++] = (Errand){cell, (Piece)wanted[cell], table};
        for (size_t from = 0; from < cells; from++)
            *table++ = MIN(steps[from], FAR);
    }
    return errands;
}

void errands_find_strays(const Errands *errands, const Position *position, Piece piece,
                         Strays *strays) {
    strays->count = 0;
    for (Cell cell = position_next_occupied(position, 0); cell < position->cell_count;
         cell = position_next_occupied(position, cell + 1)) {
        if (position->cells[cell] == piece && errands->wanted[cell] != piece)
            strays->cells[strays->count++] = cell;
    }
    int costs[ASSIGNMENT_MOST * ASSIGNMENT_MOST];
    int rows = 0;
    for (const Errand *errand = errands->list; errand < errands->list + errands->count; errand++) {
        if (errand->piece != piece || position->cells[errand->cell] == piece)
            continue;
        for (int i = 0; i < strays->count; i++)
            costs[rows * strays->count + i] = errand->steps[strays->cells[i]];
        rows++;
    }
    strays->spare = strays->count - rows;
    strays->steps =
        rows > 0 && strays->spare >= 0 ? assignment_cheapest(costs, rows, strays->count) : 0;
}

int errands_plies(const Game *game, const Errands *errands, int turn, const int *moves) {
    int sides = game->side_count;
    int least = 0;
    for (int wait = 0; wait < sides; wait++)
        least = MAX(least, wait + 1 + sides * (moves[(turn + wait) % sides] - 1));
    for (int plies = least;; plies++) {
        bool fits = errands->turn == NO_SIDE || (turn + plies) % sides == errands->turn;
        for (int wait = 0; wait < sides && fits; wait++)
            fits = moves[(turn + wait) % sides] > 0 || (plies - wait + sides - 1) / sides != 1;
        if (fits)
            return plies;
    }
}
