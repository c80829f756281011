/* What the files that draw a diagram share. */
#pragma once

#include "draw/diagram.h"

/* What one cell holds besides the board. */
typedef struct {
    bool shown;
    bool crossed, dotted, lettered, numbered;
    Stack ghost;
} CellMarks;

typedef struct {
    const Diagram *diagram;
    const Edition *edition;
    const Board *board;
    const Palette *palette;
    double cell;           /* the pitch, in millimetres */
    CellMarks *cell_marks; /* for each cell */
    Figure *figure;
} DiagramPen;

static inline Point diagram_centre(const DiagramPen *pen, Cell cell) {
    return point_scale(pen->board->cells[cell].centre, pen->cell);
}

/* Takes the path. A white halo keeps a mark readable on any cell or piece. */
void diagram_add_halo(const DiagramPen *pen, Path *path, double width);

/* diagram_shade.c */
void diagram_draw_shade(const DiagramPen *pen);

/* diagram_arrows.c */
void diagram_draw_arrows(const DiagramPen *pen);

/* Letters and numbers (diagram_labels.c). */
void diagram_draw_labels(const DiagramPen *pen);

/* In pitches; it may lie under the view's extent. The turn must be shown (diagram_turn.c). */
Box diagram_turn_box(const Diagram *diagram);
void diagram_draw_turn(const DiagramPen *pen);

/* In pitches, under the view's extent; empty if no piece is shown there (diagram_unplayed.c). */
Box diagram_unplayed_box(const Diagram *diagram);
void diagram_draw_unplayed(const DiagramPen *pen);
