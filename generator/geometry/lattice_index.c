#include "geometry/lattice_index.h"

typedef struct {
    int left, right;
    size_t first_slot;
} Row;

struct LatticeIndex {
    int top, bottom;
    Row *rows;
    int32_t *slots;
};

LatticeIndex *lattice_index_new(const BoardPlan *plan) {
    const Tiling *tiling = plan->tiling;
    const PlannedCell *cells = (const PlannedCell *)plan->cells->data;
    Lattice reach = {0, 0};
    for (int i = 0; i < tiling->corner_count; i++)
        reach = (Lattice){MAX(reach.x, tiling->corners[i].x), MAX(reach.y, tiling->corners[i].y)};

    LatticeIndex *index = g_new(LatticeIndex, 1);
    index->top = cells[0].at.y - reach.y;
    index->bottom = cells[plan->cells->len - 1].at.y + reach.y;
    int row_count = index->bottom - index->top + 1;
    index->rows = g_new0(Row, row_count);
    for (int y = 0; y < row_count; y++)
        index->rows[y] = (Row){G_MAXINT, G_MININT, 0};
    for (guint i = 0; i < plan->cells->len; i++) {
        for (int y = cells[i].at.y - reach.y; y <= cells[i].at.y + reach.y; y++) {
            Row *row = &index->rows[y - index->top];
            row->left = MIN(row->left, cells[i].at.x - reach.x);
            row->right = MAX(row->right, cells[i].at.x + reach.x);
        }
    }

    size_t slot_count = 0;
    for (Row *row = index->rows; row < index->rows + row_count; row++) {
        row->first_slot = slot_count;
        slot_count += row->left <= row->right ? row->right - row->left + 1 : 0;
    }
    index->slots = g_new(int32_t, slot_count);
    for (size_t i = 0; i < slot_count; i++)
        index->slots[i] = -1;
    return index;
}

void lattice_index_free(LatticeIndex *index) {
    g_free(index->rows);
    g_free(index->slots);
    g_free(index);
}

int32_t *lattice_index_slot(const LatticeIndex *index, Lattice point) {
    if (point.y < index->top || point.y > index->bottom)
        return NULL;
    const Row *row = &index->rows[point.y - index->top];
    if (point.x < row->left || point.x > row->right)
        return NULL;
    return &index->slots[row->first_slot + (point.x - row->left)];
}
