#include "print/format.h"
#include "support/games.h"

static GBytes *render(const Format *format, Size page, int count, double dpi, Report *report) {
    g_autoptr(GArray) pages = pages_new();
    for (int i = 0; i < count; i++)
        pages_add(pages, figure_new(box_of_size(page)));
    return format_render(format, &(Printing){pages, "(title) >>\nendobj", dpi, .report = report},
                         NOWHERE);
}

static void assert_holds(GBytes *file, const char *bytes, size_t length) {
    assert_non_null(memmem(g_bytes_get_data(file, NULL), g_bytes_get_size(file), bytes, length));
}
#define assert_holds_literal(file, literal) assert_holds(file, literal, sizeof(literal) - 1)

static void each_format_records_the_true_size(G_GNUC_UNUSED void **state) {
    g_autoptr(Report) report = report_new();
    Size page = {50.8, 25.4};
    g_autoptr(GBytes) pdf = render(&format_pdf, page, 1, 0, report);
    assert_holds_literal(pdf, "/MediaBox [ 0 0 144 72 ]");
    assert_holds_literal(pdf, "/PrintScaling /None");
    g_autoptr(GBytes) svg = render(&format_svg, page, 1, 0, report);
    assert_holds_literal(svg, "width=\"50.8mm\" height=\"25.4mm\" viewBox=\"0 0 50.8 25.4\"");
    g_autoptr(GBytes) png = render(&format_png, page, 1, 254, report);
    assert_holds_literal(png, "IHDR\0\0\x01\xFC\0\0\0\xFE");       /* 508 by 254 */
    assert_holds_literal(png, "pHYs\0\0\x27\x10\0\0\x27\x10\x01"); /* 10,000 a metre */
}

static void each_limit_is_refused_by_name(G_GNUC_UNUSED void **state) {
    const struct {
        const Format *format;
        Size page;
        int count;
        const char *message;
    } cases[] = {{&format_pdf, {5081, 10}, 1, "5,080 mm"},
                 {&format_pdf, {10, 10}, 2001, "2,000 pages"},
                 {&format_png, {3277, 1}, 1, "32,767 pixels"},
                 {&format_png, {1500, 1500}, 1, "200 million"},
                 {&format_svg, {10, 10}, 2, "cannot hold 2 pages"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Report) report = report_new();
        assert_null(render(cases[i].format, cases[i].page, cases[i].count, 254, report));
        assert_int_equal(report_status(report), STATUS_UNREADABLE);
        assert_says(report, cases[i].message);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_records_the_true_size),
        cmocka_unit_test(each_limit_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
