/* The pages of a tiled board: a map of how the sheets join, and the sheets. */
#pragma once

#include "tiling/tiles.h"
#include "typeset/board_page.h"
#include "typeset/page.h"

/* Where the board's origin lies on a tile's page. */
Point tile_origin(const TilePlan *plan, const Tile *tile);

void tile_pages_add(GArray *pages, const BoardPage *board, const TilePlan *plan, double cell,
                    const Palette *palette, Report *report);

/* tile_map.c */
Figure *tile_map_set(const BoardPage *board, const TilePlan *plan, double cell,
                     const Palette *palette);
