/* One side of one sheet with all that a game needs. In millimetres.
 *
 * A frame holds the title, the board and the short rules. On a sideways sheet the rules stand on
 * both sides of the board, as on an old print; on an upright one they are under it, as on a
 * magazine's back cover. The counters lie outside the frame, so that cutting them off spares it. */
#pragma once

#include "typeset/article.h"
#include "typeset/board_page.h"
#include "typeset/counters.h"

typedef enum { STRIP_NEVER, STRIP_IF_ROOM, STRIP_ALWAYS } StripWish;

typedef struct {
    BoardPage page;
    const Article *article; /* the whole text, from which the short rules are taken */
    bool may_turn;          /* the sheet may lie either way */
    double cell;            /* the board's pitch; 0 for as large as there is room for */

    StripWish strip;
    CounterSpec (*counters_for)(const void *context, double cell);
    const void *context;
} Poster;

typedef struct {
    Figure *page; /* the caller's; NULL if the poster does not fit */
    double cell;  /* if it does not, the largest pitch that would, or 0 */
    bool has_counters;
    bool crowded; /* the text has left the board much smaller than the sheet allows */
    bool legible; /* none of its type is under 6 points */
} PosterSheet;

PosterSheet poster_set(const Poster *poster, const Palette *palette, Report *report);
