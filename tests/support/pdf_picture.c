#include "support/pdf_picture.h"

#include <cairo.h>
#include <stdio.h>
#include <string.h>

#include "support/cli_assert.h"

enum { LEVEL_TOLERANCE = 16 };

static Picture *picture_new(int width, int height) {
    Picture *picture = g_new(Picture, 1);
    *picture = (Picture){width, height, g_new0(Colour, (size_t)width * height)};
    return picture;
}

void picture_free(Picture *picture) {
    g_free(picture->pixels);
    g_free(picture);
}

Picture *picture_of_pdf(const char *path, int page, double per_mm) {
    g_free(cli_tool("pdftoppm -singlefile -r %g -f %d '%s' rendering", 25.4 * per_mm, page, path));
    g_autofree char *file = cli_read_file("rendering.ppm");
    assert_int_equal(remove("rendering.ppm"), 0);
    assert_true(g_str_has_prefix(file, "P6\n"));
    char *at = file + strlen("P6\n");
    int width = (int)g_ascii_strtoll(at, &at, 10);
    Picture *picture = picture_new(width, (int)g_ascii_strtoll(at, &at, 10));
    const guchar *in = (const guchar *)at + strlen("\n255\n");
    for (size_t i = 0; i < (size_t)width * picture->height; i++, in += 3)
        picture->pixels[i] = 0xFF000000U | in[0] << 16 | in[1] << 8 | in[2];
    return picture;
}

Picture *picture_of_png(const char *path) {
    cairo_surface_t *image = cairo_image_surface_create_from_png(path);
    assert_int_equal(cairo_surface_status(image), CAIRO_STATUS_SUCCESS);
    Picture *picture =
        picture_new(cairo_image_surface_get_width(image), cairo_image_surface_get_height(image));
    memcpy(picture->pixels, cairo_image_surface_get_data(image),
           sizeof(Colour) * picture->width * picture->height);
    cairo_surface_destroy(image);
    return picture;
}

Picture *picture_of_svg(const char *path, double per_mm) {
    g_free(cli_tool("rsvg-convert -b white -d %g -p %g -o rendering.png '%s'", 25.4 * per_mm,
                    25.4 * per_mm, path));
    return picture_of_png("rendering.png");
}

Colour picture_sample(const Picture *picture, double across, double down) {
    return picture_at(picture, (int)(across * picture->width), (int)(down * picture->height));
}

bool picture_shows_near(const Picture *picture, int x, int y, int reach, Colour colour) {
    if (picture_at(picture, x, y) == colour)
        return true;
    for (Channel channel = CHANNEL_BLUE; channel <= CHANNEL_RED; channel++) {
        int least = 255, most = 0;
        for (int row = y - reach; row <= y + reach; row++) {
            for (int column = x - reach; column <= x + reach; column++) {
                int level = level_of(picture_at(picture, column, row), channel);
                least = MIN(least, level);
                most = MAX(most, level);
            }
        }
        /* A fine line is darker or paler as it falls on the pixels. */
        int slack = LEVEL_TOLERANCE + (most - least);
        if (level_of(colour, channel) < least - slack || level_of(colour, channel) > most + slack)
            return false;
    }
    return true;
}

Box picture_ink_box(const Picture *picture) {
    int left = picture->width, top = picture->height, right = 0, bottom = 0;
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            if (picture_at(picture, x, y) == COLOUR_WHITE)
                continue;
            left = MIN(left, x);
            top = MIN(top, y);
            right = MAX(right, x + 1);
            bottom = y + 1;
        }
    }
    return (Box){left, top, right, bottom};
}

double picture_ink(const Picture *picture) {
    size_t count = (size_t)picture->width * picture->height;
    double ink = 0;
    for (size_t i = 0; i < count; i++) {
        for (Channel channel = CHANNEL_BLUE; channel <= CHANNEL_RED; channel++)
            ink += 255 - level_of(picture->pixels[i], channel);
    }
    return ink / (3 * 255.0 * (double)count);
}
