/* A piece's label, code or picture, fitted into a circle on its face. */
#include "draw/piece.h"
#include "text/glyphs.h"

/* In ems. */
#define LINE_GAP 0.1

/* In radii. One size serves every single letter, and only what would not fit is made smaller. */
#define USUAL_TYPE 1.75

/* In L*: a dark picture on a dark piece, or a white one on a light piece, gets a disc behind it.
 * The disc is small enough to leave the piece's colour plain to see. */
#define LEAST_CONTRAST 30
#define NEARLY_WHITE 85
#define BACKED_SHARE 0.78

const char *piece_label(const Edition *edition, Piece piece) {
    return piece_shows_its_code(edition, piece) ? game_piece(edition->game, piece)->code
                                                : piece_look(edition, piece)->label;
}

bool piece_is_inscribed(const Edition *edition, Piece piece) {
    return piece_look(edition, piece)->picture || piece_label(edition, piece);
}

/* Chinese characters and emoji have no bold of their own, and a false one fills them in. */
static TextLine *shape_line(const char *text, const Palette *palette) {
    bool lettered = true;
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        lettered &= g_utf8_get_char(at) < 0x2000;
    return fonts_shape_plain(palette->fonts, text, lettered ? TEXT_BOLD : TEXT_ROMAN);
}

/* Lines are centred by their ink, which for most signs is not where a capital's is. */
static void draw_label(Figure *figure, const char *label, Point centre, double radius,
                       Colour colour, const Palette *palette) {
    g_auto(GStrv) texts = g_strsplit(label, "\n", 0);
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    Size block = {0, -LINE_GAP};
    for (char **text = texts; *text; text++) {
        TextLine *line = shape_line(*text, palette);
        Box ink = text_line_ink(line);
        block =
            (Size){fmax(block.width, box_width(ink)), block.height + LINE_GAP + box_height(ink)};
        g_ptr_array_add(lines, line);
    }
    double size = radius / fmax(1 / USUAL_TYPE, hypot(block.width, block.height) / 2);
    double top = centre.y - size * block.height / 2;
    for (guint i = 0; i < lines->len; i++) {
        Box ink = box_scale(text_line_ink(lines->pdata[i]), size);
        figure_add_line(figure, lines->pdata[i],
                        (Point){centre.x - box_centre(ink).x, top - ink.top},
                        (Lettering){.size = size, .colour = colour});
        top += box_height(ink) + LINE_GAP * size;
    }
}

static void draw_picture(Figure *figure, const PieceLook *look, Point centre, double radius,
                         Colour ground, const Theme *theme) {
    double behind = colour_lightness(ground);
    if (fabs(look->picture_lightness - behind) < LEAST_CONTRAST &&
        (behind < 50 || look->picture_lightness > NEARLY_WHITE)) {
        radius *= BACKED_SHARE;
        figure_add_path(
            figure, path_circle(path_new(), centre, radius),
            ink_fill(look->picture_lightness > NEARLY_WHITE ? theme->ink : COLOUR_WHITE));
    }
    Size size = look->picture->size;
    Box box = box_scale(box_of_size(size), 2 * radius / hypot(size.width, size.height));
    figure_add_artwork(figure, look->picture,
                       box_shift(box, point_subtract(centre, box_centre(box))));
}

void draw_inscription(Figure *figure, const Edition *edition, Piece piece, Point centre,
                      double radius, const PieceColours *colours, const Palette *palette) {
    const PieceLook *look = piece_look(edition, piece);
    const char *label = piece_label(edition, piece);
    if (look->picture) {
        draw_picture(figure, look, centre, radius, colours->fill, &palette->theme);
    } else if (label && piece_hole_radius(edition, piece, radius) > 0) {
        /* There is no middle to write on, so the label goes on a badge at the bottom. */
        double size = 1.16 * radius / (1 + (double)text_count_places(label));
        figure_add_badge(figure, palette, label, (Point){centre.x, centre.y + 0.81 * radius},
                         (Lettering){size, TEXT_BOLD, palette->theme.ink});
    } else if (label) {
        bool on_white = colours->edge && colour_lightness(colours->fill) > NEARLY_WHITE;
        draw_label(figure, label, centre, 0.92 * radius, on_white ? colours->edge : colours->emblem,
                   palette);
    }
}
