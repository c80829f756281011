/* The scale by which a reader checks the printer, measured on the rendered page. */
#include "support/cli_assert.h"
#include "support/pdf_render.h"

/* In millimetres. */
static const double PIXEL = 1.0 / PIXELS_PER_MM;

/* No other mark on the page is so long and so low. */
static Patch find_scale(const Rendering *rendering) {
    g_autoptr(GArray) patches = rendering_patches(rendering, PATCHES_DARK);
    Patch scale = {0};
    int found = 0;
    for (guint i = 0; i < patches->len; i++) {
        Patch patch = g_array_index(patches, Patch, i);
        double width = patch.right - patch.left;
        double height = patch.bottom - patch.top;
        if (width > 39 && width < 52 && height > 2.3 && height < 3) {
            scale = patch;
            found++;
        }
    }
    assert_int_equal(found, 1);
    return scale;
}

/* Each tick must be true to a pixel and a half, counted from the first. */
static void assert_ticks(const Rendering *rendering, Patch scale, double y, double unit) {
    for (int tick = 0; scale.left + tick * unit < scale.right; tick++) {
        double x = scale.left + tick * unit + PIXEL / 2;
        assert_true(rendering_is_dark(rendering, x - PIXEL, y) ||
                    rendering_is_dark(rendering, x, y) ||
                    rendering_is_dark(rendering, x + PIXEL, y));
        assert_false(rendering_is_dark(rendering, x + 4 * PIXEL, y));
    }
}

static void the_scale_is_true_on_any_sheet(void **state G_GNUC_UNUSED) {
    static const char *const commands[] = {"board agon --paper a4",
                                           "board agon --paper letter --cell 12",
                                           "board agon --paper fit --cell 25",
                                           "board blank-square --paper a3",
                                           "poster agon --paper a4",
                                           NULL};
    for (const char *const *command = commands; *command; command++) {
        cli_succeed("%s -o page.pdf", *command);
        g_autoptr(Rendering) rendering = pdf_render("page.pdf", 1);
        Patch scale = find_scale(rendering);
        assert_ticks(rendering, scale, scale.top + 3 * PIXEL, 10);
        assert_ticks(rendering, scale, scale.bottom - 3 * PIXEL, 25.4);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(the_scale_is_true_on_any_sheet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
