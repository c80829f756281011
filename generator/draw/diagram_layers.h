/* What the files that draw a diagram share. */
#pragma once

#include "draw/diagram.h"

/* What one cell holds besides the board. */
typedef struct {
    bool shown;
    bool crossed, dotted, lettered, numbered;
    Stack ghost;
} Spot;

typedef struct {
    const Diagram *diagram;
    const Edition *edition;
    const Board *board;
    const Palette *palette;
    double cell; /* the pitch, in millimetres */
    Spot *spots; /* for each cell */
    Figure *figure;
} Sketch;

static inline Point sketch_centre(const Sketch *sketch, Cell cell) {
    return point_scale(sketch->board->cells[cell].centre, sketch->cell);
}

/* Takes the path. A white halo keeps a mark readable on any cell or piece. */
void sketch_add_halo(const Sketch *sketch, Path *path, double width);

/* diagram_shade.c */
void sketch_shade(const Sketch *sketch);

/* diagram_arrows.c */
void sketch_arrows(const Sketch *sketch);

/* Letters and numbers (diagram_labels.c). */
void sketch_labels(const Sketch *sketch);

/* In pitches; it may lie under the view's extent. The turn must be shown (diagram_turn.c). */
Box diagram_turn_box(const Diagram *diagram);
void sketch_turn(const Sketch *sketch);

/* In pitches, under the view's extent; empty if no piece is shown there (diagram_unplayed.c). */
Box diagram_unplayed_box(const Diagram *diagram);
void sketch_unplayed(const Sketch *sketch);
