/* A small scale, as on a map, by which to check the size of a print.
 * Centimetres are ticked above its line and inches below. */
#pragma once

#include "draw/figure.h"

/* In millimetres. */
#define SCALE_BAR_HEIGHT 4.8

/* Five centimetres and two inches long, or as many of each as fit in `room` millimetres. */
Figure *draw_scale_bar(double room, const Palette *palette);
