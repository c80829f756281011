/* Every limit on input, in one place. Past one, the program refuses before it takes memory. */
#pragma once

enum {
    LIMIT_CELLS = 250000,
    LIMIT_FILE_BYTES = 8 * 1024 * 1024,
    LIMIT_NESTING = 32,
    LIMIT_PAGES = 2000,
    LIMIT_PAGE_MM = 5080, /* 14,400 points, the most that PDF viewers accept */
    LIMIT_IMAGE_SIDE = 32767,
    LIMIT_IMAGE_PIXELS = 200000000,
    LIMIT_ARTWORK_BYTES = 64 * 1024 * 1024,
    LIMIT_LINKS = 1000,
    LIMIT_OWN_POINTS = 1000,
    LIMIT_CELLS_BEYOND = 16,
    LIMIT_DIRECTIONS = 32,
    LIMIT_SIDES = 8,
    LIMIT_PIECE_KINDS = 64,
    LIMIT_DEPTH = 64,            /* plies that a count or a claim may look ahead */
    LIMIT_CHAIN_CELLS = 2000000, /* in all the chains of jumps that are listed for one position */
    LIMIT_MESSAGES = 100,        /* about one list or block */
    LIMIT_REPORTED = 2000,       /* in one run */
};

#define LIMIT_SMALLEST_CELL_MM 0.1
