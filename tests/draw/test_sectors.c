/* Large boards, which are drawn as one sector placed several times. */
#include "draw/board.h"
#include "geometry/symmetry.h"
#include "support/cli_assert.h"
#include "support/drawing.h"
#include "support/pdf_facts.h"
#include "support/pdf_picture.h"

#define BOARD(keys) "format: 1\nname: A\nboard: {" keys "}\n"

static void a_board_has_as_many_sectors_as_turns_leave_it_alike(G_GNUC_UNUSED void **state) {
    static const struct {
        const char *template;
        int sectors;
    } cases[] = {
        {BOARD("shape: hexagon, size: 5, shading: rings"), 6},
        {BOARD("shape: hexagon, size: 5, shading: chequered, orientation: flat"), 3},
        {BOARD("shape: triangle, size: 8"), 3},
        {BOARD("shape: rhombus, size: 6x9"), 2},
        {BOARD("shape: square, size: 7, shading: chequered"), 4},
        {BOARD("shape: square, size: 8, shading: chequered"), 2},
        {BOARD("shape: square, size: 8, regions: {home: a1}"), 0},
        {BOARD("shape: square, size: 8, cut: b2"), 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) table = table_open(cases[i].template);
        g_autoptr(Sectors) sectors =
            sectors_find(table->game->board, table->edition->looks, sizeof(CellLook));
        assert_int_equal(sectors ? sectors->count : 0, cases[i].sectors);
    }
}

/* Of the strokes of this width, wherever they are placed. */
static double stroke_length(const Figure *figure, double width) {
    double length = 0;
    for (guint i = 0; i < figure->shapes->len; i++) {
        const Shape *shape = &g_array_index(figure->shapes, Shape, i);
        g_autoptr(GArray) segments = shape->path && shape->ink.stroke && shape->ink.width == width
                                         ? path_segments(shape->path)
                                         : NULL;
        for (guint j = 0; segments && j < segments->len; j++) {
            Segment segment = g_array_index(segments, Segment, j);
            length += point_length(point_subtract(segment.to, segment.from));
        }
        length += shape->figure ? stroke_length(shape->figure, width) : 0;
    }
    return length;
}

static void each_shared_side_is_drawn_once(void **state) {
    /* A hexagon of side n has 9n² - 15n + 6 inner sides, and a square 2n(n - 1). */
    g_autoptr(Table) hexagon = table_open("blank-hexagon", "size: 20");
    g_autoptr(Figure) hexagons = draw_board(&(BoardView){.edition = hexagon->edition}, 2, *state);
    assert_mm(stroke_length(hexagons, board_line_width(2)), 3306 * 2 / sqrt(3));
    g_autoptr(Table) square = table_open("blank-square", "size: 40");
    g_autoptr(Figure) squares = draw_board(&(BoardView){.edition = square->edition}, 2, *state);
    assert_mm(stroke_length(squares, board_line_width(2)), 3120 * 2);
}

static void every_cell_of_a_pdf_has_its_rings_colour(G_GNUC_UNUSED void **state) {
    cli_succeed("board agon --size 20 --cell 4mm --paper fit --bare --setup no -o a.pdf");
    pdf_assert_sound("a.pdf");
    g_autoptr(Picture) picture = picture_of_pdf("a.pdf", 1, 5);
    Colour by_parity[2] = {0};
    for (int row = -19; row <= 19; row++) {
        for (int along = MAX(-19, -19 - row); along <= MIN(19, 19 - row); along++) {
            int ring = MAX(MAX(ABS(row), ABS(along)), ABS(row + along));
            Colour found = picture_at(picture, picture->width / 2 + 20 * along + 10 * row,
                                      (int)lround(picture->height / 2.0 + 10 * sqrt(3) * row));
            Colour *expected = &by_parity[ring % 2];
            *expected = *expected ? *expected : found;
            assert_true(ring == 0 || found == *expected);
        }
    }
    assert_int_not_equal(by_parity[0], by_parity[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_has_as_many_sectors_as_turns_leave_it_alike),
        cmocka_unit_test(each_shared_side_is_drawn_once),
        cli_test(every_cell_of_a_pdf_has_its_rings_colour),
    };
    return cmocka_run_group_tests(tests, palette_set_up, palette_tear_down);
}
