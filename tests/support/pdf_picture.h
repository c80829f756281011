/* A page or an image in colour. */
#pragma once

#include "base/colour.h"
#include "base/plane.h"
#include "support/cli_run.h"

typedef struct {
    int width, height;
    Colour *pixels; /* row by row from the top left */
} Picture;

/* As poppler paints it, at so many pixels to the millimetre. */
Picture *picture_of_pdf(const char *path, int page, double per_mm);
Picture *picture_of_png(const char *path);
/* As librsvg paints it, on white. */
Picture *picture_of_svg(const char *path, double per_mm);

void picture_free(Picture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Picture, picture_free)

/* White beyond the edges. */
static inline Colour picture_at(const Picture *picture, int x, int y) {
    bool within = x >= 0 && y >= 0 && x < picture->width && y < picture->height;
    return within ? picture->pixels[(size_t)y * picture->width + x] : COLOUR_WHITE;
}

/* The colour so far across and down it, each from 0 to 1. */
Colour picture_sample(const Picture *picture, double across, double down);

static inline int level_of(Colour colour, Channel channel) {
    return (int)(colour >> 8 * channel & 0xFF);
}

/* Whether the colour could be that of a place within `reach` pixels of this one, allowing for the
 * blending of edges. */
bool picture_shows_near(const Picture *picture, int x, int y, int reach, Colour colour);

/* In pixels: round all that is not white. */
Box picture_ink_box(const Picture *picture);

/* The share of the picture that its ink would cover if it were all black. */
double picture_ink(const Picture *picture);
