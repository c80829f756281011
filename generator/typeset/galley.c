#include "typeset/galley.h"

#include "typeset/paragraph.h"

/* Figures are sized in ems, so that they keep in step with the text. */
#define LARGEST_CELL 2.3
#define WIDEST_FIGURE 20.0

#define PAIR_GAP 5.0 /* mm */

typedef struct {
    const Article *article;
    const Palette *palette;
    Size column;
    Measure body;
    GArray *slabs;
    guint next_figure;
    Report *report;
} Galley;

static const Illustration *illustration_at(const Galley *galley, guint i) {
    return &g_array_index(galley->article->illustrations, Illustration, i);
}

/* The reader has seen to it that one diagram has this name. */
static void append_reference(const Galley *galley, StyledText *text, const char *name,
                             unsigned style) {
    for (guint i = 0; i < galley->article->illustrations->len; i++) {
        const char *known = illustration_at(galley, i)->name;
        if (known && g_ascii_strcasecmp(known, name) == 0) {
            g_autofree char *words = g_strdup_printf("figure\u00A0%u", i + 1);
            styled_append(text, words, style);
        }
    }
}

static StyledText *style_inlines(const Galley *galley, const Block *block, unsigned base) {
    StyledText *text = styled_new("", base);
    for (guint i = 0; i < block->inlines->len; i++) {
        const Inline *piece = &g_array_index(block->inlines, Inline, i);
        unsigned style = piece->style & INLINE_CODE ? TEXT_SANS : base;
        style ^= piece->style & INLINE_ITALIC ? TEXT_ITALIC : 0;
        style |= piece->style & INLINE_BOLD ? TEXT_BOLD : 0;
        if (piece->style & INLINE_REFERENCE)
            append_reference(galley, text, piece->text, style);
        else
            styled_append(text, piece->text, style);
    }
    return text;
}

static void add_slab(Galley *galley, Slab slab) { g_array_append_val(galley->slabs, slab); }

static void add_heading(Galley *galley, const Block *block) {
    bool major = block->level <= 2;
    Measure measure = {.width = galley->column.width,
                       .size = galley->body.size * (major ? 1.2 : 1.05),
                       .leading = galley->body.leading * 1.15,
                       .colour = galley->palette->theme.accent};
    g_autoptr(StyledText) text =
        style_inlines(galley, block, major ? TEXT_SMALL_CAPS : TEXT_ITALIC);
    add_slab(galley, (Slab){.figure = paragraph_set(text, &measure, galley->palette),
                            .space_above = galley->body.leading * (major ? 0.8 : 0.5),
                            .space_below = 0.4,
                            .keep_with_next = true,
                            .opens_section = true});
}

static void add_paragraph(Galley *galley, const Block *block, const Block *previous) {
    Measure measure = galley->body;
    double inset = fmin(block->level * 1.3 * measure.size, measure.width / 2);
    bool follows_text = previous && previous->kind == BLOCK_PARAGRAPH;
    measure.width -= inset;
    measure.indent =
        follows_text && previous->level == block->level && !block->marker ? 1.3 * measure.size : 0;
    double space = follows_text && (previous->level != block->level || block->marker)
                       ? 0.2 * measure.leading
                       : 0;
    g_autoptr(StyledText) text = style_inlines(galley, block, TEXT_OLD_FIGURES);
    g_autoptr(GPtrArray) lines = paragraph_lines(text, &measure, galley->palette);
    for (guint i = 0; i < lines->len; i++) {
        Figure *line = g_steal_pointer(&lines->pdata[i]);
        line->box.left -= inset;
        if (i == 0 && block->marker)
            figure_add_text(
                line, galley->palette, block->marker,
                (Point){-0.5 * measure.size, paragraph_baseline(&measure)}, ALIGN_RIGHT,
                (Lettering){measure.size, TEXT_OLD_FIGURES, galley->palette->theme.accent});
        /* No line is left alone at either end of a column, and a colon stays with what follows. */
        bool keep = i + 1 < lines->len ? i == 0 || i + 2 == lines->len
                                       : g_str_has_suffix(text->text->str, ":");
        add_slab(galley,
                 (Slab){.figure = line, .space_above = i == 0 ? space : 0, .keep_with_next = keep});
    }
}

