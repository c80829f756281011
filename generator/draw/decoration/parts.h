/* The parts of a decoration, and the inks that they share. */
#pragma once

#include "draw/decoration/decoration.h"

#define FINEST_LINE 0.12 /* mm */

typedef struct {
    const BoardPen *pen;
    const Decoration *decoration;
    const Board *board;
    Panel panel;
    Colour ground, tones[TONE_COUNT];
    bool coloured; /* the theme has tints */
    bool outlined; /* it fills nothing */
} Decorator;

/* The ink for a layer that is drawn `scale` times as large (colours.c). */
Ink decorator_ink(const Decorator *decorator, MotifLayer layer, double scale);
Decorator decorator_new(const BoardPen *pen);

/* Where a motif goes: its origin, and where its unit vectors lead. If `bend` is not 0, x then runs
 * clockwise round a circle of that radius about the board's origin, from the top, and y inward. */
typedef struct {
    Point origin, across, down;
    double bend;
} Placing;

/* Adds a motif's path, and returns `path` (motif.c). */
Path *path_add_placed(Path *path, const Path *other, Placing placing);
void draw_motif(Figure *figure, const Decorator *decorator, const Motif *motif, Placing placing);

/* Parts that may occur more than once in `figure`. A PDF then holds each only once, which makes it
 * several times quicker to write. */
typedef struct {
    Figure *figure;
    int count;
    struct {
        const Motif *motif;
        Figure *group; /* holds every copy */
    } parts[3 * MOST_CONVEX_SIDES];
} Copies;

/* Places the part that shows `motif` in `box`, about its own origin. The first time, returns a
 * figure to draw it in; after that, NULL (motif.c). */
Figure *copies_place(Copies *copies, const Motif *motif, Box box, Point at, double turn);

/* In pitches: what a board has besides its cells, such as names, edge bands and loops (panel.c). */
Path *trace_outliers(const BoardView *view);

/* The frame, with its lettering; and the rule round the outside of it (frame.c). */
void draw_frame(Figure *figure, const Decorator *decorator);
void draw_frame_edge(Figure *figure, const Decorator *decorator);

/* The ornaments, in the corners of `field` (corners.c). `mat` may be NULL. */
void draw_corners(Figure *figure, const Decorator *decorator, Box field, const Path *mat);

/* In pitches: the box round all walls, at their full size (walls.c). */
Box walls_bounds(const Decoration *decoration, const Board *board);
void draw_walls(Figure *figure, const Decorator *decorator);

/* Faint lines along `area`, which it takes (grain.c). */
void draw_grain(Figure *figure, const Decorator *decorator, Path *area, Colour under);
