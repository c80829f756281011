/* The size of a game's board, which board, pieces and kit share, and the sheets that it takes. */
#pragma once

#include "jobs/shared/print_job.h"
#include "tiling/tiles.h"
#include "typeset/board_page.h"

typedef struct {
    const PrintJob *job;
    BoardPage page;
    double cell;      /* the pitch, in millimetres */
    double one_sheet; /* the largest pitch that fits one sheet with the title; NAN until needed */
    Tiler *tiler;     /* once needed */
} Sizing;

/* The board as the options ask for it. */
BoardPage sizing_describe_page(const PrintJob *job);

/* NULL, and an error, if the options give no size. */
Sizing *sizing_new(const PrintJob *job);
void sizing_free(Sizing *sizing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sizing, sizing_free)

/* Fills in how the board goes on paper, or reports why it cannot. */
bool sizing_plan(Sizing *sizing, BoardSheets *sheets);

/* Whether the counters are narrower than the game asks, with no size given and in a format that
 * could take more sheets. */
bool sizing_is_cramped(const Sizing *sizing);
void sizing_warn_if_cramped(const Sizing *sizing);
