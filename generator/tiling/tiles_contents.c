/* Deals a board's cells and labels out to the tiles on which they show, in one pass. */
#include "tiling/tiles_search.h"

/* A coarse grid over the board. Each square lists the tiles whose windows reach into it. */
typedef struct {
    const TilePlan *plan;
    Box whole;
    double side;
    GHashTable *squares; /* GArray of guint */
} TileGrid;

typedef struct {
    guint left, top, right, bottom;
} Squares;

enum { MOST_SQUARES_PER_SIDE = 1 << 15 };

static Squares squares_under(const TileGrid *grid, Box box) {
    box = box_intersection(box, grid->whole);
    if (!box_has_area(box))
        return (Squares){1, 1, 0, 0};
    box = box_scale(box_shift(box, (Point){-grid->whole.left, -grid->whole.top}), 1 / grid->side);
    return (Squares){(guint)box.left, (guint)box.top, (guint)box.right, (guint)box.bottom};
}

static void *square_key(guint x, guint y) {
    return GUINT_TO_POINTER(y * 2 * MOST_SQUARES_PER_SIDE + x);
}

static TileGrid tile_grid_new(const TilePlan *plan) {
    TileGrid grid = {plan, BOX_EMPTY, fmin(plan->sheet.width, plan->sheet.height),
                     g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref)};
    for (guint i = 0; i < plan->tiles->len; i++)
        grid.whole = box_union(grid.whole, plan_tile(plan, i)->window);
    grid.side = fmax(grid.side,
                     fmax(box_width(grid.whole), box_height(grid.whole)) / MOST_SQUARES_PER_SIDE);
    for (guint i = 0; i < plan->tiles->len; i++) {
        Squares under = squares_under(&grid, plan_tile(plan, i)->window);
        for (guint y = under.top; y <= under.bottom; y++) {
            for (guint x = under.left; x <= under.right; x++) {
                if (!g_hash_table_contains(grid.squares, square_key(x, y)))
                    g_hash_table_insert(grid.squares, square_key(x, y),
                                        g_array_new(FALSE, FALSE, sizeof(guint)));
                g_array_append_val(g_hash_table_lookup(grid.squares, square_key(x, y)), i);
            }
        }
    }
    return grid;
}

static void add_to_tiles(const TileGrid *grid, Box box, guint item, bool is_label) {
    Squares under = squares_under(grid, box);
    for (guint y = under.top; y <= under.bottom; y++) {
        for (guint x = under.left; x <= under.right; x++) {
            const GArray *near = g_hash_table_lookup(grid->squares, square_key(x, y));
            for (guint i = 0; near && i < near->len; i++) {
                const Tile *tile = plan_tile(grid->plan, g_array_index(near, guint, i));
                GArray *list = is_label ? tile->labels : tile->cells;
                bool listed = list->len > 0 && g_array_index(list, guint, list->len - 1) == item;
                if (!listed && boxes_meet(box, tile->window))
                    g_array_append_val(list, item);
            }
        }
    }
}

void tiles_find_contents(TilePlan *plan, const SheetLayout *layout) {
    const Board *board = layout->tiler->board;
    double ink = 2 * board_line_width(layout->cell);
    TileGrid grid = tile_grid_new(plan);
    for (Cell cell = 0; cell < board->cell_count; cell++)
        add_to_tiles(&grid, board_view_cell_ink(layout->tiler->view, cell, layout->cell), cell,
                     false);
    /* A link is drawn with either of its cells, and may cross a sheet that shows neither. */
    for (guint i = 0; i < board->links->len; i++) {
        Link link = g_array_index(board->links, Link, i);
        Box box = box_include(box_at(board->cells[link.from].centre), board->cells[link.to].centre);
        add_to_tiles(&grid, box_grow(box_scale(box, layout->cell), ink), link.from, false);
    }
    for (guint i = 0; layout->tiler->view->names == NAMES_AT_EDGE && i < board->labels->len; i++)
        add_to_tiles(
            &grid,
            box_scale(board_label_box(&g_array_index(board->labels, EdgeLabel, i)), layout->cell),
            i, true);
    for (guint i = 0; board->links->len > 0 && i < plan->tiles->len; i++)
        cells_sort(plan_tile(plan, i)->cells);
    g_hash_table_unref(grid.squares);
}
