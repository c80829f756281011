/* The rulers by which a reader checks the printer, measured on the rendered page. */
#include "support/cli_assert.h"
#include "support/pdf_render.h"

/* In millimetres. */
static const double PIXEL = 1.0 / PIXELS_PER_MM;
static const double SHORTEST_ARM = 30;

/* Only the board's own lines are as wide and as tall, and they take more ink. */
static Patch find_rulers(const Rendering *rendering) {
    g_autoptr(GArray) patches = rendering_patches(rendering, PATCHES_DARK);
    Patch lightest = {.area = G_MAXDOUBLE};
    int large = 0;
    for (guint i = 0; i < patches->len; i++) {
        Patch patch = g_array_index(patches, Patch, i);
        if (MIN(patch.right - patch.left, patch.bottom - patch.top) < SHORTEST_ARM)
            continue;
        large++;
        if (patch.area < lightest.area)
            lightest = patch;
    }
    assert_int_equal(large, 2);
    return lightest;
}

/* Walks the L's outer edge, which only the ticks of whole centimetres reach. Each must be true to
 * a pixel and a half, counted from the first. */
static void assert_centimetres(const Rendering *rendering, Patch rulers, bool upright) {
    double length = upright ? rulers.bottom - rulers.top : rulers.right - rulers.left;
    double first = 0;
    int ticks = 0;
    bool was_dark = false;
    for (int step = 0; step * PIXEL < length; step++) {
        double along = (step + 0.5) * PIXEL;
        bool dark =
            upright ? rendering_is_dark(rendering, rulers.left + 3 * PIXEL, rulers.bottom - along)
                    : rendering_is_dark(rendering, rulers.left + along, rulers.bottom - 3 * PIXEL);
        if (dark && !was_dark) {
            first = ticks == 0 ? along : first;
            assert_near(along - first, 10 * ticks, 1.5 * PIXEL);
            ticks++;
        }
        was_dark = dark;
    }
    assert_true(10 * (ticks - 1) >= SHORTEST_ARM);
}

static void both_rulers_are_true_on_any_sheet(void **state G_GNUC_UNUSED) {
    static const char *const boards[] = {"agon --paper a4", "agon --paper letter --cell 12",
                                         "agon --paper fit --cell 25", "blank-square --paper a3",
                                         NULL};
    for (const char *const *board = boards; *board; board++) {
        cli_succeed("board %s -o board.pdf", *board);
        g_autoptr(Rendering) rendering = pdf_render("board.pdf", 1);
        Patch rulers = find_rulers(rendering);
        assert_centimetres(rendering, rulers, false);
        assert_centimetres(rendering, rulers, true);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(both_rulers_are_true_on_any_sheet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
