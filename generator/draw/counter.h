/* One piece as it is printed to be cut out, on a rectangle of paper. In millimetres. */
#pragma once

#include "draw/piece.h"

/* A fold-over counter is two-sided. Folding keeps its faces in line, where printing on both sides
 * of a sheet can be millimetres out. */
typedef enum { COUNTER_FLAT, COUNTER_FOLD_OVER, COUNTER_STANDING } CounterStyle;

enum { COUNTER_MOST_FOLDS = 3 };

typedef struct {
    CounterStyle style;
    double diameter; /* of the circle that the finished piece covers */
    double bleed;
    Size size; /* of its rectangle */
    int fold_count;
    double folds[COUNTER_MOST_FOLDS]; /* below the rectangle's top */
} CounterForm;

CounterForm counter_form(CounterStyle style, double diameter, double bleed);

/* Of the finished piece, seen from the front. */
static inline double counter_width(const CounterForm *form) {
    return form->style == COUNTER_STANDING ? form->size.width : form->diameter;
}

/* `corner` is the top left of its rectangle. */
void draw_counter(Figure *figure, const Edition *edition, Piece piece, const CounterForm *form,
                  Point corner, const Palette *palette);
