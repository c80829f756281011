#include "geometry/outline.h"

/* Edges are sorted by their first corner, so those that leave one corner lie together. */
typedef struct {
    int32_t from, to;
    bool used;
} Edge;

static int compare_numbers(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

static int compare_edges(const void *a, const void *b) {
    const Edge *first = a;
    const Edge *second = b;
    return first->from != second->from ? first->from - second->from : first->to - second->to;
}

/* Picks one of the two directions of a shared side, so that sides join into long strokes. */
static bool points_forward(Point along) { return along.x + along.y * 1e-3 > 0; }

static GArray *collect_edges(const Board *board, const GArray *cells, OutlinePart part) {
    g_autoptr(GArray) sorted = g_array_copy((GArray *)cells);
    cells_sort(sorted);
    GArray *edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    for (guint i = 0; i < sorted->len; i++) {
        Cell cell = cells_at(sorted, i);
        const Side *sides = board_sides(board, cell);
        for (int s = 0; s < board_side_count(board, cell); s++) {
            Edge edge = {sides[s].corner, sides[(s + 1) % board_side_count(board, cell)].corner,
                         false};
            bool wanted = sides[s].across == NO_CELL;
            if (part != OUTLINE_RIM) {
                bool shared = !wanted && cells_search(sorted, sides[s].across);
                Point along = point_subtract(board->corners[edge.to], board->corners[edge.from]);
                wanted = part == OUTLINE_BOUNDARY ? !shared : shared && points_forward(along);
            }
            if (wanted)
                g_array_append_val(edges, edge);
        }
    }
    g_array_sort(edges, compare_edges);
    return edges;
}

static Point edge_vector(const Board *board, const Edge *edge) {
    return point_subtract(board->corners[edge->to], board->corners[edge->from]);
}

/* The unused edge that carries on from `last` with the least turn, or NULL. */
static Edge *next_edge(const Board *board, GArray *edges, const Edge *last) {
    Edge *all = (Edge *)edges->data;
    guint low = 0;
    for (guint high = edges->len; low < high;) {
        guint middle = (low + high) / 2;
        if (all[middle].from < last->to)
            low = middle + 1;
        else
            high = middle;
    }
    Point heading = edge_vector(board, last);
    Edge *best = NULL;
    double best_score = -INFINITY;
    for (Edge *edge = all + low; edge < all + edges->len && edge->from == last->to; edge++) {
        Point along = edge_vector(board, edge);
        /* Break ties towards the horizontal, so that a stroke zigzags along a row of hexagons. */
        double score = heading.x * along.x + heading.y * along.y + 1e-6 * fabs(along.x);
        if (!edge->used && score > best_score) {
            best = edge;
            best_score = score;
        }
    }
    return best;
}

static void trace_stroke(const Board *board, GArray *edges, Edge *edge, StrokeVisitor *visit,
                         void *data) {
    g_autoptr(GArray) stroke = g_array_new(FALSE, FALSE, sizeof(int32_t));
    int32_t start = edge->from;
    bool closed = false;
    g_array_append_val(stroke, start);
    for (; edge && !closed; edge = next_edge(board, edges, edge)) {
        edge->used = true;
        closed = edge->to == start;
        if (!closed)
            g_array_append_val(stroke, edge->to);
    }
    visit((const int32_t *)stroke->data, (int)stroke->len, closed, data);
}

void outline_trace(const Board *board, const GArray *cells, OutlinePart part, StrokeVisitor *visit,
                   void *data) {
    g_autoptr(GArray) edges = collect_edges(board, cells, part);
    g_autoptr(GArray) ends = g_array_sized_new(FALSE, FALSE, sizeof(int32_t), edges->len);
    for (guint i = 0; i < edges->len; i++)
        g_array_append_val(ends, g_array_index(edges, Edge, i).to);
    g_array_sort(ends, compare_numbers);
    /* The first pass starts only at corners that no edge leads to, so that lines are not split. */
    for (int pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < edges->len; i++) {
            Edge *edge = &g_array_index(edges, Edge, i);
            if (!edge->used &&
                (pass > 0 || !g_array_binary_search(ends, &edge->from, compare_numbers, NULL)))
                trace_stroke(board, edges, edge, visit, data);
        }
    }
}
