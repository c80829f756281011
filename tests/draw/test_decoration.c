/* Frames, ornaments, lettering and walls, in the room that the grid leaves. */
#include <string.h>

#include "draw/decoration/decoration.h"
#include "support/drawing.h"
#include "tiling/tiles.h"
#include "typeset/board_page.h"

/* The pitch of each game's usual board before any was decorated: on the paper that suits both A4
 * and Letter, on A4, and on Letter. */
static const struct {
    const char *game;
    double cell[3];
} PLAIN_CELLS[] = {{"abalone", {23.2, 23.3, 23.2}},
                   {"agon", {19, 19.2, 19}},
                   {"alea-evangelii", {9.9, 9.9, 10.2}},
                   {"alquerque", {37.6, 37.6, 38.8}},
                   {"ard-ri", {26.9, 26.9, 27.7}},
                   {"asalto", {26.9, 26.9, 27.7}},
                   {"brandubh", {26.9, 26.9, 27.7}},
                   {"camelot", {11.8, 12.7, 12.2}},
                   {"chinese-checkers", {12.7, 13.7, 13.1}},
                   {"fox-and-geese", {26.9, 26.9, 27.7}},
                   {"fox-and-hounds", {23.6, 23.6, 24.3}},
                   {"gadis", {17.4, 17.4, 17.9}},
                   {"go", {9.9, 9.9, 10.2}},
                   {"gyges", {23.3, 23.6, 24.2}},
                   {"halatafl", {26.9, 26.9, 27.7}},
                   {"halma", {11.8, 11.8, 12.2}},
                   {"hex", {11.8, 12.8, 12}},
                   {"hnefatafl", {17.1, 17.1, 17.7}},
                   {"latrunculi", {17.4, 18.9, 17.4}},
                   {"nine-mens-morris", {26.9, 26.9, 27.7}},
                   {"palanquee", {11.2, 11.2, 11.5}},
                   {"petteia", {23.6, 23.6, 24.3}},
                   {"quarto", {47, 47, 48.5}},
                   {"quits", {37.6, 37.6, 38.8}},
                   {"ra", {16.1, 16.3, 16.1}},
                   {"reversi", {23.6, 23.6, 24.3}},
                   {"tablut", {20.9, 20.9, 21.6}},
                   {"tawlbwrdd", {17.1, 17.1, 17.7}},
                   {"tchag", {31.4, 31.4, 32.3}},
                   {"tor", {23.6, 23.6, 24.3}}};

static const Size PAPERS[] = {{210, 279.4}, {210, 297}, {215.9, 279.4}};

static Palette palette_in(void **state, const char *theme) {
    Palette palette = *(const Palette *)*state;
    assert_true(theme_read((Phrase){theme, NOWHERE}, &palette.theme, palette_report()));
    return palette;
}

static BoardView whole(const Table *table) {
    return (BoardView){.edition = table->edition, .decor = DECOR_WHOLE};
}

static BoardPage page_of(const Table *table, Size paper) {
    return (BoardPage){.view = whole(table),
                       .heading = {table->edition->name, table->edition->subtitle},
                       .paper = {.size = paper, .margin = 10, .overlap = 10}};
}

/* With so many millimetres to spare on the left and right, and above and below. */
static BoardView with_spare(const Table *table, double cell, Point spare) {
    BoardView view = whole(table);
    Size size = box_size(box_scale(board_view_extent(&view), cell));
    return view_with_room(&view, (Size){size.width + 2 * spare.x, size.height + 2 * spare.y}, cell);
}

static bool holds(Box outer, Box inner) {
    outer = box_grow(outer, 0.01);
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
}

static bool paints(const Figure *figure, Colour colour) {
    g_autoptr(GArray) shapes = flatten(figure);
    bool found = false;
    for (guint i = 0; i < shapes->len; i++)
        found |= placed_at(shapes, i)->shape->ink.fill == colour;
    return found;
}

static void no_usual_cell_is_smaller_for_its_decoration(void **state) {
    for (size_t i = 0; i < G_N_ELEMENTS(PLAIN_CELLS); i++) {
        g_autoptr(Table) table = table_open(PLAIN_CELLS[i].game);
        assert_non_null(table->edition->decoration);
        for (size_t paper = 0; paper < G_N_ELEMENTS(PAPERS); paper++) {
            BoardPage page = page_of(table, PAPERS[paper]);
            double cell = board_page_largest_cell(&page, *state);
            assert_true(cell >= PLAIN_CELLS[i].cell[paper] - 1e-9);
            Box trim;
            g_autoptr(Figure) figure = board_page_set(&page, cell, *state, &trim);
            assert_true(holds(box_grow(figure->box, -10), trim));
        }
    }
}

