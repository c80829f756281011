/* A board of points that a designer names and places. It has no lines until they are linked. */
#pragma once

#include "geometry/board.h"

typedef struct {
    const char *name; /* it fits a cell's, and is copied */
    Point at;         /* in any unit: the nearest two come to be a pitch apart */
} OwnPoint;

/* There must be at least one, and no two with one name or place. A ring is the points that are
 * equally far from the middle of them all. */
Board *board_of_points(const OwnPoint *points, int count, BoardStyle style);

/* Once its lines are there: puts each point's name beside it, clear of them. */
void board_label_points(Board *board);
