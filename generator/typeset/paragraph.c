/* Knuth and Plass's method, in ems: the cheapest path through the possible breaks. Pango's own
 * breaking fills one line at a time, which leaves loose lines in narrow columns. */
#include "typeset/paragraph.h"

#include <string.h>

#include "typeset/paragraph_marks.h"

#define HYPHEN_WIDTH 0.34
#define SPACE_STRETCH 0.13
#define SPACE_SHRINK 0.05
#define RAGGED_SLACK 2.5

enum {
    COST_HYPHEN = 2500,
    COST_TWO_HYPHENS = 10000,
    COST_RUNT = 20000,
    COST_SPLIT_WORD = 1000000000
};

typedef struct {
    size_t end, next; /* where this line stops, and the next starts */
    int spaces;       /* before `end` */
    bool hyphen, forced;
    double penalty;
    double cost; /* of the best way to get here */
    guint from;
} Break;

static void add_break(GArray *breaks, const char *text, size_t next, int spaces, Break at) {
    at.end = at.next = next;
    at.spaces = spaces;
    for (; at.end > 0 && strchr(" \n", text[at.end - 1]); at.end--)
        at.spaces -= text[at.end - 1] == ' ';
    at.cost = breaks->len == 0 ? 0 : INFINITY;
    g_array_append_val(breaks, at);
}

static GArray *find_breaks(const GString *text, const double *offsets, const Measure *measure) {
    int characters = (int)g_utf8_strlen(text->str, -1);
    g_autofree PangoLogAttr *attributes = g_new0(PangoLogAttr, characters + 1);
    pango_get_log_attrs(text->str, (int)text->len, -1, pango_language_from_string("en"), attributes,
                        characters + 1);
    g_autofree bool *hyphens = g_new0(bool, text->len + 1);
    if (measure->hyphens)
        hyphens_find(measure->hyphens, text->str, hyphens);

    GArray *breaks = g_array_new(FALSE, FALSE, sizeof(Break));
    add_break(breaks, text->str, 0, 0, (Break){0});
    double room = (measure->width - measure->indent) / measure->size;
    size_t last_chance = 0;
    size_t at = 0;
    int spaces = 0;
    for (int i = 1; i <= characters; i++) {
        spaces += text->str[at] == ' ';
        at = g_utf8_next_char(text->str + at) - text->str;
        /* A move such as a6-b7 stays whole. */
        bool in_move = at >= 2 && text->str[at - 1] == '-' && g_ascii_isdigit(text->str[at - 2]);
        if (i == characters || (attributes[i].is_line_break && !in_move) || hyphens[at]) {
            bool forced = i == characters || attributes[i].is_mandatory_break;
            add_break(breaks, text->str, at, spaces,
                      (Break){.hyphen = hyphens[at],
                              .forced = forced,
                              .penalty = hyphens[at] * COST_HYPHEN});
            last_chance = at;
        } else if (attributes[i].is_cursor_position &&
                   offsets[at] - offsets[last_chance] > room / 2) {
            add_break(breaks, text->str, at, spaces, (Break){.penalty = COST_SPLIT_WORD});
        }
    }
    return breaks;
}

/* Cubic as in TeX, then a straight line, so that no looseness ever costs as much as a split word.
 */
static double badness_of(double ratio) {
    return ratio < 2 ? 100 * pow(ratio, 3) : 800 + 1200 * (fmin(ratio, 16) - 2);
}

/* Negative if the line cannot be made to fit. */
static double line_cost(const Break *from, const Break *to, const double *offsets,
                        const Measure *measure) {
    double room = (measure->width - (from->next == 0 ? measure->indent : 0)) / measure->size;
    double natural =
        offsets[MAX(to->end, from->next)] - offsets[from->next] + to->hyphen * HYPHEN_WIDTH;
    int spaces = MAX(0, to->spaces - from->spaces - 1 + (from->next == from->end));
    double spare = room - natural;
    double shrink = measure->justified ? spaces * SPACE_SHRINK : 0;
    if (-spare > shrink + 1e-9)
        return -1;
    double ratio =
        spare < 0 ? spare / fmax(shrink, 1e-9)
                  : spare / (measure->justified ? spaces * SPACE_STRETCH + 0.01 : RAGGED_SLACK);
    /* A last line may be short, but centred lines look best when they are alike. */
    bool free_end = to->forced && spare >= 0 && (measure->align != ALIGN_CENTRE || from->next == 0);
    double badness = free_end ? 0 : badness_of(fabs(ratio));
    bool runt = to->forced && from->next > 0 && (spaces == 0 || from->hyphen);
    return pow(10 + badness, 2) + to->penalty + (from->hyphen && to->hyphen) * COST_TWO_HYPHENS +
           runt * COST_RUNT;
}

static void choose_breaks(GArray *breaks, const double *offsets, const Measure *measure) {
    Break *all = (Break *)breaks->data;
    for (guint to = 1; to < breaks->len; to++) {
        for (guint from = to; from-- > 0;) {
            double cost = line_cost(&all[from], &all[to], offsets, measure);
            if (cost < 0 && from + 1 < to)
                break;
            cost = all[from].cost + (cost < 0 ? 100.0 * COST_SPLIT_WORD : cost);
            if (cost < all[to].cost) {
                all[to].cost = cost;
                all[to].from = from;
            }
            if (all[from].forced)
                break;
        }
    }
}

