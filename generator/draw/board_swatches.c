/* In a theme without fills, shows which side a tinted region belongs to. */
#include "draw/board_layers.h"
#include "draw/piece.h"

/* In pitches: about half a piece, so that it is not taken for one. */
#define SWATCH_DIAMETER 0.36

/* In millimetres: on a smaller cell the swatch's rim is unreadable. This limit also keeps swatches
 * out of the figures in a text, where they would look like marks. */
#define SMALLEST_CELL 9.0

static const PieceColours *wash_of(const BoardPen *pen, guint index) {
    const MarkedRegion *region = &g_array_index(pen->view->edition->marked, MarkedRegion, index);
    return region->style == REGION_TINTED && region->colour.text ? pen_colours(pen, region) : NULL;
}

static bool washes_differ(const BoardPen *pen) {
    const PieceColours *first = NULL;
    for (guint i = 0; i < pen->view->edition->marked->len; i++) {
        const PieceColours *colours = wash_of(pen, i);
        if (first && colours && colours != first)
            return true;
        first = first ? first : colours;
    }
    return false;
}

const PieceColours *pen_swatch(const BoardPen *pen, Cell cell) {
    const Theme *theme = &pen->palette->theme;
    int wash = pen->view->edition->looks[cell].wash;
    if (!wash || theme->dark_style == DARK_FILLED || pen->cell < SMALLEST_CELL ||
        pen->view->names == NAMES_IN_CELLS ||
        (pen_board(pen)->style == STYLE_HOLES && theme->cut) || !washes_differ(pen))
        return NULL;
    return wash_of(pen, wash - 1);
}

void draw_swatches(Figure *figure, const BoardPen *pen, const GArray *cells) {
    bool holes = pen_board(pen)->style == STYLE_HOLES;
    double diameter = (holes ? 2 * HOLE_RADIUS : SWATCH_DIAMETER) * pen->cell;
    for (guint i = 0; i < cells->len; i++) {
        const PieceColours *colours = pen_swatch(pen, cells_at(cells, i));
        if (colours)
            draw_plain_disc(figure, colours, pen_centre(pen, cells_at(cells, i)), diameter);
    }
}
