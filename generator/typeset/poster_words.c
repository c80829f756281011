/* A poster's title, facts and short rules. */
#include "document/short_rules.h"
#include "typeset/galley.h"
#include "typeset/paragraph.h"
#include "typeset/poster_parts.h"

/* On A4. */
#define TITLE_SIZE 12.0
#define SUMMARY_SIZE 3.1
#define FACT_SIZE 2.6

/* In square ems, less than any letter or diagram takes. */
#define LETTER_AREA 0.3
#define DIAGRAM_AREA 20.0

Figure *poster_set_head(const PosterFrame *frame, double width) {
    const Article *article = frame->poster->article;
    const Palette *palette = frame->palette;
    if (!article->heading.title)
        return figure_new((Box){0, 0, width, 0});
    Figure *head =
        heading_set(article->heading, width, TITLE_SIZE * frame->scale * frame->scale, palette);
    Lettering lettering = {SUMMARY_SIZE * frame->scale, TEXT_ITALIC | TEXT_OLD_FIGURES,
                           palette->theme.ink};
    if (article->summary)
        head->box.bottom = figure_place(
            head, paragraph_set_plain(article->summary, lettering, width, ALIGN_CENTRE, palette),
            (Point){0, head->box.bottom});
    return head;
}

Figure *poster_set_facts(const PosterFrame *frame, double width) {
    const Article *article = frame->poster->article;
    const Theme *theme = &frame->palette->theme;
    Figure *band = figure_new((Box){0, 0, width, 0});
    if (!article->heading.title || article->facts->len == 0)
        return band;
    g_autoptr(StyledText) text = styled_new("", TEXT_ROMAN);
    for (guint i = 0; i < article->facts->len; i++) {
        const Fact *fact = &g_array_index(article->facts, Fact, i);
        g_autoptr(GString) value = g_string_new(fact->value);
        /* So that a line ends only between facts. */
        g_string_replace(value, " ", "\u00A0", 0);
        styled_append(text, i > 0 ? "\u00A0\u00A0\u00A0\u00A0 " : "", TEXT_ROMAN);
        styled_append(text, fact->label, TEXT_SMALL_CAPS);
        styled_append(text, "\u00A0\u00A0", TEXT_ROMAN);
        styled_append(text, value->len < 60 ? value->str : fact->value,
                      TEXT_ITALIC | TEXT_OLD_FIGURES);
    }
    double size = FACT_SIZE * frame->scale;
    Measure measure = {width, size, 1.3 * size, theme->ink, .align = ALIGN_CENTRE};
    band->box.bottom =
        figure_place(band, paragraph_set(text, &measure, frame->palette), (Point){0, size / 3}) +
        size / 3;
    Path *rules = path_segment(path_new(), (Point){0, 0}, (Point){width, 0});
    path_segment(rules, (Point){0, band->box.bottom}, (Point){width, band->box.bottom});
    figure_add_path(band, rules, ink_stroke(theme->accent, 0.15));
    return band;
}

/* A lower bound, in square ems, so that a long text is refused before it is typeset. */
static double least_area(const Document *document) {
    double area = 0;
    for (guint i = 0; i < document->blocks->len; i++) {
        const Block *block = document->blocks->pdata[i];
        g_autofree char *text = inlines_text(block->inlines);
        area += LETTER_AREA * (double)g_utf8_strlen(text, -1) +
                (block->kind == BLOCK_DIAGRAM ? DIAGRAM_AREA : 1) +
                (block->table ? block->table->cells->len : 0);
    }
    return area;
}

/* The whole text's article, with only what these rules hold. */
static Article cut_article(const Article *whole, const ShortRules *rules) {
    Article article = {&rules->document, g_array_new(FALSE, FALSE, sizeof(Illustration)),
                       g_array_new(FALSE, FALSE, sizeof(Score)), .small_figures = true};
    for (guint i = 0; i < whole->illustrations->len; i++) {
        Illustration illustration = g_array_index(whole->illustrations, Illustration, i);
        if (g_hash_table_contains(rules->figures, illustration.block))
            g_array_append_val(article.illustrations, illustration);
    }
    for (guint i = 0; i < whole->scores->len; i++) {
        const Score *score = &g_array_index(whole->scores, Score, i);
        if (g_hash_table_contains(rules->figures, score->block))
            g_array_append_vals(article.scores, score, 1);
    }
    return article;
}

Figure *poster_set_rules(const PosterFrame *frame, RulesStyle style, PageFrame columns) {
    const Article *whole = frame->poster->article;
    g_autoptr(ShortRules) rules = short_rules_new(whole->document, style.groups);
    Size column = {columns.column_width, box_height(columns.area)};
    if (least_area(&rules->document) * style.size * style.size >
        columns.column_count * column.width * column.height)
        return NULL;
    Article article = cut_article(whole, rules);
    const Hyphens *hyphens = hyphens_for(whole->document->language, frame->report);
    Attempt attempt = report_begin_attempt(frame->report);
    g_autoptr(GArray) items = galley_set(&article, column, column.width, style.size, hyphens,
                                         frame->palette, frame->report);
    g_array_unref(article.illustrations);
    g_array_unref(article.scores);
    columns.first_top = columns.area.top;
    columns.first_bottom = columns.area.bottom;
    g_autoptr(GPtrArray) pages = columns_paginate(items, &columns, &(double){0});
    if (pages->len > 1 || report_error_count(frame->report) > attempt.errors) {
        g_free(report_withdraw(frame->report, attempt));
        return NULL;
    }
    Figure *figure = g_steal_pointer(&pages->pdata[0]);
    figure->box = columns.area;
    figure->box.bottom = columns.area.top;
    for (guint i = 0; i < figure->shapes->len; i++) {
        const Shape *line = &g_array_index(figure->shapes, Shape, i);
        if (line->figure)
            figure->box.bottom = fmax(figure->box.bottom, line->at.y + line->figure->box.bottom);
    }
    return figure;
}
