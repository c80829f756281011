/* A board cut into equal sectors round its centre, like a cake, along the sides of its cells. */
#pragma once

#include "geometry/board.h"

typedef struct {
    int count;      /* of sectors; each is the first, turned about `centre` */
    Point centre;   /* in pitches */
    guint8 *sector; /* for each cell; `count` for one that lies on the centre */
} Sectors;

/* The most sectors that are alike in their cells, and in `kinds`, which has `kind_bytes` for each
 * cell. NULL if no turn leaves the board as it was. */
Sectors *sectors_find(const Board *board, const void *kinds, size_t kind_bytes);
void sectors_free(Sectors *sectors);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sectors, sectors_free)