Figure *article_set_illustration(const Illustration *illustration, int number, double cell,
                                 double width, double caption_size, const Palette *palette) {
    Figure *drawing = draw_diagram(&illustration->diagram, cell, palette);
    Figure *figure = figure_new((Box){0, 0, width, box_height(drawing->box)});
    figure_place_centred(figure, drawing, figure->box);
    g_autofree char *label =
        number ? g_strdup_printf("Figure\u00A0%d.\u2002", number) : g_strdup("");
    g_autoptr(StyledText) text = styled_new(label, TEXT_SMALL_CAPS);
    styled_append(text, illustration->caption ? illustration->caption : "",
                  TEXT_ITALIC | TEXT_OLD_FIGURES);
    Measure measure = {.width = width,
                       .size = caption_size,
                       .leading = 1.22 * caption_size,
                       .colour = palette->theme.ink,
                       .align = ALIGN_CENTRE};
    if (text->text->len > 0)
        figure->box.bottom = figure_place(figure, paragraph_set(text, &measure, palette),
                                          (Point){0, figure->box.bottom + 2});
    return figure;
}

static double fitting_cell(const Galley *galley, guint i, double width) {
    Box extent = board_view_extent(&illustration_at(galley, i)->diagram.view);
    Scale scale = illustration_at(galley, i)->scale;
    double asked = scale_pitch(&scale, box_width(extent),
                               illustration_at(galley, i)->diagram.view.edition->snug);
    double largest =
        fmin(width / box_width(extent), 0.9 * galley->column.height / box_height(extent));
    if (asked > largest)
        report_error(galley->report, scale.span,
                     "this diagram does not fit the column, which has room for a width of %.0f mm",
                     floor(largest * box_width(extent)));
    if (asked > 0)
        return asked;
    double room = fmin(0.94 * width, WIDEST_FIGURE * galley->body.size);
    return fmin(LARGEST_CELL * galley->body.size,
                fmin(room / box_width(extent), 0.6 * galley->column.height / box_height(extent)));
}

/* Excerpts that follow one another go side by side if each is still large enough to read. */
static bool can_pair(const Galley *galley, double half) {
    for (guint i = galley->next_figure; i < galley->next_figure + 2; i++) {
        if (!illustration_at(galley, i)->diagram.view.crop ||
            illustration_at(galley, i)->scale.span.source ||
            fitting_cell(galley, i, half) < 0.6 * LARGEST_CELL * galley->body.size)
            return false;
    }
    return true;
}

/* Returns how many diagrams it took. */
static guint add_figures(Galley *galley, bool another_follows, bool under_heading) {
    double half = (galley->column.width - PAIR_GAP) / 2;
    guint count = another_follows && can_pair(galley, half) ? 2 : 1;
    double width = count == 2 ? half : galley->column.width;
    guint first = galley->next_figure;
    double cell =
        fmin(fitting_cell(galley, first, width), fitting_cell(galley, first + count - 1, width));
    Figure *row = figure_new((Box){0, 0, galley->column.width, 0});
    for (guint i = 0; i < count; i++) {
        Figure *figure =
            article_set_illustration(illustration_at(galley, first + i), (int)(first + i + 1), cell,
                                     width, 0.85 * galley->body.size, galley->palette);
        row->box.bottom =
            fmax(row->box.bottom, figure_place(row, figure, (Point){i * (half + PAIR_GAP), 0}));
    }
    double space = 0.75 * galley->body.leading;
    add_slab(galley, (Slab){row, space, space, .floats = !under_heading});
    galley->next_figure += count;
    return count;
}

GArray *galley_set(const Article *article, Size column, double text_size, const Hyphens *hyphens,
                   const Palette *palette, Report *report) {

    Measure body = {.width = column.width,
                    .size = text_size,
                    .leading = 1.25 * text_size,
                    .colour = palette->theme.ink,
                    .justified = true,
                    .hyphens = hyphens};
    Galley galley = {article, palette, column, body, g_array_new(FALSE, FALSE, sizeof(Slab)),
                     0,       report};
    const GPtrArray *blocks = article->document->blocks;
    const Block *previous = NULL;
    for (guint i = article->title_from_text; i < blocks->len; i++) {
        const Block *block = blocks->pdata[i];
        if (block->kind == BLOCK_HEADING) {
            add_heading(&galley, block);
        } else if (block->kind == BLOCK_PARAGRAPH) {
            add_paragraph(&galley, block, previous);
        } else if (block->kind == BLOCK_BREAK) {
            add_slab(&galley, (Slab){heading_ornament(column.width, palette), body.leading,
                                     body.leading, .keep_with_next = true});
        } else if (block->kind == BLOCK_DIAGRAM) {
            bool another =
                i + 1 < blocks->len && ((const Block *)blocks->pdata[i + 1])->kind == BLOCK_DIAGRAM;
            i += add_figures(&galley, another, previous && previous->kind == BLOCK_HEADING) - 1;
        } else {
            report_error(report, block->span, "%s cannot be typeset",
                         block->what ? block->what : "this");
            report_hint(
                report,
                "Use headings, paragraphs, emphasis, lists, quotations, links and diagram blocks.");
        }
        previous = block;
    }
    return galley.slabs;
}
