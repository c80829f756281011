/* A user's picture, to print in a text, or behind or round a board: PNG, JPEG or SVG, recognised by
 * its content.
 *
 * The libraries that decode it are opened only here, since linking them would slow every run. An
 * SVG stays vector, and may refer to no other file or address. */
#pragma once

#include <cairo.h>

#include "base/plane.h"
#include "base/report.h"

typedef struct {
    Size size;        /* in pixels, or for an SVG in units of no set length */
    const char *type; /* the media type of `bytes` */
    GBytes *bytes;    /* a file that shows the picture the right way up */
    bool behind, round;
    bool has_pixels;          /* it is not an SVG */
    cairo_surface_t *surface; /* of that size */
} Artwork;

/* NULL on failure. */
Artwork *artwork_load(Phrase path, Report *report);

void artwork_free(Artwork *artwork);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Artwork, artwork_free)

/* The smallest box of the picture's own proportions that covers `box`, about the same centre. */
Box artwork_cover(const Artwork *artwork, Box box);

/* With its top left corner at the origin. */
void artwork_paint(const Artwork *artwork, cairo_t *cairo, double width);
