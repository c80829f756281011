#include "support/pdf_cells.h"

#include <math.h>

/* In square millimetres: more than the hole in any letter. */
static const double LEAST_CELL_AREA = 30;

static const Patch *patch_at(const GArray *patches, guint index) {
    return &g_array_index(patches, Patch, index);
}

/* A hexagon fills three quarters of its box. A long strip is part of a frame. */
static bool could_be_cell(const Patch *patch) {
    double width = patch->right - patch->left, height = patch->bottom - patch->top;
    return patch->left > 0 && patch->area > LEAST_CELL_AREA && patch->area > 0.7 * width * height &&
           fmax(width, height) < 5 * fmin(width, height);
}

static int compare_areas(const void *a, const void *b) {
    double difference = ((const Patch *)a)->area - ((const Patch *)b)->area;
    return (difference > 0) - (difference < 0);
}

GArray *pdf_cells(const char *path, int page) {
    g_autoptr(Rendering) rendering = pdf_render(path, page);
    GArray *cells = rendering_patches(rendering, PATCHES_LIGHT);
    for (guint i = cells->len; i-- > 0;) {
        if (!could_be_cell(patch_at(cells, i)))
            g_array_remove_index_fast(cells, i);
    }
    assert_true(cells->len > 0);
    g_array_sort(cells, compare_areas);
    double median = patch_at(cells, cells->len / 2)->area;
    for (guint i = cells->len; i-- > 0;) {
        if (fabs(patch_at(cells, i)->area / median - 1) > 0.1)
            g_array_remove_index_fast(cells, i);
    }
    return cells;
}

/* Squares that touch only at a corner are 1.4 widths apart, and do not count. */
static int count_neighbours(const GArray *cells, const Patch *cell) {
    double reach = 1.3 * sqrt(cell->area);
    int count = 0;
    for (guint i = 0; i < cells->len; i++) {
        const Patch *other = patch_at(cells, i);
        count += other != cell && hypot(other->x - cell->x, other->y - cell->y) < reach;
    }
    return count;
}

Millimetres pdf_cells_inner_span(const GArray *cells, int neighbours) {
    double left = INFINITY, top = INFINITY, right = -INFINITY, bottom = -INFINITY;
    for (guint i = 0; i < cells->len; i++) {
        const Patch *cell = patch_at(cells, i);
        if (count_neighbours(cells, cell) < neighbours)
            continue;
        left = fmin(left, cell->x);
        top = fmin(top, cell->y);
        right = fmax(right, cell->x);
        bottom = fmax(bottom, cell->y);
    }
    return (Millimetres){right - left, bottom - top};
}