static void a_frame_takes_the_room_that_there_is(void **state G_GNUC_UNUSED) {
    static const struct {
        const char *board;
        Point spare;
        FramePlace frame;
        int sides;
    } cases[] = {
        {"square, size: 9", {20, 20}, FRAME_ROUND, 4},
        {"square, size: 9", {1, 20}, FRAME_ABOVE_AND_BELOW, 4},
        {"square, size: 9", {8, 1}, FRAME_BESIDE, 4},
        {"square, size: 9", {1, 1}, FRAME_NONE, 4},
        {"points, size: 3", {0, 0}, FRAME_ROUND, 4},
        {"hexagon, size: 5", {30, 30}, FRAME_ROUND, 6},
        {"hexagon, size: 5", {1, 1}, FRAME_BEHIND, 4},
        {"triangle, size: 8", {40, 40}, FRAME_ROUND, 3},
        {"rings, size: 4", {20, 20}, FRAME_ROUND, 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf(
            "format: 1\nname: T\nboard: {shape: %s}\ndecoration: {frame: key}\n", cases[i].board);
        g_autoptr(Table) table = table_open(text);
        BoardView view = with_spare(table, 20, cases[i].spare);
        Panel panel = panel_lay_out(&view, 20);
        assert_int_equal(panel.frame, cases[i].frame);
        assert_int_equal(panel.edge.count, cases[i].sides);
        assert_true(holds(box_scale(view.room, 20), panel.box));
    }
}

/* The cross's corners lack two points each way, and a piece reaches 0.39 of a pitch. */
static void ornaments_keep_to_the_free_corners(void **state) {
    static const char *const boards[] = {"points, cut: corners(2)", "points", "square"};
    for (size_t board = 0; board < G_N_ELEMENTS(boards); board++) {
        g_autofree char *text = g_strdup_printf(
            "format: 1\nname: T\nboard: {size: 7, shape: %s}\ndecoration: {frame: rules, corners: "
            "[star], colours: {ornament: '#123456'}}\n",
            boards[board]);
        g_autoptr(Table) table = table_open(text);
        BoardView view = whole(table);
        g_autoptr(Figure) figure = draw_board(&view, 20, *state);
        g_autoptr(GArray) shapes = flatten(figure);
        int count = 0;
        for (guint i = 0; i < shapes->len; i++) {
            const Placed *star = placed_at(shapes, i);
            if (star->shape->ink.fill != 0xFF123456U || box_width(star->box) < 8)
                continue;
            count++;
            Point middle = box_centre(star->box);
            assert_true(holds(figure->box, star->box));
            assert_true(box_width(star->box) > 20);
            assert_true(fabs(middle.x) - box_width(star->box) / 2 > 1.39 * 20);
            assert_true(fabs(middle.y) - box_height(star->box) / 2 > 1.39 * 20);
        }
        assert_int_equal(count, board == 0 ? 4 : 0);
    }
}

static void every_design_prints_in_black_alone(void **state) {
    Palette palettes[] = {palette_in(state, "mono"), palette_in(state, "outline")};
    for (size_t i = 0; i <= G_N_ELEMENTS(PLAIN_CELLS); i++) {
        g_autoptr(Table) table = i < G_N_ELEMENTS(PLAIN_CELLS)
                                     ? table_open(PLAIN_CELLS[i].game)
                                     : table_open("asalto", "variant: sebastopol");
        BoardView view = with_spare(table, 15, (Point){20, 20});
        for (size_t theme = 0; theme < G_N_ELEMENTS(palettes); theme++) {
            g_autoptr(Figure) figure = draw_board(&view, 15, &palettes[theme]);
            g_autoptr(GArray) shapes = flatten(figure);
            for (guint s = 0; s < shapes->len; s++) {
                Ink ink = placed_at(shapes, s)->shape->ink;
                assert_true(!ink.fill || ink.fill == COLOUR_WHITE || ink.fill == 0xFF000000U);
                assert_true(!ink.stroke || ink.stroke == COLOUR_WHITE || ink.stroke == 0xFF000000U);
            }
        }
    }
}

static void a_view_shows_as_much_as_it_asks_for(void **state) {
    g_autoptr(Table) table = table_open(
        "format: 1\nname: T\nboard: {shape: points, size: 7, regions: {river: 'block(a4,g4)'}}\n"
        "decoration: {frame: rules, lettering: {top: North, river: Thames}, "
        "colours: {light-cell: '#abcdef'}}\n");
    static const char *const texts[] = {"", "", "Thames", "North|Thames"};
    BoardView view = with_spare(table, 20, (Point){20, 20});
    for (Decor decor = DECOR_NONE; decor <= DECOR_WHOLE; decor++) {
        view.decor = decor;
        g_autoptr(Figure) figure = draw_board(&view, 20, *state);
        g_autofree char *found = texts_of(figure);
        assert_string_equal(found, texts[decor]);
        assert_int_equal(paints(figure, 0xFFABCDEFU), decor != DECOR_NONE);
    }
    g_autoptr(Figure) tiny = draw_board(&view, 3, *state);
    g_autofree char *illegible = texts_of(tiny);
    assert_string_equal(illegible, "");
}

static void a_round_board_gets_a_square_frame_for_its_words(void **state) {
    g_autoptr(Table) table = table_open("format: 1\nname: T\nboard: {shape: rings, size: 3}\n"
                                        "decoration: {frame: rules, lettering: {top: North}}\n");
    BoardView view = with_spare(table, 20, (Point){20, 20});
    g_autoptr(Figure) figure = draw_board(&view, 20, *state);
    g_autofree char *found = texts_of(figure);
    assert_string_equal(found, "North");
}

/* The loop passes two pitches beyond the corner point, which is 2.5 from the middle. */
static void a_frame_goes_outside_a_loop(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) table =
        table_open("format: 1\nname: T\nboard: {shape: points, size: 6, arcs: {a1: c1-a3}}\n"
                   "decoration: {frame: rules}\n");
    BoardView view = with_spare(table, 20, (Point){30, 30});
    Panel panel = panel_lay_out(&view, 20);
    assert_int_equal(panel.frame, FRAME_ROUND);
    assert_true(panel.box.left + panel.width < -(2.5 + 2) * 20);
}

