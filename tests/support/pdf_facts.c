#include "support/pdf_facts.h"

#include "support/cli_assert.h"

static const double MM_PER_POINT = 25.4 / 72;

enum { TABLE_HEADING_LINES = 2 };

/* The number in the pattern's only group. */
static double find_number(const char *text, const char *pattern) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, text, 0, &match))
        fail_msg("/%s/ matches nothing in:\n%s", pattern, text);
    g_autofree char *number = g_match_info_fetch(match, 1);
    return g_ascii_strtod(number, NULL);
}

int pdf_page_count(const char *path) {
    g_autofree char *info = cli_tool("pdfinfo '%s'", path);
    return (int)find_number(info, "^Pages: +(\\d+)");
}

Millimetres pdf_page_size(const char *path, int page) {
    g_autofree char *info = cli_tool("pdfinfo -f %d -l %d '%s'", page, page, path);
    return (Millimetres){find_number(info, "^Page.* size: +([\\d.]+) x") * MM_PER_POINT,
                         find_number(info, "^Page.* size: .* x ([\\d.]+) pts") * MM_PER_POINT};
}

Box pdf_page_box(const char *path, int page, const char *name) {
    g_autofree char *info = cli_tool("pdfinfo -box -f %d -l %d '%s'", page, page, path);
    double numbers[4];
    for (int i = 0; i < 4; i++) {
        g_autofree char *pattern = g_strdup_printf("%s:(?: +\\S+){%d} +(\\S+)", name, i);
        numbers[i] = find_number(info, pattern) * MM_PER_POINT;
    }
    double height = find_number(info, "^Page.* size: .* x ([\\d.]+) pts") * MM_PER_POINT;
    return (Box){numbers[0], height - numbers[3], numbers[2], height - numbers[1]};
}

char *pdf_text(const char *path) { return pdf_page_text(path, 0); }

/* To pdftotext, page 0 is no limit. */
char *pdf_page_text(const char *path, int page) {
    g_autofree char *text = cli_tool("pdftotext -enc UTF-8 -f %d -l %d '%s' -", page, page, path);
    g_autoptr(GRegex) space = g_regex_new("[\\s\\x{A0}]+", 0, 0, NULL);
    return g_strstrip(g_regex_replace_literal(space, text, -1, 0, " ", 0, NULL));
}

double pdf_smallest_number(const char *path, int *highest) {
    /* pdftohtml rounds sizes to whole numbers and zooms no more than 3 times. */
    enum { ENLARGED = 15, ZOOM = 3 };
    Millimetres page = pdf_page_size(path, 1);
    double side = ENLARGED * fmax(page.width, page.height) / MM_PER_POINT;
    g_free(cli_tool("pdftocairo -pdf -expand -paperw %.0f -paperh %.0f '%s' enlarged.pdf", side,
                    side, path));
    g_autofree char *xml = cli_tool("pdftohtml -xml -stdout -i -q -zoom %d enlarged.pdf", ZOOM);
    g_autoptr(GRegex) regex = g_regex_new("font=\"(\\d+)\">(?:<b>)?(\\d[\\d ]*)<", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autoptr(GHashTable) fonts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    double smallest = INFINITY;
    *highest = 0;
    for (g_regex_match(regex, xml, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *font = g_match_info_fetch(match, 1);
        g_autofree char *digits = g_match_info_fetch(match, 2);
        g_autofree char *pattern = g_strdup_printf("<fontspec id=\"%s\" size=\"(\\d+)", font);
        if (g_hash_table_add(fonts, g_strdup(font)))
            smallest = fmin(smallest, find_number(xml, pattern) / (ENLARGED * ZOOM));
        *highest = MAX(*highest, (int)g_ascii_strtoll(digits, NULL, 10));
    }
    return smallest;
}

static char **table_lines(const char *tool, const char *path) {
    g_autofree char *table = cli_tool("%s '%s'", tool, path);
    return g_strsplit(g_strchomp(table), "\n", -1);
}

void pdf_assert_sound(const char *path) {
    g_free(cli_tool("qpdf --check '%s'", path));

    g_auto(GStrv) images = table_lines("pdfimages -list", path);
    assert_int_equal(g_strv_length(images), TABLE_HEADING_LINES);

    /* The last columns are: embedded, subset, mapped to Unicode, object number, generation. */
    g_auto(GStrv) fonts = table_lines("pdffonts", path);
    for (guint i = TABLE_HEADING_LINES; i < g_strv_length(fonts); i++)
        assert_matches(fonts[i], " yes +yes +yes +\\d+ +\\d+$");
}