/* The breaks on the cheapest path, from the start of the text to its end. */
static GPtrArray *trace_breaks(const GArray *breaks) {
    Break *all = (Break *)breaks->data;
    guint count = 1;
    for (guint to = breaks->len - 1; to > 0; to = all[to].from)
        count++;
    GPtrArray *path = g_ptr_array_new();
    g_ptr_array_set_size(path, (int)count);
    for (guint to = breaks->len - 1; count > 0; to = all[to].from)
        path->pdata[--count] = &all[to];
    return path;
}

static GPtrArray *shape_lines(const StyledText *text, const GPtrArray *path, Fonts *fonts) {
    g_autoptr(GPtrArray) slices = g_ptr_array_new_with_free_func((GDestroyNotify)styled_free);
    for (guint i = 1; i < path->len; i++) {
        const Break *from = path->pdata[i - 1];
        const Break *to = path->pdata[i];
        StyledText *slice = styled_slice(text, from->next, MAX(to->end, from->next));
        if (to->hyphen)
            styled_append(slice, "-", styled_style_at(text, to->end - 1));
        g_ptr_array_add(slices, slice);
    }
    return fonts_shape_lines(fonts, (const StyledText *const *)slices->pdata, slices->len);
}

/* `*next` is the first link that may reach this line, or a later one. */
static void add_links(Figure *line, const StyledText *text, size_t start, size_t end, guint *next) {
    const Shape *shape = &g_array_index(line->shapes, Shape, 0);
    const TextLink *links = (const TextLink *)text->links->data;
    while (*next < text->links->len && links[*next].end <= start)
        ++*next;
    for (guint i = *next; i < text->links->len && links[i].start < end; i++) {
        TextExtent extent = text_line_extent(shape->text, (int)(MAX(links[i].start, start) - start),
                                             (int)(MIN(links[i].end, end) - start));
        if (extent.left < extent.right)
            figure_add_link(line,
                            (Box){shape->at.x + shape->size * extent.left, line->box.top,
                                  shape->at.x + shape->size * extent.right, line->box.bottom},
                            links[i].target);
    }
}

/* Takes the line. */
static Figure *set_line(TextLine *line, const Break *from, const Break *to,
                        const Measure *measure) {
    double indent = from->next == 0 ? measure->indent : 0;
    double room = (measure->width - indent) / measure->size;
    if ((measure->justified && !to->forced) || line->width > room)
        text_line_justify(line, room);
    /* Only a line with no spaces can still be too wide, by a kern or one large character. */
    double size = measure->size * fmin(1, room / fmax(line->width, 1e-9));
    Align align =
        line->right_to_left && measure->align == ALIGN_LEFT ? ALIGN_RIGHT : measure->align;
    double left = line->right_to_left ? 0 : indent;
    Figure *figure = figure_new((Box){0, 0, measure->width, measure->leading});
    Point at = {left + (room * measure->size - line->width * size) * align / 2,
                paragraph_baseline(measure)};
    figure_add_line(figure, line, at, (Lettering){.size = size, .colour = measure->colour});
    return figure;
}

GPtrArray *paragraph_lines(const StyledText *text, const Measure *measure, const Palette *palette) {
    g_autoptr(TextLine) whole = fonts_shape(palette->fonts, text);
    g_autofree double *offsets = text_line_offsets(whole);
    g_autoptr(GArray) breaks = find_breaks(text->text, offsets, measure);
    choose_breaks(breaks, offsets, measure);
    g_autoptr(GPtrArray) path = trace_breaks(breaks);
    g_autoptr(GPtrArray) shaped = shape_lines(text, path, palette->fonts);
    GPtrArray *lines = figures_new();
    for (guint i = 0, next_link = 0; i < shaped->len; i++) {
        const Break *from = path->pdata[i];
        const Break *to = path->pdata[i + 1];
        Figure *line = set_line(g_steal_pointer(&shaped->pdata[i]), from, to, measure);
        if (to->end > from->next)
            paragraph_add_marks(line, text, from->next, to->end);
        if (text->links && to->end > from->next)
            add_links(line, text, from->next, to->end, &next_link);
        g_ptr_array_add(lines, line);
    }
    return lines;
}

bool paragraph_is_right_to_left(const Figure *line) {
    return line->shapes->len > 0 && g_array_index(line->shapes, Shape, 0).text->right_to_left;
}

Figure *paragraph_set(const StyledText *text, const Measure *measure, const Palette *palette) {
    g_autoptr(GPtrArray) lines = paragraph_lines(text, measure, palette);
    Figure *figure = figure_new((Box){0, 0, measure->width, 0});
    for (guint i = 0; i < lines->len; i++)
        figure->box.bottom =
            figure_place(figure, g_steal_pointer(&lines->pdata[i]), (Point){0, figure->box.bottom});
    return figure;
}

Figure *paragraph_set_plain(const char *text, Lettering lettering, double width, Align align,
                            const Palette *palette) {
    g_autoptr(StyledText) styled = styled_new(text, lettering.style);
    Measure measure = {.width = width,
                       .size = lettering.size,
                       .leading = 1.22 * lettering.size,
                       .colour = lettering.colour,
                       .align = align};
    return paragraph_set(styled, &measure, palette);
}
