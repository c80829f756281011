#include "support/pdf_render.h"

#include <math.h>
#include <string.h>

#include "support/cli_assert.h"

/* Lines and text are darker than the first; a cell's tint lies between the two. */
enum { DARKEST_LIGHT = 128, DARKEST_PAPER = 250 };

Rendering *pdf_render(const char *path, int page) {
    g_free(cli_tool("pdftoppm -gray -singlefile -r %d -f %d '%s' rendering",
                    PIXELS_PER_MM * 254 / 10, page, path));
    g_autofree char *file = cli_read_file("rendering.pgm");
    assert_true(g_str_has_prefix(file, "P5\n"));
    char *at = file + strlen("P5\n");
    Rendering *rendering = g_new(Rendering, 1);
    rendering->width = (int)g_ascii_strtoll(at, &at, 10);
    rendering->height = (int)g_ascii_strtoll(at, &at, 10);
    assert_true(g_str_has_prefix(at, "\n255\n"));
    rendering->grey =
        g_memdup2(at + strlen("\n255\n"), (gsize)rendering->width * rendering->height);
    return rendering;
}

void rendering_free(Rendering *rendering) {
    g_free(rendering->grey);
    g_free(rendering);
}

typedef struct {
    const Rendering *rendering;
    bool *unclaimed; /* by pixel: of the wanted shade, and in no patch yet */
    int *queue;
    int queued;
} Flood;

static void claim(Flood *flood, int x, int y) {
    int width = flood->rendering->width;
    if (x < 0 || y < 0 || x >= width || y >= flood->rendering->height ||
        !flood->unclaimed[y * width + x])
        return;
    flood->unclaimed[y * width + x] = false;
    flood->queue[flood->queued++] = y * width + x;
}

static Patch flood_from(Flood *flood, int start) {
    const Rendering *rendering = flood->rendering;
    int left = rendering->width, top = rendering->height, right = 0, bottom = 0;
    double sum_x = 0, sum_y = 0, sum_grey = 0;
    flood->queued = 0;
    claim(flood, start % rendering->width, start / rendering->width);
    for (int i = 0; i < flood->queued; i++) {
        int x = flood->queue[i] % rendering->width;
        int y = flood->queue[i] / rendering->width;
        sum_x += x + 0.5;
        sum_y += y + 0.5;
        sum_grey += rendering->grey[flood->queue[i]];
        left = MIN(left, x);
        top = MIN(top, y);
        right = MAX(right, x + 1);
        bottom = MAX(bottom, y + 1);
        claim(flood, x - 1, y);
        claim(flood, x + 1, y);
        claim(flood, x, y - 1);
        claim(flood, x, y + 1);
    }
    double count = flood->queued;
    double mm = 1.0 / PIXELS_PER_MM;
    return (Patch){.x = sum_x / count * mm,
                   .y = sum_y / count * mm,
                   .left = left * mm,
                   .top = top * mm,
                   .right = right * mm,
                   .bottom = bottom * mm,
                   .area = count * mm * mm,
                   .grey = (int)lround(sum_grey / count)};
}

GArray *rendering_patches(const Rendering *rendering, PatchShade shade) {
    int pixels = rendering->width * rendering->height;
    g_autofree bool *unclaimed = g_new0(bool, pixels);
    g_autofree int *queue = g_new(int, pixels);
    for (int i = 0; i < pixels; i++)
        unclaimed[i] = (rendering->grey[i] >= DARKEST_LIGHT) == (shade == PATCHES_LIGHT);
    Flood flood = {rendering, unclaimed, queue, 0};
    GArray *patches = g_array_new(FALSE, FALSE, sizeof(Patch));
    for (int i = 0; i < pixels; i++) {
        if (unclaimed[i]) {
            Patch patch = flood_from(&flood, i);
            g_array_append_val(patches, patch);
        }
    }
    return patches;
}

bool rendering_is_dark(const Rendering *rendering, double x, double y) {
    int column = (int)(x * PIXELS_PER_MM);
    int row = (int)(y * PIXELS_PER_MM);
    assert_in_range(column, 0, rendering->width - 1);
    assert_in_range(row, 0, rendering->height - 1);
    return rendering->grey[row * rendering->width + column] < DARKEST_LIGHT;
}

double rendering_margin(const Rendering *rendering) {
    int least = G_MAXINT;
    for (int y = 0; y < rendering->height; y++) {
        int to_top_or_bottom = MIN(y, rendering->height - 1 - y);
        for (int x = 0; x < rendering->width; x++) {
            if (rendering->grey[y * rendering->width + x] >= DARKEST_PAPER)
                continue;
            int to_side = MIN(x, rendering->width - 1 - x);
            least = MIN(least, MIN(to_side, to_top_or_bottom));
        }
    }
    if (least == G_MAXINT)
        fail_msg("the %d by %d pixel page is blank", rendering->width, rendering->height);
    return (double)least / PIXELS_PER_MM;
}
