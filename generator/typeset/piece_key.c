#include "typeset/piece_key.h"

#include "base/words.h"
#include "draw/board.h"
#include "draw/piece.h"
#include "draw/signs.h"
#include "geometry/contour.h"
#include "template/stand_ins.h"
#include "template/translation.h"
#include "typeset/paragraph.h"

enum { TABLE_WIDTH = 160, GAP = 9 };

#define ROW_SHARE 0.135 /* of the table's width */

static int lighter_side(const Edition *edition, const Theme *theme) {
    int named = words_find("white", edition->side_colours);
    if (named >= 0 || edition->game->side_count != 2)
        return MAX(named, 0);
    return colour_lightness(theme_piece_colours(theme, edition->side_colours, 1)->fill) >
           colour_lightness(theme_piece_colours(theme, edition->side_colours, 0)->fill);
}

static void add_words(Figure *row, const char *text, unsigned style, double left, double right,
                      const Palette *palette) {
    Lettering lettering = {0.2 * box_height(row->box), style, palette->theme.ink};
    figure_place_centred(row,
                         paragraph_set_plain(text, lettering, right - left, ALIGN_LEFT, palette),
                         (Box){left, 0, right, row->box.bottom});
}

static char *name_pieces(const Edition *edition, Piece piece, const Palette *palette) {
    const PieceKind *kind = game_piece(edition->game, piece);
    if (kind->side == NO_SIDE || !sign_of_side(edition, kind->side, &palette->theme)) {
        g_autofree char *name = edition_piece_name(edition, piece, kind->count);
        return words_capitalise(name);
    }
    g_autofree char *side = side_printed_title(edition, kind->side, palette);
    g_autofree char *label = language_say(palette->language, "{side}: ", "side", side, NULL);
    g_autofree char *noun = edition_piece_noun(edition, piece, kind->count);
    return g_strconcat(label, noun, NULL);
}

static Figure *set_row(const PieceKey *key, Piece piece, const StandIn *stand_in, double width,
                       const Palette *palette, Report *report) {
    const Edition *edition = key->edition;
    const PieceKind *kind = game_piece(edition->game, piece);
    double height = ROW_SHARE * width;
    Figure *row = figure_new((Box){0, 0, width, height});
    draw_piece(row, edition, piece, (Point){height / 2, height / 2}, 0.7 * height, palette);
    g_autofree char *title = name_pieces(edition, piece, palette);
    add_words(row, title, TEXT_SMALL_CAPS, 1.1 * height, 0.42 * width, palette);
    g_autoptr(Path) emblem = emblem_read((Phrase){stand_in->emblem, NOWHERE}, report);
    if (emblem) {
        Path *man = path_stamp(path_new(), emblem, (Point){0.45 * width + height / 2, height / 2},
                               0.38 * height);
        bool white = kind->side == lighter_side(edition, &palette->theme);
        figure_add_path(row, man,
                        white ? ink_stroke(palette->theme.ink, 0.012 * height)
                              : ink_fill(palette->theme.ink));
    }
    add_words(row, stand_in->words, TEXT_ROMAN, 0.45 * width + (emblem ? 1.1 * height : 0), width,
              palette);
    figure_add_path(row, path_segment(path_new(), (Point){0, height}, (Point){width, height}),
                    ink_stroke(palette->theme.accent, 0.15));
    return row;
}

/* One cell at true size, to try a piece on before the whole board is printed. */
static Figure *set_sample(const PieceKey *key, double width, const Palette *palette) {
    const Board *board = key->edition->game->board;
    Cell sample = board->cell_count - 1;
    Box box = box_scale(board_cell_box(board, sample), key->cell);
    Figure *cell = figure_new(box_grow(box, 1));
    figure_add_path(cell, contour_add_cell(path_new(), board, sample, 0, key->cell),
                    (Ink){.fill = palette->theme.light_cell,
                          .stroke = palette->theme.line,
                          .width = board_line_width(key->cell)});
    figure_add_path(cell,
                    path_circle(path_new(), point_scale(board->cells[sample].centre, key->cell),
                                key->own->diameter / 2),
                    (Ink){.stroke = palette->theme.accent, .width = 0.2, .dash = 1.4});
    g_autofree char *across = language_decimal(palette->language, key->own->diameter);
    g_autofree char *advice =
        language_say(palette->language,
                     "The room for one piece, at true size. Stand your "
                     "widest here before you print the board: it "
                     "should be about as wide as the circle, {length}\u00A0mm.",
                     "length", across, NULL);
    Figure *figure = figure_new((Box){0, 0, fmax(width, box_width(cell->box)), 0});
    double y = figure_place(figure, cell, (Point){(width - box_width(cell->box)) / 2, 2 * GAP});
    Lettering lettering = {3.3, TEXT_ITALIC, palette->theme.ink};
    figure->box.bottom = figure_place(
        figure, paragraph_set_plain(advice, lettering, 0.7 * width, ALIGN_CENTRE, palette),
        (Point){0.15 * width, y + 3});
    return figure;
}

GPtrArray *piece_key_set(const PieceKey *key, const Palette *palette, Report *report) {
    const Game *game = key->edition->game;
    Box area = box_grow(box_of_size(key->paper.size), -key->paper.margin);
    double width = fmin(box_width(area), TABLE_WIDTH);
    g_autoptr(GPtrArray) blocks = figures_new();
    if (key->heading.title) {
        g_autofree char *own = language_say(palette->language, key->own->many, NULL);
        g_autofree char *subtitle =
            language_say(palette->language, "a key to your own pieces", NULL);
        g_autofree char *advice =
            language_say(palette->language,
                         "This board is sized for {pieces}, so there is nothing to cut out. Each "
                         "piece in the rules' diagrams is shown with what stands for it.",
                         "pieces", own, NULL);
        Figure *head = heading_set_with_advice((Heading){key->heading.title, subtitle}, advice,
                                               width, palette);
        head->box.bottom += GAP;
        g_ptr_array_add(blocks, head);
    }
    g_autoptr(GArray) stand_ins = stand_ins_choose(
        key->edition, key->own, lighter_side(key->edition, &palette->theme), palette->language);
    for (int i = 0; i < game->piece_count; i++)
        g_ptr_array_add(blocks, set_row(key, (Piece)(i + 1), &g_array_index(stand_ins, StandIn, i),
                                        width, palette, report));
    g_ptr_array_add(blocks, set_sample(key, width, palette));

    GPtrArray *pages = figures_new();
    double y = INFINITY;
    for (guint i = 0; i < blocks->len; i++) {
        Box block = ((const Figure *)blocks->pdata[i])->box;
        bool overflows = y + box_height(block) > area.bottom;
        if (i + 1 == blocks->len && (overflows || box_width(block) > width))
            break; /* the sample cell is not worth a page of its own */
        if (overflows) {
            g_ptr_array_add(pages, figure_new(box_of_size(key->paper.size)));
            y = area.top;
        }
        y = figure_place(pages->pdata[pages->len - 1], g_steal_pointer(&blocks->pdata[i]),
                         (Point){box_centre(area).x - width / 2, y});
    }
    return pages;
}
