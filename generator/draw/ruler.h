/* Two rulers at a right angle, to check a print's scale on both axes.
 * Centimetres are on the outside of the corner and inches on the inside. */
#pragma once

#include "draw/figure.h"

/* The room that the ticks and figures take on each side of an arm, in millimetres. */
#define RULER_REACH 5.5

/* The corner is at the bottom left, at the figure's origin. */
Figure *draw_rulers(int across_mm, int up_mm, const Palette *palette);
