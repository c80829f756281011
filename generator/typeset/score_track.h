/* The page for scoring a match: a card with a track for each side and the table of scores, and
 * below it a marker for each side to cut out. In millimetres. */
#pragma once

#include "options/paper.h"
#include "template/edition.h"
#include "typeset/heading.h"

typedef struct {
    const Edition *edition;
    Match match; /* it has passed match_adjust(), and has a target */
    Heading heading;
    Paper paper;
} ScoreTrack;

/* One page. NULL, and an error, if the tracks would be too small to use. */
Figure *score_track_set(const ScoreTrack *track, const Palette *palette, Report *report);
