/* Lists, for each tile, the cells and labels that show on it. */
#include "geometry/curves.h"
#include "tiling/tiles_search.h"

/* The tiles from `first` up to `end`, and the box round their windows. Testing a band before its
 * tiles keeps the work well below cells times tiles. */
typedef struct {
    guint first, end;
    Box box;
} TileBand;

static GArray *find_bands(const TilePlan *plan) {
    GArray *bands = g_array_new(FALSE, FALSE, sizeof(TileBand));
    for (guint end = 0; end < plan->tiles->len;) {
        TileBand band = {.first = end, .box = BOX_EMPTY};
        int number = plan_tile(plan, end)->band;
        for (; end < plan->tiles->len && plan_tile(plan, end)->band == number; end++)
            band.box = box_union(band.box, plan_tile(plan, end)->window);
        band.end = end;
        g_array_append_val(bands, band);
    }
    return bands;
}

static void add_to_tiles(TilePlan *plan, const GArray *bands, Box box, guint item, bool is_label) {
    for (guint b = 0; b < bands->len; b++) {
        const TileBand *band = &g_array_index(bands, TileBand, b);
        if (!boxes_meet(box, band->box))
            continue;
        for (guint i = band->first; i < band->end; i++) {
            Tile *tile = plan_tile(plan, i);
            if (boxes_meet(box, tile->window))
                g_array_append_val(is_label ? tile->labels : tile->cells, item);
        }
    }
}

void tiles_find_contents(TilePlan *plan, const SheetLayout *layout) {
    const BoardView *view = layout->tiler->view;
    const Board *board = layout->tiler->board;
    double pitch = layout->cell;
    g_autoptr(GArray) bands = find_bands(plan);
    for (Cell cell = 0; cell < board->cell_count; cell++)
        add_to_tiles(plan, bands, board_view_cell_ink(view, cell, pitch), cell, false);
    /* A link is drawn with either of its cells, and may cross a sheet that shows neither. */
    for (guint i = 0; i < board->links->len; i++) {
        Link link = g_array_index(board->links, Link, i);
        Box box = box_include(box_at(board->cells[link.from].centre), board->cells[link.to].centre);
        box = box_grow(box_scale(box, pitch), 2 * board_line_width(pitch));
        add_to_tiles(plan, bands, box, link.from, false);
    }
    for (guint i = 0; i < board->curves->len; i++) {
        const Curve *curve = &g_array_index(board->curves, Curve, i);
        g_autoptr(Path) path = curve_add(path_new(), board, curve, 0, pitch);
        add_to_tiles(plan, bands, box_grow(path_bounds(path), 2 * board_line_width(pitch)),
                     curve->link.from, false);
    }
    for (guint i = 0; view->names == NAMES_AT_EDGE && i < board->labels->len; i++) {
        Box box = board_label_box(&g_array_index(board->labels, EdgeLabel, i));
        add_to_tiles(plan, bands, box_scale(box, pitch), i, true);
    }
    for (guint i = 0; i < plan->tiles->len; i++)
        cells_sort(plan_tile(plan, i)->cells);
}
