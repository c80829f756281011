/* The marks where pieces start, found as what a board gains from them. */
#include "draw/board.h"
#include "support/drawing.h"

enum { CELL = 20 };

/* For each cell, a summary of the shapes that lie within it: their steps and their fills. */
static guint64 *summarise(void **state, const Table *table, const char *theme, bool setup) {
    Palette palette = *(const Palette *)*state;
    assert_true(theme_read((Phrase){theme, NOWHERE}, &palette.theme, palette_report()));
    const Board *board = table->game->board;
    g_autoptr(Figure) figure =
        draw_board(&(BoardView){.edition = table->edition, .setup = setup}, CELL, &palette);
    g_autoptr(GArray) shapes = flatten(figure);
    guint64 *sums = g_new0(guint64, board->cell_count);
    for (guint i = 0; i < shapes->len; i++) {
        const Placed *placed = placed_at(shapes, i);
        for (Cell cell = 0; placed->shape->path && cell < board->cell_count; cell++) {
            Point centre = point_scale(board->cells[cell].centre, CELL);
            Point off = point_subtract(box_centre(placed->box), centre);
            if (hypot(off.x, off.y) < 0.45 * CELL && box_width(placed->box) < 0.7 * CELL)
                sums[cell] += ((guint64)placed->shape->path->steps->len << 32) +
                              placed->shape->ink.fill + (guint64)lround(10 * off.y + 100);
        }
    }
    return sums;
}

static guint64 *find_marks(void **state, const Table *table, const char *theme) {
    guint64 *marks = summarise(state, table, theme, true);
    g_autofree guint64 *plain = summarise(state, table, theme, false);
    for (Cell cell = 0; cell < table->game->board->cell_count; cell++)
        marks[cell] -= plain[cell];
    return marks;
}

static void each_kind_has_a_mark_of_its_own_in_every_theme(void **state) {
    static const char *const games[][2] = {
        {"agon"}, {"camelot"},        {"fox-and-geese"}, {"ra"},
        {"tor"},  {"fox-and-hounds"}, {"reversi"},       {"quits", "players: 4"}};
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autoptr(Table) table = table_open(games[i][0], games[i][1]);
        const Position *start = table->game->start;
        for (const char *const *theme = WORDS("classic", "mono", "outline", "laser"); *theme;
             theme++) {
            g_autofree guint64 *marks = find_marks(state, table, *theme);
            for (Cell a = 0; a < start->cell_count; a++) {
                assert_int_equal(marks[a] != 0, start->cells[a] != NO_PIECE);
                for (Cell b = 0; b < a; b++)
                    assert_true(start->cells[a] == start->cells[b] || marks[a] != marks[b]);
            }
        }
    }
}

static int count_marks(void **state, const char *game, const char *option) {
    g_autoptr(Table) table = table_open(game, option);
    g_autofree guint64 *marks = find_marks(state, table, "classic");
    int count = 0;
    for (Cell cell = 0; cell < table->game->board->cell_count; cell++)
        count += marks[cell] != 0;
    return count;
}

static void places_that_players_choose_are_not_marked(void **state) {
    assert_int_equal(count_marks(state, "agon", "variant: free-start"), 0);
    assert_int_equal(count_marks(state, "gyges", NULL), 0);
    assert_int_equal(count_marks(state, "tor", "variant: random"), 0);
    assert_int_equal(count_marks(state, "fox-and-geese", NULL), 13 + 1);
    assert_int_equal(count_marks(state, "fox-and-geese", "variant: free-start"), 13);
    assert_int_equal(count_marks(state, "asalto", NULL), 24);
}

#define TWO_SIDES(board, pieces)                                                                   \
    "format: 1\nname: T\nboard: {shape: square, size: 4, " board "}\nsides: [red, green]\n"        \
    "pieces: {R: {side: red, count: 1" pieces "}, G: {side: green, count: 1" pieces "}}\n"         \
    "start: R:a1 G:d4\n"

static void a_cells_emblem_is_mark_enough_unless_sides_share_it(void **state) {
    assert_int_equal(count_marks(state, TWO_SIDES("regions: {r: a1}, marks: {r: crown}", ""), NULL),
                     1);
    assert_int_equal(
        count_marks(state, TWO_SIDES("regions: {r: a1 d4}, marks: {r: crown}", ""), NULL), 2);
}

static void sides_with_one_emblem_differ_in_black_ink(void **state) {
    g_autoptr(Table) table = table_open(TWO_SIDES("shading: plain", ", emblem: crown"));
    g_autofree guint64 *marks = find_marks(state, table, "mono");
    const Board *board = table->game->board;
    assert_true(marks[cell_of(board, "a1")] != marks[cell_of(board, "d4")]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_has_a_mark_of_its_own_in_every_theme),
        cmocka_unit_test(places_that_players_choose_are_not_marked),
        cmocka_unit_test(a_cells_emblem_is_mark_enough_unless_sides_share_it),
        cmocka_unit_test(sides_with_one_emblem_differ_in_black_ink),
    };
    return cmocka_run_group_tests(tests, palette_set_up, palette_tear_down);
}
