#include "typeset/article.h"

#include "typeset/galley.h"
#include "typeset/paragraph.h"

enum {
    GUTTER = 8,
    NARROWEST_COLUMN = 70,
    SHORTEST_PAGE = 120,
    FOOTER_HEIGHT = 8,
    USUAL_WIDTH = 210
};

enum { COPY_FITTING_ATTEMPTS = 3 };

#define TEXT_SIZE 3.7 /* mm: 10.5 points */

static Figure *set_facts(const GArray *facts, double width, const Palette *palette) {
    Figure *band = figure_new((Box){0, 0, width, 0});
    double each = width / facts->len;
    for (guint i = 0; i < facts->len; i++) {
        const Fact *fact = &g_array_index(facts, Fact, i);
        Lettering label = {3, TEXT_SMALL_CAPS, palette->theme.accent};
        Lettering value = {3.2, TEXT_OLD_FIGURES, palette->theme.ink};
        double y = figure_place(
            band, paragraph_set_plain(fact->label, label, each - 2, ALIGN_CENTRE, palette),
            (Point){i * each + 1, 1.6});
        y = figure_place(band,
                         paragraph_set_plain(fact->value, value, each - 2, ALIGN_CENTRE, palette),
                         (Point){i * each + 1, y});
        band->box.bottom = fmax(band->box.bottom, y + 1.8);
    }
    Path *rules = path_segment(path_new(), (Point){0, 0}, (Point){width, 0});
    path_segment(rules, (Point){0, band->box.bottom}, (Point){width, band->box.bottom});
    figure_add_path(band, rules, ink_stroke(palette->theme.accent, 0.15));
    return band;
}

static Figure *set_head(const Article *article, double width, const Palette *palette) {
    Figure *head = heading_set(article->heading, width, 15, palette);
    double y = head->box.bottom + 2.5;
    if (article->summary) {
        Lettering lettering = {4.2, TEXT_ITALIC | TEXT_OLD_FIGURES, palette->theme.ink};
        y = figure_place(
                head,
                paragraph_set_plain(article->summary, lettering, width, ALIGN_CENTRE, palette),
                (Point){0, y}) +
            3;
    }
    Figure *band = article->facts->len > 0 ? set_facts(article->facts, width, palette)
                                           : heading_ornament(width, palette);
    head->box.bottom = figure_place(head, band, (Point){0, y}) + 5.5;
    return head;
}

static void add_footers(GPtrArray *pages, const Article *article, const PageFrame *frame,
                        const Palette *palette) {
    for (guint i = 0; i < pages->len; i++) {
        g_autofree char *text =
            g_strdup_printf("%s \u2002·\u2002 %u", article->heading.title, i + 1);
        TextLine *line = fonts_shape_plain(palette->fonts, text, TEXT_SMALL_CAPS);
        double size = fmin(3, box_width(frame->area) / line->width);
        Point at = {(frame->page.width - line->width * size) / 2,
                    frame->area.bottom + FOOTER_HEIGHT - 0.8};
        figure_add_line(pages->pdata[i], line, at,
                        (Lettering){.size = size, .colour = palette->theme.faint});
    }
}

/* Text wants wider margins than the printer needs, and larger type on larger paper. */
static PageFrame frame_for(Paper paper, double scale) {
    double side = fmax(paper.margin, 0.08 * paper.size.width);
    double end = fmax(paper.margin, 0.045 * paper.size.height);
    PageFrame frame = {.page = paper.size, .gutter = GUTTER * scale};
    frame.area = (Box){side, end, paper.size.width - side,
                       paper.size.height - fmax(paper.margin, 0.8 * end) - FOOTER_HEIGHT};
    frame.first_top = frame.area.top;
    frame.column_count = box_width(frame.area) >= 2 * NARROWEST_COLUMN + frame.gutter ? 2 : 1;
    frame.column_width =
        (box_width(frame.area) - (frame.column_count - 1) * frame.gutter) / frame.column_count;
    return frame;
}

/* A few lines over do not earn a page: the type is made a little smaller if that draws them back.
 */
static GPtrArray *set_columns(const Article *article, const PageFrame *frame, double text_size,
                              const Palette *palette, Report *report) {
    g_autoptr(Hyphens) hyphens = hyphens_new(report);
    Size column = {frame->column_width, frame->area.bottom - frame->first_top};
    g_autoptr(GPtrArray) full_size = NULL;
    for (int attempt = 0; attempt < COPY_FITTING_ATTEMPTS; attempt++) {
        double last_share;
        g_autoptr(GArray) slabs = galley_set(article, column, text_size * (1 - 0.025 * attempt),
                                             hyphens, palette, report);
        g_autoptr(GPtrArray) pages = columns_pour(slabs, frame, &last_share);
        if (full_size ? pages->len < full_size->len : pages->len == 1 || last_share > 0.2)
            return g_steal_pointer(&pages);
        if (!full_size)
            full_size = g_steal_pointer(&pages);
    }
    return g_steal_pointer(&full_size);
}

GPtrArray *article_set(const Article *article, const Palette *palette, Report *report) {
    double scale =
        fmax(1, fmin(article->paper.size.width / USUAL_WIDTH, article->paper.size.height / 297));
    PageFrame frame = frame_for(article->paper, scale);
    bool roomy = frame.column_width >= NARROWEST_COLUMN && box_height(frame.area) >= SHORTEST_PAGE;
    g_autoptr(Figure) head =
        roomy && article->heading.title ? set_head(article, box_width(frame.area), palette) : NULL;
    frame.first_top += head ? box_height(head->box) : 0;
    if (!roomy || frame.first_top > box_centre(frame.area).y) {
        report_error(report, NOWHERE, "%s paper leaves too little room for the text",
                     article->paper.name);
        report_hint(report, "Use a larger --paper, a smaller --margin or a shorter title.");
        return NULL;
    }
    int errors_before = report_error_count(report);
    g_autoptr(GPtrArray) pages = set_columns(article, &frame, TEXT_SIZE * scale, palette, report);
    if (head) {
        figure_place(pages->pdata[0], g_steal_pointer(&head),
                     (Point){frame.area.left, frame.area.top});
        add_footers(pages, article, &frame, palette);
    }
    return report_error_count(report) == errors_before ? g_steal_pointer(&pages) : NULL;
}
