/* What is certain of a position of Tchag, whose pawns ride on loose tiles.
 *
 * A cell holds a tile and perhaps a pawn on it. Every move takes one tile out of the game. How the
 * rest then slide is not settled, so nothing is asked of their shape. */
#include "families/shared/checks.h"
#include "game/family.h"
#include "geometry/shape.h"

typedef struct {
    Piece pawn[2];
    Piece straight, slanting; /* the tiles, by how a pawn leaves them */
} Tchag;

static char *prepare(Game *game, G_GNUC_UNUSED const RuleValue *values) {
    Tchag *tchag = game->rules = game_alloc(game, sizeof(Tchag));
    for (int i = 0; i < game->piece_count && game->side_count == 2; i++) {
        int side = game->pieces[i].side;
        *(side != NO_SIDE   ? &tchag->pawn[side]
          : tchag->straight ? &tchag->slanting
                            : &tchag->straight) = (Piece)(i + 1);
    }
    if (game->piece_count != 4 || !tchag->pawn[0] || !tchag->pawn[1] || !tchag->slanting)
        return g_strdup("these rules need two sides with one kind of pawn each, and two kinds "
                        "of tile that nobody owns");
    if (game->board->shape->form != CELLS_SQUARE || game->board->direction_count != 8)
        return g_strdup("these rules need a board of squares with 'diagonals: all'");
    return NULL;
}

static bool is_tile(const Tchag *tchag, Piece piece) {
    return piece == tchag->straight || piece == tchag->slanting;
}

static int count(const Position *position, Piece piece) {
    g_autoptr(GArray) cells = position_find(position, piece);
    return (int)cells->len;
}

static int count_gone(const Game *game, const Position *position, Piece piece) {
    return count(game->start, piece) - count(position, piece);
}

static int tiles_gone(const Game *game, const Position *position) {
    const Tchag *tchag = game->rules;
    return count_gone(game, position, tchag->straight) +
           count_gone(game, position, tchag->slanting);
}

static void check_stacks(const Game *game, const Position *position, GPtrArray *problems) {
    const Tchag *tchag = game->rules;
    g_autoptr(GArray) without_tile = cells_new();
    g_autoptr(GArray) crowded = cells_new();
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        Stack stack = position->cells[cell];
        if (stack && !is_tile(tchag, stack_at(stack, 0)))
            cells_add(without_tile, cell);
        else if (stack_height(stack) > 2 || is_tile(tchag, stack_at(stack, 1)))
            cells_add(crowded, cell);
    }
    checks_report_cells(game, problems, "no-tile", without_tile,
                        "a pawn stands on a tile, but has none under it on");
    checks_report_cells(game, problems, "stacking", crowded,
                        "a place holds one tile with at most one pawn on it, but there is more on");
}

/* The tiles have no frame, so the start may lie anywhere on the board. */
static bool is_the_start(const Game *game, const Position *position) {
    const CellInfo *cells = game->board->cells;
    Cell here = position_next_occupied(position, 0);
    Cell there = position_next_occupied(game->start, 0);
    if (here == position->cell_count || there == position->cell_count)
        return here == there;
    Point shift = point_subtract(cells[here].centre, cells[there].centre);
    while (here < position->cell_count && there < position->cell_count &&
           position->cells[here] == game->start->cells[there] &&
           point_length(point_subtract(point_add(cells[there].centre, shift), cells[here].centre)) <
               0.1) {
        here = position_next_occupied(position, here + 1);
        there = position_next_occupied(game->start, there + 1);
    }
    return here == position->cell_count && there == position->cell_count;
}

static void check_board(const Game *game, const Position *position, bool fragment,
                        GPtrArray *problems) {
    const Tchag *tchag = game->rules;
    check_stacks(game, position, problems);
    checks_none_in_hand(game, position, problems);
    if (fragment || problems->len > 0)
        return;
    int moves = tiles_gone(game, position);
    int taken =
        count_gone(game, position, tchag->pawn[0]) + count_gone(game, position, tchag->pawn[1]);
    if (count(position, tchag->pawn[0]) + count(position, tchag->pawn[1]) == 0) {
        problems_add_kind(problems, PROBLEM_PIECE_COUNT, NULL,
                          "no pawn is left, but one that captures stays in the game");
    } else if (taken > moves) {
        problems_add(
            problems, "move-count", NULL,
            "every capture is a move and takes a tile out of the game, but the pawns are %d "
            "short and the tiles only %d",
            taken, moves);
    } else if (moves == 0 && !is_the_start(game, position)) {
        g_autoptr(GArray) differing = position_differences(position, game->start);
        problems_add(
            problems, "move-count", differing,
            "every move takes a tile out of the game, so with none gone this must be the start");
    }
}

static bool can_move(const Game *game, const Position *position, int side) {
    const Tchag *tchag = game->rules;
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        Stack stack = position->cells[cell];
        if (stack_top(stack) != tchag->pawn[side])
            continue;
        /* Directions go round the compass from east, so the odd ones slant. */
        for (int direction = stack_at(stack, 0) == tchag->slanting; direction < 8; direction += 2) {
            Cell next = board_step(game->board, cell, direction);
            if (next != NO_CELL && position->cells[next] &&
                stack_top(position->cells[next]) != tchag->pawn[side])
                return true;
        }
    }
    return false;
}

/* A blocked side misses its turns, so the number of tiles does not in general tell whose it is. */
static void check_past(const Game *game, const Position *position, GPtrArray *problems) {
    const Tchag *tchag = game->rules;
    const SideWords *other = &game->words[1 - position->turn];
    if (count(position, tchag->pawn[1 - position->turn]) == 0)
        checks_report_turn_after_win(game, position->turn, "took the last pawn", NULL, problems);
    else if (position->turn != game->first && tiles_gone(game, position) == 0 &&
             can_move(game, position, game->first))
        problems_add(problems, "move-count", NULL, "no tile has gone, so it is still %s turn",
                     other->owning)
            ->subject = ABOUT_TURN;
}

static PossibleOutcomes possible_outcomes(const Game *game, const Position *position) {
    const Tchag *tchag = game->rules;
    for (int side = 0; side < 2; side++) {
        if (count(position, tchag->pawn[1 - side]) == 0)
            return (PossibleOutcomes){.winners = 1U << side, .ending = "all-taken"};
    }
    if (can_move(game, position, 0) && can_move(game, position, 1))
        return (PossibleOutcomes){.ongoing = true};
    /* The other side may stop the game or play on, and a position does not tell which it chose. */
    int lead =
        count_gone(game, position, tchag->pawn[1]) - count_gone(game, position, tchag->pawn[0]);
    return (PossibleOutcomes){true, lead == 0, lead == 0 ? 0 : 1U << (lead < 0), "blocked"};
}

const Family family_tchag = {
    .name = "tchag",
    .options = (const RuleOption[]){{0}},
    .prepare = prepare,
    .check_board = check_board,
    .check_past = check_past,
    .positions_only.unsettled =
        "how many slides close a hole that splits both a row and a column, or whether a chain of "
        "slides must be the shortest",
    .positions_only.possible_outcomes = possible_outcomes,
};
