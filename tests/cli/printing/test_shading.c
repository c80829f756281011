/* Agon's rings and throne can be told apart, even on a printer without colour. */
#include <math.h>
#include <stdlib.h>

#include "support/pdf_cells.h"

enum { PITCH = 15, RINGS = 5, CLEAR_DIFFERENCE = 25 };

static int ring_at(double x, double y) {
    int r = (int)lround(y / (PITCH * sqrt(3) / 2));
    int q = (int)lround(x / PITCH - r / 2.0);
    return (abs(q) + abs(r) + abs(q + r)) / 2;
}

static void rings_alternate_round_a_darker_throne(void **state G_GNUC_UNUSED) {
    cli_succeed("board agon --cell %d --paper a4 -o board.pdf", PITCH);
    g_autoptr(GArray) cells = pdf_cells("board.pdf", 1);
    assert_int_equal(cells->len, 90);
    double x = 0, y = 0;
    for (guint i = 0; i < cells->len; i++) {
        x += g_array_index(cells, Patch, i).x / cells->len;
        y += g_array_index(cells, Patch, i).y / cells->len;
    }
    int darkest[2] = {255, 255};
    int lightest[2] = {0, 0};
    for (guint i = 0; i < cells->len; i++) {
        Patch cell = g_array_index(cells, Patch, i);
        int ring = ring_at(cell.x - x, cell.y - y);
        assert_in_range(ring, 1, RINGS);
        darkest[ring % 2] = MIN(darkest[ring % 2], cell.grey);
        lightest[ring % 2] = MAX(lightest[ring % 2], cell.grey);
    }
    assert_true(MAX(darkest[0] - lightest[1], darkest[1] - lightest[0]) >= CLEAR_DIFFERENCE);

    /* Below the emblem, and inside the cell's lines. */
    g_autoptr(Rendering) rendering = pdf_render("board.pdf", 1);
    assert_true(rendering_is_dark(rendering, x, y + PITCH * 0.36));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(rings_alternate_round_a_darker_throne),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
