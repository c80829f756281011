/* Divides a board with rotational symmetry into equal sectors, along the sides of its cells. */
#pragma once

#include "geometry/board.h"

typedef struct {
    int count;      /* each sector is the first one, rotated about `centre` */
    Point centre;   /* in pitches */
    guint8 *sector; /* for each cell; `count` for one that lies on the centre */
} Sectors;

/* Finds the largest number of identical sectors. `kinds` holds `kind_bytes` for each cell, which
 * must match too. NULL if the board has no rotational symmetry. */
Sectors *sectors_find(const Board *board, const void *kinds, size_t kind_bytes);
void sectors_free(Sectors *sectors);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sectors, sectors_free)
