/* The engine prunes its routes and drops moves that repeat a position. Here the rules are followed
 * step by step on plain coordinates, with neither, and the positions reached must be the same. */
#include "support/every_game.h"

enum { SIDE = 6, SQUARES = SIDE * SIDE };

typedef struct {
    Position *position; /* with the moving piece lifted */
    Stack mover;
    Cell goal;
    int side;
    bool crossed[SQUARES][SQUARES], bounced[SQUARES];
    GHashTable *reached;
} Slow;

/* Cells are in reading order, so South's first row is the last. */
static int row_for(int side, Cell cell) { return side == 0 ? SIDE - 1 - cell / SIDE : cell / SIDE; }

static void record(Slow *slow, Cell end, Cell drop) {
    g_autoptr(Position) after = position_copy(slow->position);
    after->cells[drop] = after->cells[end];
    after->cells[end] = slow->mover;
    g_hash_table_add(slow->reached, GSIZE_TO_POINTER(position_hash(after)));
}

static void replace(Slow *slow, Cell end) {
    int farthest = 0;
    for (Cell cell = 0; cell < SQUARES; cell++)
        farthest =
            slow->position->cells[cell] ? MAX(farthest, row_for(slow->side, cell)) : farthest;
    for (Cell cell = 0; cell < SQUARES; cell++) {
        if (!slow->position->cells[cell] && row_for(slow->side, cell) <= farthest)
            record(slow, end, cell);
    }
}

static void step(Slow *slow, Cell at, int steps) {
    if (steps == 1 && row_for(slow->side, at) == SIDE - 1)
        record(slow, slow->goal, slow->goal);
    for (Cell next = 0; next < SQUARES; next++) {
        if (ABS(next / SIDE - at / SIDE) + ABS(next % SIDE - at % SIDE) != 1 ||
            slow->crossed[at][next])
            continue;
        Stack there = slow->position->cells[next];
        slow->crossed[at][next] = slow->crossed[next][at] = true;
        if (!there && steps > 1) {
            step(slow, next, steps - 1);
        } else if (!there) {
            record(slow, next, next);
        } else if (steps == 1 && !slow->bounced[next]) {
            replace(slow, next);
            slow->bounced[next] = true;
            step(slow, next, (int)there);
            slow->bounced[next] = false;
        }
        slow->crossed[at][next] = slow->crossed[next][at] = false;
    }
}

static GHashTable *reach_slowly(const Game *game, const Position *position) {
    g_autoptr(Position) lifted = position_copy(position);
    lifted->turn = 1 - position->turn;
    Slow slow = {lifted, .goal = cell_of(game->board, position->turn == 0 ? "GN" : "GS"),
                 .side = position->turn, .reached = g_hash_table_new(NULL, NULL)};
    for (int row = 0; row < SIDE && g_hash_table_size(slow.reached) == 0; row++) {
        for (Cell from = 0; from < SQUARES; from++) {
            if (!position->cells[from] || row_for(slow.side, from) != row)
                continue;
            slow.mover = lifted->cells[from];
            lifted->cells[from] = 0;
            step(&slow, from, (int)slow.mover);
            lifted->cells[from] = slow.mover;
        }
        g_hash_table_remove(slow.reached, GSIZE_TO_POINTER(position_hash(lifted)));
    }
    return slow.reached;
}

static void assert_same_moves(const Game *game, const Position *position) {
    g_autoptr(GHashTable) expected = reach_slowly(game, position);
    g_autoptr(Position) after = position_copy(position);
    g_auto(MoveList) legal = {0};
    g_auto(MoveList) accepted = {0};
    family_legal_moves(game, position, &legal);
    assert_int_equal(legal.count, g_hash_table_size(expected));
    for (int i = 0; i < legal.count; i++) {
        position_assign(after, position);
        family_play(game, after, moves_at(&legal, i));
        assert_true(g_hash_table_remove(expected, GSIZE_TO_POINTER(position_hash(after))));
        game->family->playing.generate_written(game, position, moves_at(&legal, i), &accepted);
    }
    assert_int_equal(accepted.count, legal.count);
}

static void each_position_that_can_follow_has_one_move(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) gyges = table_open("gyges");
    const Game *game = gyges->game;
    g_autoptr(GRand) chance = g_rand_new_with_seed(1985);
    for (int round = 0; round < 12; round++) {
        g_autoptr(Position) position = position_copy(game->start);
        random_set_up(game, position, chance);
        for (int ply = 0; ply < 60 && !family_outcome(game, position).over; ply++) {
            assert_same_moves(game, position);
            random_move(game, position, chance);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_position_that_can_follow_has_one_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