static void sheets_hold_a_frame_on_their_spare_paper(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) table = table_open("hnefatafl");
    BoardPage page = page_of(table, PAPERS[1]);
    g_autoptr(Tiler) tiler = tiler_new(&page.view, &page.paper);
    /* 308 mm on four sheets that each hold 190 by 277. */
    g_autoptr(TilePlan) plan = tiler_plan(tiler, 28);
    assert_int_equal(plan->tiles->len, 4);
    assert_int_equal(panel_lay_out(&plan->view, 28).frame, FRAME_ROUND);
    Box trim = board_view_trim(&plan->view, 28);
    double area = 0;
    for (guint i = 0; i < plan->tiles->len; i++) {
        const Tile *tile = plan_tile(plan, i);
        assert_true(holds(trim, tile->core) && holds(tile->window, tile->core));
        assert_true(box_width(tile->window) <= plan->sheet.width - 20 + 0.01);
        assert_true(box_height(tile->window) <= plan->sheet.height - 20 + 0.01);
        area += box_width(tile->core) * box_height(tile->core);
    }
    assert_mm(area, box_width(trim) * box_height(trim));
}

static void sheets_that_follow_cells_have_no_frame(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) table = table_open("agon");
    BoardPage page = page_of(table, PAPERS[1]);
    page.paper.whole_cells = true;
    g_autoptr(Tiler) tiler = tiler_new(&page.view, &page.paper);
    g_autoptr(TilePlan) plan = tiler_plan(tiler, 30);
    assert_int_equal(plan->view.decor, DECOR_INLAY);
}

static void a_fault_in_a_decoration_is_refused(void **state G_GNUC_UNUSED) {
    static const char *const cases[][2] = {
        {"frame: knotwrok", "knotwork"},
        {"corners: [gose]", "unknown ornament"},
        {"corners: [fox, fox, fox]", "one, two or four"},
        {"walls: {keep: towers}", "no region named 'keep'"},
        {"lettering: {top: Hello}", "needs a frame"},
        {"colours: {trim: green}", "needs a colour"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf(
            "format: 1\nname: T\nboard: {shape: square, size: 3}\ndecoration: {%s}\n", cases[i][0]);
        assert_template_refused(text, cases[i][1]);
    }
}

static void a_game_that_extends_another_may_drop_its_walled_region(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) table = table_open(
        "format: 1\nname: T\nextends: {game: asalto, variant: sebastopol}\nrules: ~\ndiagrams: ~\n"
        "start: 'S:a3'\npieces: {O: {count: 2}}\nboard: {regions: ~, marks: ~}\n");
    assert_int_equal(table->edition->decoration->walls->len, 0);
    assert_null(table->edition->decoration->top);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_usual_cell_is_smaller_for_its_decoration),
        cmocka_unit_test(a_frame_takes_the_room_that_there_is),
        cmocka_unit_test(ornaments_keep_to_the_free_corners),
        cmocka_unit_test(every_design_prints_in_black_alone),
        cmocka_unit_test(a_view_shows_as_much_as_it_asks_for),
        cmocka_unit_test(a_round_board_gets_a_square_frame_for_its_words),
        cmocka_unit_test(a_frame_goes_outside_a_loop),
        cmocka_unit_test(sheets_hold_a_frame_on_their_spare_paper),
        cmocka_unit_test(sheets_that_follow_cells_have_no_frame),
        cmocka_unit_test(a_fault_in_a_decoration_is_refused),
        cmocka_unit_test(a_game_that_extends_another_may_drop_its_walled_region),
    };
    return cmocka_run_group_tests(tests, palette_set_up, palette_tear_down);
}
