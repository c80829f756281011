/* Steps that are not straight: arcs, and lines with a bend. Lengths are in pitches (board.h).
 *
 * They have directions of their own, whose headings are zero. Arcs of one circle that meet share a
 * direction, so they make a line along which pieces can slide or jump. No other line continues into
 * a curve. The board must not be curved. Call board_recompute() after the last. */
#pragma once

#include "base/path.h"
#include "geometry/board.h"

typedef enum {
    CURVE_ADDED,
    CURVE_OFF_CIRCLE, /* its ends are not equally far from the pivot */
    CURVE_ALONE,      /* it is a whole circle through only one cell */
    CURVE_TOO_MANY,   /* it would pass LIMIT_DIRECTIONS or LIMIT_LINKS */
} CurveResult;

/* Adds an arc clockwise round `pivot`, with a step between each pair of cells along it. From a cell
 * to itself, it is a whole circle. */
CurveResult board_add_arc(Board *board, Link ends, Point pivot);

/* Joins two different cells by a line that bends at `pivot`, which is neither's centre. */
CurveResult board_add_bend(Board *board, Link link, Point pivot);

/* The point `share` of the way along a curve. A bend is at one half. */
Point curve_at(const Board *board, const Curve *curve, double share);

/* Adds a curve to a path, `gap` short of each centre, scaled by `pitch`. */
Path *curve_add(Path *path, const Board *board, const Curve *curve, double gap, double pitch);
