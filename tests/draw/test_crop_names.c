/* Coordinates round the edge of a crop. */
#include "draw/board.h"
#include "geometry/shape.h"
#include "support/drawing.h"

static GArray *labels_round(Table *table, const char *cells, GArray **crop) {
    g_autoptr(Options) options =
        options_of(table->report, WORDS(table_format(table, "crop: %s", cells)));
    g_autoptr(Marks) marks = read_marks(table, options, ask_options(table, options));
    *crop = marks ? g_array_ref(marks->crop) : cells_new();
    return board_view_labels(&(BoardView){
        table->edition, *crop, .names = board_choose_crop_names(table->edition, *crop, true)});
}

static int compare_labels(const void *a, const void *b) {
    return g_strcmp0(((const EdgeLabel *)a)->text, ((const EdgeLabel *)b)->text);
}

static void each_shape_names_the_lines_that_its_crop_shows(G_GNUC_UNUSED void **state) {
    const char *const cases[][3] = {
        {"go", "block(a17,c19)", "17 18 19 a b c"},
        {"go", "block(h9,k10)", "10 9 h j k"},
        {"reversi", "around(d4,1)", "3 4 5 c d e"},
        {"hex", "block(a1,c2)", "1 2 a b c"},
        {"abalone", "around(e5,1)", "4 5 6 d e f"},
        {"blank-hexgrid", "block(b2,c4)", "2 3 4 b c"},
        {"agon", "around(f6,1)", "e5 e6 f5 f7 g5 g6"},
        {"blank-rings", "block(a2,b4)", "a2 a4 b2 b4"},
        {"blank-rings", "block(a1,a1)", "a1"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) table = table_open(cases[i][0]);
        g_autoptr(GArray) crop = NULL;
        g_autoptr(GArray) labels = labels_round(table, cases[i][1], &crop);
        g_array_sort(labels, compare_labels);
        g_autoptr(GString) texts = g_string_new("");
        for (guint l = 0; l < labels->len; l++)
            g_string_append_printf(texts, "%s%s", l ? " " : "",
                                   g_array_index(labels, EdgeLabel, l).text);
        assert_string_equal(texts->str, cases[i][2]);
    }
}

static void a_corner_has_its_names_along_the_true_edges(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) go = table_open("go");
    g_autoptr(GArray) crop = NULL;
    g_autoptr(GArray) labels = labels_round(go, "block(a14,g19)", &crop);
    assert_int_equal(labels->len, 7 + 6);
    /* The origin is k10, so a19 is at (-9, -9). */
    for (guint i = 0; i < labels->len; i++) {
        const EdgeLabel *label = &g_array_index(labels, EdgeLabel, i);
        assert_mm(label->at.x, label->number ? -10 : label->text[0] - 'a' - 9);
        assert_mm(label->at.y, label->number ? 10 - label->number : -10);
    }
}

static void a_whole_ring_keeps_its_names_in_its_cells(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) rings = table_open("blank-rings");
    g_autoptr(GArray) crop = NULL;
    g_autoptr(GArray) labels = labels_round(rings, "rim", &crop);
    assert_int_equal(labels->len, 0);
    assert_int_equal(board_choose_crop_names(rings->edition, crop, true), NAMES_IN_CELLS);
}

static void assert_clear(const Board *board, const GArray *labels, const GArray *crop) {
    for (guint i = 0; i < labels->len; i++) {
        const EdgeLabel *label = &g_array_index(labels, EdgeLabel, i);
        for (guint other = 0; other < i; other++)
            assert_false(boxes_meet(board_label_box(label),
                                    board_label_box(&g_array_index(labels, EdgeLabel, other))));
        double nearest = INFINITY;
        for (guint c = 0; c < crop->len; c++) {
            const CellInfo *cell = &board->cells[cells_at(crop, c)];
            Point offset = point_subtract(label->at, cell->centre);
            double distance = point_length(offset);
            assert_true(distance > 0.7);
            /* On a grid a label may be far from its line's cells, but is in line with them.
             */
            if (board->shape->form == CELLS_SQUARE && cell->letter < OWN_NAME)
                distance = fabs(label->number ? offset.y : offset.x) < 0.01 ? 0 : INFINITY;
            else if (board->shape == &shape_hexgrid)
                distance = fmin(fabs(offset.x), fabs(offset.y)) < 0.51 ? 0 : INFINITY;
            if ((label->letter < 0 || label->letter == cell->letter) &&
                (label->number == 0 || label->number == cell->number))
                nearest = fmin(nearest, distance);
        }
        if (nearest >= 4)
            fail_msg("%s is far from its cells in a crop with %s", label->text,
                     board_cell_name(board, cells_at(crop, 0)));
    }
}

static void names_are_near_their_lines_and_meet_nothing(G_GNUC_UNUSED void **state) {
    const char *const *games =
        WORDS("agon", "abalone", "hex", "palanquee", "chinese-checkers", "blank-triangle", "asalto",
              "camelot", "gyges", "gadis", "blank-rings", "nine-mens-morris");
    for (; *games; games++) {
        g_autoptr(Table) table = table_open(*games);
        const Board *board = table->game->board;
        for (Cell cell = 0; cell < board->cell_count; cell += 5) {
            g_autoptr(GArray) crop = NULL;
            g_autoptr(GArray) labels = labels_round(
                table, table_format(table, "around(%s,1)", board_cell_name(board, cell)), &crop);
            assert_true(labels->len > 0 || board->curved);
            assert_clear(board, labels, crop);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_shape_names_the_lines_that_its_crop_shows),
        cmocka_unit_test(a_corner_has_its_names_along_the_true_edges),
        cmocka_unit_test(a_whole_ring_keeps_its_names_in_its_cells),
        cmocka_unit_test(names_are_near_their_lines_and_meet_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
