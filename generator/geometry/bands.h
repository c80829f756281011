/* Coloured bands along the edges of a board of cells, as in Hex. A band's inner side follows the
 * cells and its outer side is straight. Two bands that meet are mitred. A band is stored as one
 * strip for each cell side that it touches, so that any part of a board can be drawn alone.
 * Beside points or holes a band is a straight bar on the plate, with one strip for each of them.
 * Coordinates are the board's, in pitches. */
#pragma once

#include "base/path.h"
#include "geometry/board.h"

typedef struct {
    Cell cell;
    int band;
    Point inner[2], outer[2]; /* in the order that the cell's sides run */
    bool ends[2];             /* the band stops at this end of the strip */
    bool open[2];             /* it stops there, and is not mitred to another band */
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
 * none of them is on the rim. The board must not be curved. Its plate may be widened. */
Bands *bands_new(Board *board, const GPtrArray *rows);
void bands_free(Bands *bands);

/* The `*count` strips beside a cell, borrowed from `bands`, which may be NULL. */
const Strip *bands_beside(const Bands *bands, Cell cell, int *count);

/* The bounding box of the cell's outline and its strips. */
Box bands_cell_box(const Bands *bands, const Board *board, Cell cell);

/* Adds the strip's outline, scaled by `pitch`. It runs the same way round as a cell's. */
Path *strip_add(Path *path, const Strip *strip, double pitch);
