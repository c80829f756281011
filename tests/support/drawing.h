/* A palette to draw with, and a figure flattened into what it puts where. */
#pragma once

#include "draw/figure.h"
#include "support/games.h"

/* A shape with its place on the outermost figure, in millimetres. */
typedef struct {
    const Shape *shape;
    Box box; /* of a path's points, or of a text from its baseline up one em */
} Placed;

/* cmocka group set-up and tear-down: each test's state is a `const Palette *`. */
int palette_set_up(void **state);
int palette_tear_down(void **state);
Report *palette_report(void);

/* A GArray of Placed: every path that has points, and every text, in painting order. */
GArray *flatten(const Figure *figure);
#define placed_at(placed, i) (&g_array_index(placed, Placed, i))

/* The texts of a figure, joined by "|". Caller frees. */
char *texts_of(const Figure *figure);

#define assert_mm(actual, expected) assert_true(fabs((actual) - (expected)) < 0.01)
