/* Draws a position on its board, with marks and whose turn it is. A Diagram borrows its parts. */
#pragma once

#include "document/marks.h"
#include "draw/board.h"

typedef struct {
    BoardView view;
    const Position *position;
    const Marks *marks;
    double seen_cell; /* the pitch at which it will be printed, if it is drawn at another; or 0 */
} Diagram;

/* In pitches. As wide as the view's extent; taller, if the turn is shown under it. */
Box diagram_extent(const Diagram *diagram);

/* The least pitch, in millimetres, at which its move numbers, labels and coordinates
 * are of LEGIBLE_TYPE or more. 0 if there are none (diagram_labels.c). */
double diagram_legible_cell(const Diagram *diagram, const Palette *palette);

/* `cell` is the pitch in millimetres. The new figure's box is the extent at that scale. */
Figure *draw_diagram(const Diagram *diagram, double cell, const Palette *palette);
