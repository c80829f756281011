#include "base/path.h"
#include "support/games.h"

static Point point_at(const Path *path, guint i) {
    return g_array_index(path->steps, PathStep, i).to;
}

static void a_stamped_circle_keeps_its_radius(G_GNUC_UNUSED void **state) {
    const Point centre = {30, -4};
    g_autoptr(Path) unit = path_circle(path_new(), (Point){0, 0}, 1);
    g_autoptr(Path) path = path_stamp(path_new(), unit, centre, 10);
    assert_int_equal(path->steps->len, 1 + 4 * 3 + 1);
    for (guint i = 0; i < 12; i += 3) {
        Point ends = point_add(point_at(path, i), point_at(path, i + 3));
        Point controls = point_add(point_at(path, i + 1), point_at(path, i + 2));
        Point middle = point_scale(point_add(ends, point_scale(controls, 3)), 1.0 / 8);
        assert_float_equal(point_length(point_subtract(point_at(path, i), centre)), 10, 1e-5);
        assert_float_equal(point_length(point_subtract(middle, centre)), 10, 1e-5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stamped_circle_keeps_its_radius),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
