#include "typeset/paragraph_marks.h"

/* In ems. Heights are above the baseline. */
#define MIDDLE 0.28 /* of a picture or box */
#define STRIKE 0.23
#define UNDERLINE (-0.13)
#define STROKE 0.045
#define BOX_SIDE 0.66
#define TALLEST_IN_LEADING 1.3
#define ROUND_TALL_PICTURE 0.12

/* The part of the baseline under some bytes of the line. */
static Box locate(const Shape *words, size_t start, size_t end) {
    TextExtent extent = text_line_extent(words->text, (int)start, (int)end);
    return box_shift(box_scale((Box){extent.left, 0, extent.right, 0}, words->size), words->at);
}

static void add_rules(Figure *line, const Shape *words, const StyledText *text, Extent part,
                      unsigned style) {
    Path *rules = NULL;
    for (size_t from = 0, to = 0; from < part.length; from = ++to) {
        while (to < part.length && styled_style_at(text, part.offset + to) & style)
            to++;
        if (to == from)
            continue;
        Box box = locate(words, from, to);
        double y = box.top - words->size * (style == TEXT_STRUCK ? STRIKE : UNDERLINE);
        rules =
            path_segment(rules ? rules : path_new(), (Point){box.left, y}, (Point){box.right, y});
    }
    if (rules)
        figure_add_path(line, rules, ink_stroke(words->ink.fill, STROKE * words->size));
}

static void add_check_box(Figure *line, const Shape *words, Box room, bool ticked) {
    static const Point tick[] = {{-0.28, 0.02}, {-0.08, 0.26}, {0.3, -0.27}};
    double side = BOX_SIDE * words->size;
    Point centre = {words->text->right_to_left ? room.right - side / 2 : room.left + side / 2,
                    box_centre(room).y};
    figure_add_path(line, path_box(path_new(), box_grow(box_at(centre), side / 2)),
                    ink_stroke(words->ink.fill, STROKE * words->size));
    if (!ticked)
        return;
    Path *path = path_new();
    for (size_t i = 0; i < G_N_ELEMENTS(tick); i++)
        (i == 0 ? path_move : path_line)(path, point_add(centre, point_scale(tick[i], side)));
    figure_add_path(
        line, path,
        (Ink){.stroke = words->ink.fill, .width = 2 * STROKE * words->size, .round = true});
}

static void add_inset(Figure *line, const Shape *words, const TextInset *inset, size_t at) {
    Box room = locate(words, at, at + sizeof "\u00A0" - 1);
    room.top -= words->size * (MIDDLE + inset->size.height / 2);
    room.bottom -= words->size * (MIDDLE - inset->size.height / 2);
    if (inset->artwork)
        figure_add_artwork(line, inset->artwork, room);
    else
        add_check_box(line, words, room, inset->ticked);
    if (inset->size.height > TALLEST_IN_LEADING) {
        line->box.top = fmin(line->box.top, room.top - ROUND_TALL_PICTURE * words->size);
        line->box.bottom = fmax(line->box.bottom, room.bottom + ROUND_TALL_PICTURE * words->size);
    }
}

void paragraph_add_marks(Figure *line, const StyledText *text, size_t start, size_t end) {
    Shape words = g_array_index(line->shapes, Shape, 0); /* a copy, since the array grows */
    add_rules(line, &words, text, (Extent){start, end - start}, TEXT_STRUCK);
    add_rules(line, &words, text, (Extent){start, end - start}, TEXT_UNDERLINED);
    for (guint i = 0; text->insets && i < text->insets->len; i++) {
        const TextInset *inset = &g_array_index(text->insets, TextInset, i);
        if (inset->at >= start && inset->at < end)
            add_inset(line, &words, inset, inset->at - start);
    }
}
