/* Bands that lie along the edges of a board of cells, as at Hex. A band follows the cells on its
 * inner side and is straight on its outer one, and two that meet are mitred. It is held as one
 * strip for each side of a cell that it touches, so that any part of a board can be drawn alone.
 * Coordinates are the board's. */
#pragma once

#include "base/path.h"
#include "geometry/board.h"

typedef struct {
    Cell cell;
    int band;
    Point inner[2], outer[2]; /* in the order that the cell's sides run */
    bool ends[2];             /* the band stops there */
    bool open[2];             /* and no other is mitred to it */
} Strip;

/* The points p of a band's outer side are those with p · outward = level. */
typedef struct {
    Point outward;
    double level;
} BandLine;

typedef struct {
    GArray *lines;  /* BandLine, for each band */
    GArray *strips; /* Strip, in the order of their cells */
    Path *rim;      /* round the board with its bands */
} Bands;

/* `rows` holds, for each band, the cells along its edge in ascending order. A band has no strips if
 * none of them is on the rim. The board must not be curved. */
Bands *bands_new(const Board *board, const GPtrArray *rows);
void bands_free(Bands *bands);

/* The strips beside a cell, which lie together. `bands` may be NULL. */
const Strip *bands_beside(const Bands *bands, Cell cell, int *count);

/* Of the cell's outline and those strips. */
Box bands_cell_box(const Bands *bands, const Board *board, Cell cell);

/* Adds the strip's outline, scaled by `pitch`. It runs the same way round as a cell's. */
Path *strip_add(Path *path, const Strip *strip, double pitch);
