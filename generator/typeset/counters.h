/* Pages of counters to cut out. In millimetres.
 * Counters lie in a grid whose lines run right across, so no cut removes the guide for another. */
#pragma once

#include "draw/counter.h"
#include "options/paper.h"
#include "typeset/heading.h"

/* A side that only a game with more players has. */
typedef struct {
    const Edition *edition;
    int side;
} GuestSide;

typedef struct {
    const Edition *edition;
    CounterForm form;
    int spares; /* of each kind, beyond a full set */
    Heading heading;
    Paper paper;
    double cell; /* the board's pitch, which tiles cover and household pieces must fit */
    int guest_count;
    GuestSide guests[LIMIT_SIDES];
} CounterSpec;

/* The pages. NULL, with an error at `blame`, if a counter does not fit the paper or there would be
 * too many counters or pages. */
GPtrArray *counters_set(const CounterSpec *spec, const Palette *palette, Span blame,
                        Report *report);

/* The labelled grids alone, to share a sheet with others. NULL if they need more than `room`. */
Figure *counters_set_band(const CounterSpec *spec, Size room, const Palette *palette,
                          Report *report);

/* One grid of these Pieces, whose guides run `overrun` past it. */
Figure *counters_set_grid(const CounterSpec *spec, const CounterForm *form,
                          const GByteArray *pieces, int columns, double overrun,
                          const Palette *palette);
