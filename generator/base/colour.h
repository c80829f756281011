/* Colours, in sRGB. */
#pragma once

#include <glib.h>

/* 0xAARRGGBB. NO_COLOUR paints nothing. */
typedef guint32 Colour;
#define NO_COLOUR 0U
#define COLOUR_WHITE 0xFFFFFFFFU

typedef enum { CHANNEL_BLUE, CHANNEL_GREEN, CHANNEL_RED, CHANNEL_ALPHA } Channel;

/* From 0 to 1. */
static inline double colour_channel(Colour colour, Channel channel) {
    return (colour >> 8 * channel & 0xFF) / 255.0;
}

/* CIE L*, from 0 for black to 100 for white, which bare paper is too. */
double colour_lightness(Colour colour);

/* Half-way between two, where NO_COLOUR is bare paper. */
Colour colour_blend(Colour a, Colour b);

/* The colour as a veil that hides `opacity` of what is under it. */
Colour colour_with_opacity(Colour colour, double opacity);
