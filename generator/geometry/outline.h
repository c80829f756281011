/* Traces the sides of a set of cells as a few long strokes, with each shared side once. */
#pragma once

#include "geometry/board.h"

/* Receives one stroke through `count` of the board's corners. A closed one does not repeat its
 * first corner. */
typedef void StrokeVisitor(const int32_t *corners, int count, bool closed, void *data);

typedef enum {
    OUTLINE_BOUNDARY, /* closed loops round the set and round its holes */
    OUTLINE_INNER,    /* the sides that two cells of the set share */
    OUTLINE_RIM,      /* the set's sides that are on the edge of the board */
} OutlinePart;

/* Takes time in proportion to the set, whatever the size of the board. */
void outline_trace(const Board *board, const GArray *cells, OutlinePart part, StrokeVisitor *visit,
                   void *data);
