/* Paints a figure with cairo. The context's unit must be the millimetre. */
#pragma once

#include <cairo.h>

#include "draw/figure.h"

void paint_figure(cairo_t *cairo, const Figure *figure);
