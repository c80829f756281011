/* A board whose points the template names and places. It has no lines until board_link(). */
#pragma once

#include "geometry/board.h"

typedef struct {
    const char *name; /* must fit in CELL_NAME_BYTES; it is copied */
    Point at;         /* in any unit: scaled so that the closest two are one pitch apart */
} OwnPoint;

/* The board's origin and its pitch, in the points' own unit. */
typedef struct {
    Point middle;
    double pitch;
} OwnScale;

static inline Point own_scale_apply(OwnScale scale, Point at) {
    return point_scale(point_subtract(at, scale.middle), 1 / scale.pitch);
}

/* Needs at least one point, and no two with the same name or position. Points at the same distance
 * from the centroid form a ring. */
Board *board_of_points(const OwnPoint *points, int count, BoardStyle style, OwnScale *scale);

/* Puts each point's name beside it, away from its lines. Call it after adding the lines. */
void board_label_points(Board *board);
