/* The title at the head of a page, the same on rules, board and pieces. In millimetres. */
#pragma once

#include "draw/figure.h"

typedef struct {
    const char *title;    /* NULL: the page is bare, with no title, scale or footer */
    const char *subtitle; /* or NULL */
} Heading;

/* Centred in `width`. A long title is set smaller than `size`, and then on several lines. */
Figure *heading_set(Heading heading, double width, double size, const Palette *palette);

/* The head of a page of pieces: the title, an ornament and a paragraph of advice. */
Figure *heading_set_with_advice(Heading heading, const char *advice, double width,
                                const Palette *palette);

/* A thin rule with a lozenge in the middle. */
Figure *heading_ornament(double width, const Palette *palette);
