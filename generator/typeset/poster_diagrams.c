/* Keeps the type of a poster's small diagrams legible. */
#include "document/short_rules.h"
#include "typeset/poster_parts.h"

#define SMALLEST_CELL 2.7 /* no diagram that fits its column is drawn smaller */

/* More than any sheet holds, so that a huge text is not drawn only to be refused. */
enum { MOST_MEASURED = 100, MOST_TRIES = 3 };

double poster_smallest_type(const Figure *figure) {
    double smallest = INFINITY;
    for (guint i = 0; i < figure->shapes->len; i++) {
        const Shape *shape = &g_array_index(figure->shapes, Shape, i);
        if (shape->text || shape->figure)
            smallest =
                fmin(smallest, shape->text ? shape->size : poster_smallest_type(shape->figure));
    }
    return smallest;
}

/* 0 if any size will do. */
static double legible_cell(const Diagram *diagram, const Palette *palette) {
    double cell = SMALLEST_CELL;
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        g_autoptr(Figure) drawn = draw_diagram(diagram, cell, palette);
        double smallest = poster_smallest_type(drawn);
        if (smallest >= LEGIBLE_TYPE - 1e-6)
            return tries > 0 ? cell : 0;
        cell *= LEGIBLE_TYPE / smallest;
    }
    return cell;
}

GArray *poster_adapt_illustrations(const Poster *poster, GPtrArray *owned, const Palette *palette) {
    const GArray *all = poster->article->illustrations;
    g_autoptr(ShortRules) rules = short_rules_new(poster->article->document, G_MAXINT);
    GArray *adapted = g_array_new(FALSE, FALSE, sizeof(Illustration));
    for (guint i = 0; i < all->len; i++) {
        Illustration one = g_array_index(all, Illustration, i);
        if (!g_hash_table_contains(rules->figures, one.block))
            continue;
        one.scale = (Scale){0};
        one.diagram.view.decor = MIN(poster->page.view.decor, DECOR_COLOURS);
        /* In legible type, the note of whose turn it is would outweigh so small a diagram. */
        if (!options_has(one.block->options, OPTION_TO_MOVE)) {
            Marks *marks = g_memdup2(one.diagram.marks, sizeof(Marks));
            marks->to_move = NO_SIDE;
            one.diagram.marks = marks;
            g_ptr_array_add(owned, marks);
        }
        if (adapted->len < MOST_MEASURED)
            one.least_cell = fmax(one.least_cell, legible_cell(&one.diagram, palette));
        g_array_append_val(adapted, one);
    }
    return adapted;
}
