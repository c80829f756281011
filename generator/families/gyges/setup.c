/* The starts of Gygès: each side has the pieces of its first row in any order. A set-up is one turn
 * that names them all, such as "3@a1;2@b1;...". */
#include "families/gyges/gyges.h"

typedef struct {
    int count;
    Cell cells[GYGES_MOST_PIECES];
    int sides[GYGES_MOST_PIECES];
    int left[2][GYGES_KINDS + 1]; /* the pieces that each side has still to place */
    MoveToken tokens[3 * GYGES_MOST_PIECES];
} Layout;

static Layout empty_layout(const Game *game) {
    const Gyges *gyges = game->rules;
    Layout layout = {0};
    for (int side = 0; side < 2; side++) {
        for (CellBits home = gyges->home[side]; home; layout.count++) {
            Cell cell = layout.cells[layout.count] = gyges_take(&home);
            layout.sides[layout.count] = side;
            layout.left[side][game->start->cells[cell]]++;
        }
    }
    return layout;
}

/* Lists every way to go on from the cell at `place`. */
static void fill(Layout *layout, int place, MoveList *moves) {
    if (place == layout->count) {
        moves_add(moves, (Move){layout->tokens, 3 * place - 1});
        return;
    }
    int *left = layout->left[layout->sides[place]];
    MoveToken *tokens = layout->tokens + (size_t)3 * place;
    for (int piece = 1; piece <= GYGES_KINDS; piece++) {
        if (left[piece] == 0)
            continue;
        tokens[0] = move_token(MOVE_PIECE, piece);
        tokens[1] = move_token(MOVE_AT, layout->cells[place]);
        tokens[2] = move_token(MOVE_THEN, 0);
        left[piece]--;
        fill(layout, place + 1, moves);
        left[piece]++;
    }
}

void gyges_generate_setups(const Game *game, MoveList *moves) {
    Layout layout = empty_layout(game);
    fill(&layout, 0, moves);
}

Setup gyges_find_setup(const Game *game, const Position *position, MoveList *moves) {
    const Gyges *gyges = game->rules;
    if (position->turn != game->first || gyges_outcome(game, position).over ||
        gyges_occupied(gyges, position->cells) != (gyges->home[0] | gyges->home[1]))
        return SETUP_NONE;
    Layout layout = empty_layout(game);
    for (int i = 0; i < layout.count; i++) {
        if (layout.left[layout.sides[i]][position->cells[layout.cells[i]]]-- == 0)
            return SETUP_NONE;
    }
    arrangement_find(game, position, moves);
    return SETUP_COMPLETE;
}
