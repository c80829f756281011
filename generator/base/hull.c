#include "base/hull.h"

#define index_at(indexes, i) g_array_index(indexes, guint, i)

static Point apart(const Point *points, guint from, guint to) {
    return point_subtract(points[to], points[from]);
}

static int compare_points(const void *a, const void *b, void *points) {
    Point gap = apart(points, *(const guint *)b, *(const guint *)a);
    return compare_doubles(fabs(gap.x) > 1e-9 ? gap.x : gap.y, 0);
}

static bool turns_clockwise(const Point *points, const GArray *hull, guint next) {
    guint last = index_at(hull, hull->len - 1);
    return point_cross(apart(points, index_at(hull, hull->len - 2), last),
                       apart(points, last, next)) > 1e-7;
}

/* Andrew's monotone chain: along the top from left to right, and back along the bottom. */
GArray *hull_find(const GArray *points) {
    const Point *all = (const Point *)points->data;
    g_autoptr(GArray) sorted = g_array_sized_new(FALSE, FALSE, sizeof(guint), points->len);
    for (guint i = 0; i < points->len; i++)
        g_array_append_val(sorted, i);
    g_array_sort_with_data(sorted, compare_points, points->data);
    GArray *hull = g_array_new(FALSE, FALSE, sizeof(guint));
    for (int back = 0; back <= 1; back++) {
        guint kept = hull->len;
        for (guint i = 0; i < sorted->len; i++) {
            guint next = index_at(sorted, back ? sorted->len - 1 - i : i);
            while (hull->len >= kept + 2 && !turns_clockwise(all, hull, next))
                g_array_set_size(hull, hull->len - 1);
            if (hull->len == kept ||
                point_length(apart(all, index_at(hull, hull->len - 1), next)) > 1e-9)
                g_array_append_val(hull, next);
        }
        if (hull->len > 1 || back)
            g_array_set_size(hull, MAX(hull->len, 1) - 1);
    }
    return hull;
}
