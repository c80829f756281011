/* A poster's counters. All sides share one grid, and tiles, which are larger, have another. */
#include "typeset/counter_batch.h"
#include "typeset/poster_parts.h"

#define OVERRUN 1.0 /* of the guides, past the grid */

typedef struct {
    CounterForm form;
    gint64 count;
    gint64 along, deep; /* how many lie along the edge, and how many such lines there are */
    double depth;
} GridPlan;

static GridPlan plan_grid(const PosterFrame *frame, const CounterSpec *spec, bool tiles,
                          double length) {
    const Game *game = spec->edition->game;
    GridPlan plan = {.form = batch_form(spec, tiles)};
    for (int i = 0; i < game->piece_count; i++) {
        if ((spec->edition->piece_looks[i].form == FORM_TILE) == tiles)
            plan.count += game->pieces[i].count + spec->spares;
    }
    Size each = plan.form.size;
    gint64 most =
        (gint64)((length - 2 * OVERRUN) / (frame->strip_at_side ? each.height : each.width));
    if (plan.count == 0 || most < 1) {
        plan.depth = plan.count == 0 ? 0 : INFINITY;
        return plan;
    }
    plan.deep = (plan.count + most - 1) / most;
    plan.along = (plan.count + plan.deep - 1) / plan.deep;
    plan.depth =
        (double)plan.deep * (frame->strip_at_side ? each.width : each.height) + 2 * OVERRUN;
    return plan;
}

double poster_strip_depth(const PosterFrame *frame, double cell, double length) {
    CounterSpec spec = frame->poster->counters_for(frame->poster->context, cell);
    return plan_grid(frame, &spec, false, length).depth +
           plan_grid(frame, &spec, true, length).depth;
}

static GByteArray *gather(const CounterSpec *spec, bool tiles) {
    GByteArray *all = g_byte_array_new();
    g_autoptr(GString) label = g_string_new("");
    int sides = spec->edition->game->side_count;
    for (int side = 0; side <= sides; side++) {
        g_autoptr(GByteArray) pieces =
            batch_gather(spec, (Batch){side < sides ? side : NO_SIDE, tiles}, NULL, label);
        g_byte_array_append(all, pieces->data, pieces->len);
    }
    return all;
}

Figure *poster_set_strip(const PosterFrame *frame, double cell, double length) {
    CounterSpec spec = frame->poster->counters_for(frame->poster->context, cell);
    Figure *figure =
        figure_new(frame->strip_at_side ? (Box){0, 0, 0, length} : (Box){0, 0, length, 0});
    double *depth = frame->strip_at_side ? &figure->box.right : &figure->box.bottom;
    for (int tiles = 0; tiles <= 1; tiles++) {
        GridPlan plan = plan_grid(frame, &spec, tiles, length);
        if (plan.count == 0)
            continue;
        g_autoptr(GByteArray) pieces = gather(&spec, tiles);
        Figure *grid = counters_set_grid(&spec, &plan.form, pieces,
                                         (int)(frame->strip_at_side ? plan.deep : plan.along),
                                         OVERRUN, frame->palette);
        figure_place_centred(figure, grid,
                             frame->strip_at_side ? (Box){*depth, 0, *depth + plan.depth, length}
                                                  : (Box){0, *depth, length, *depth + plan.depth});
        *depth += plan.depth;
    }
    return figure;
}
