/* The drawings that decorate a board, from templates/ornaments/ and templates/frames/.
 *
 * Each file is an SVG of <symbol>s, which hold <path>s in absolute M, L, C and Z. Four greys stand
 * for the board's colours: #000 its lines, #555 `ornament`, #aaa `trim` and #fff its light cells.
 * An ornament has one symbol: a `figure`, which stands upright and faces right, or a `corner`,
 * drawn for the top left. A frame has a `run`, which repeats, and may have an `end` that closes it
 * on the left and a `corner`. These are 100 high, with the outside of the frame at the top. A
 * path of the class `ground` is left out in black ink, and one of the class `stretched` is drawn
 * once along a straight run. */
#pragma once

#include "base/path.h"
#include "base/report.h"

typedef enum { TONE_NONE, TONE_LINE, TONE_ORNAMENT, TONE_TRIM, TONE_LIGHT, TONE_COUNT } Tone;

typedef struct {
    Path *path;
    Tone fill, stroke;
    double width;
    bool ground, stretched;
} MotifLayer;

/* One symbol, scaled so that 100 in the file is 1. Its top left corner is the origin. */
typedef struct {
    Size size;
    GArray *layers; /* MotifLayer, bottom first; NULL if the file has no such symbol */
} Motif;

typedef struct {
    Motif figure, corner, run, end;
} Ornament;

/* NULL for "none" or an absent name, and, with an error, for an unknown one. Any emblem will do as
 * an ornament. */
Ornament *ornament_read(Phrase name, Report *report);
Ornament *ornament_read_frame(Phrase name, Report *report);
void ornament_free(Ornament *ornament);
