/* Draws a position on its board, with marks. */
#pragma once

#include "draw/board.h"
#include "read/marks.h"

typedef struct {
    BoardView view;
    const Position *position;
    const Marks *marks;
} Diagram;

Figure *draw_diagram(const Diagram *diagram, double cell, const Palette *palette);
