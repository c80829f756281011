#include "support/games.h"

static void the_start_is_the_traditional_one(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    assert_string_equal(list_form(agon, agon->game->start),
                        "W:a6 w:a2,e1,e10,i1,j7,k3 B:k1 b:a4,b1,c8,g1,g10,k5");
    assert_string_equal(agon->game->sides[agon->game->start->turn], "white");
}

static Cell cell_at_point(const Board *board, Point point) {
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        if (point_length(point_subtract(board->cells[cell].centre, point)) < 1e-6)
            return cell;
    }
    fail_msg("no cell is at %g, %g", point.x, point.y);
    return 0;
}

static void assert_symmetric(const Game *game, Cell cell) {
    const Board *board = game->board;
    const Stack *cells = game->start->cells;
    const PieceKind *piece = game_piece(game, stack_top(cells[cell]));
    Point at = board->cells[cell].centre;

    Point queen = board->cells[board->cell_count - 1].centre;
    Point axis = point_scale(queen, 1 / point_length(queen));
    Point mirrored = point_subtract(point_scale(axis, 2 * (at.x * axis.x + at.y * axis.y)), at);
    assert_int_equal(cells[cell_at_point(board, mirrored)], cells[cell]);

    Piece opposite = stack_top(cells[cell_at_point(board, point_scale(at, -1))]);
    assert_int_not_equal(opposite, NO_PIECE);
    assert_int_equal(game_piece(game, opposite)->side, 1 - piece->side);
    assert_string_equal(game_piece(game, opposite)->name, piece->name);
}

static int side_on(const Game *game, Cell cell) {
    Piece piece = cell == NO_CELL ? NO_PIECE : stack_top(game->start->cells[cell]);
    return piece ? game_piece(game, piece)->side : NO_SIDE;
}

static void assert_untrapped(const Game *game, Cell cell) {
    int enemy = 1 - side_on(game, cell);
    for (int direction = 0; direction < 3; direction++)
        assert_false(side_on(game, board_step(game->board, cell, direction)) == enemy &&
                     side_on(game, board_step(game->board, cell, direction + 3)) == enemy);
}

static void every_size_has_a_fair_start(G_GNUC_UNUSED void **state) {
    for (int size = 5; size <= 30; size++) {
        g_autofree char *sized = g_strdup_printf("size: %d", size);
        g_autoptr(Table) agon = table_open("agon", sized);
        const Game *game = agon->game;
        int pieces = 0;
        for (Cell cell = 0; cell < game->board->cell_count; cell++) {
            if (!game->start->cells[cell])
                continue;
            pieces++;
            assert_int_equal(game->board->cells[cell].ring, size - 1);
            assert_symmetric(game, cell);
            assert_untrapped(game, cell);
        }
        assert_int_equal(pieces, 14);
        const char *written = table_format(agon, "position: %s", list_form(agon, game->start));
        assert_verdict(ask(agon, written, "claim: start"), VERDICT_PROVED);
    }
}

static void size_four_needs_the_free_start(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) refused = table_try("agon", "size: 4");
    assert_null(refused->edition);
    assert_int_equal(report_status(refused->report), STATUS_UNREADABLE);
    assert_says(refused->report, "Sizes from 5 to 289");
    assert_says(refused->report, "free-start, sizes from 4");

    g_autoptr(Table) allowed = table_open("agon", "size: 4", "variant: free-start");
    assert_string_equal(list_form(allowed, allowed->game->start), "");

    g_autoptr(Table) smaller = table_try("agon", "size: 3", "variant: free-start");
    assert_says(smaller->report, "Sizes from 4 to 289");
}

static void sequences_from_the_start_are_counted(G_GNUC_UNUSED void **state) {
    const guint64 counts[] = {1, 27, 713, 18417, 466557};
    g_autoptr(Table) white = table_open("agon");
    g_autoptr(Table) black = table_open("agon", "first: black");
    for (int depth = 0; depth <= 4; depth++) {
        assert_int_equal(search_count_sequences(white->game, white->game->start, depth),
                         counts[depth]);
        assert_int_equal(search_count_sequences(black->game, black->game->start, depth),
                         counts[depth]);
    }
}

/* The fourth piece is the first that can be barred: from one of the 24 rim cells that are not
 * corners, by white's two pieces either way round, with the black queen on any of 27 others. */
static void placements_are_counted(G_GNUC_UNUSED void **state) {
    const int counts[] = {1, 30, 30 * 29, 30 * 29 * 28, 30 * 29 * 28 * 27 - 24 * 2 * 27};
    g_autoptr(Table) agon = table_open("agon", "variant: free-start");
    for (int depth = 0; depth <= 4; depth++)
        assert_int_equal(search_count_sequences(agon->game, agon->game->start, depth),
                         counts[depth]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_start_is_the_traditional_one),
        cmocka_unit_test(every_size_has_a_fair_start),
        cmocka_unit_test(size_four_needs_the_free_start),
        cmocka_unit_test(sequences_from_the_start_are_counted),
        cmocka_unit_test(placements_are_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
