#include "draw/piece.h"

#include <string.h>

#include "read/scale.h"

/* Whether an earlier kind of piece would look just like this one. */
static bool has_a_double(const Edition *edition, Piece piece) {
    for (int other = 1; other < piece; other++) {
        if (!edition->piece_emblems[other - 1] &&
            game_piece(edition->game, (Piece)other)->side == game_piece(edition->game, piece)->side)
            return true;
    }
    return false;
}

const PieceColours *piece_colours(const Edition *edition, Piece piece, const Theme *theme) {
    return theme_piece_colours(theme, edition->side_colours,
                               game_piece(edition->game, piece)->side);
}

static double edge_width(double diameter) { return fmin(0.04 * diameter, 0.15 + 0.015 * diameter); }

static bool same_emblem(const Emblem *a, const Emblem *b) {
    if (!b || a->steps->len != b->steps->len)
        return false;
    Box first = path_bounds(a);
    Box second = path_bounds(b);
    return first.left == second.left && first.top == second.top && first.right == second.right &&
           first.bottom == second.bottom;
}

/* Notches only clutter a piece whose emblem no other side has. */
static int rim_of(const Edition *edition, Piece piece, const PieceColours *colours) {
    const Game *game = edition->game;
    const Emblem *emblem = edition->piece_emblems[piece - 1];
    bool needed = !emblem || colours->rim == RIM_BAND;
    for (int other = 0; other < game->piece_count && !needed; other++)
        needed = game->pieces[other].side != game_piece(game, piece)->side &&
                 same_emblem(emblem, edition->piece_emblems[other]);
    return needed ? colours->rim : RIM_PLAIN;
}

static void draw_rim(Figure *figure, int style, Colour colour, Point centre, double diameter) {
    double radius = 0.415 * diameter;
    Path *rim = style == RIM_BAND ? path_circle(path_new(), centre, radius) : path_new();
    for (int notch = 0; notch < style; notch++) {
        double sweep = fmin(G_PI / style, 0.9);
        Point from =
            point_add(centre, point_polar(radius, 2 * G_PI * notch / style - G_PI_2 - sweep / 2));
        path_arc(path_move(rim, from), centre, from, sweep);
    }
    figure_add_path(figure, rim, ink_stroke(colour, 0.1 * diameter));
}

void draw_piece_face(Figure *figure, const Edition *edition, Piece piece, Point centre,
                     double diameter, const Palette *palette) {
    const PieceKind *kind = game_piece(edition->game, piece);
    const PieceColours *colours = piece_colours(edition, piece, &palette->theme);
    const Emblem *emblem = edition->piece_emblems[piece - 1];
    int rim = rim_of(edition, piece, colours);
    double inner = (rim == RIM_PLAIN ? 1 : 0.84) * diameter;
    draw_rim(figure, rim, colours->trim, centre, diameter);
    if (emblem) {
        figure_add_path(figure, path_stamp(path_new(), emblem, centre, 0.39 * inner),
                        ink_fill(colours->emblem));
        return;
    }
    figure_add_path(figure, path_circle(path_new(), centre, 0.34 * inner),
                    ink_stroke(colours->trim, 0.7 * edge_width(diameter)));
    if (has_a_double(edition, piece)) {
        double size = inner / (1 + (double)strlen(kind->code));
        figure_add_text(figure, palette, kind->code, (Point){centre.x, centre.y + 0.3 * size},
                        ALIGN_CENTRE, (Lettering){size, TEXT_BOLD, colours->emblem});
    }
}

static void draw_disc(Figure *figure, const Edition *edition, Piece piece, Point centre,
                      double diameter, const Palette *palette) {
    const PieceColours *colours = piece_colours(edition, piece, &palette->theme);
    double edge = edge_width(diameter);
    figure_add_path(figure, path_circle(path_new(), centre, (diameter - edge) / 2),
                    (Ink){.fill = colours->fill, .stroke = colours->edge, .width = edge});
}

void draw_piece(Figure *figure, const Edition *edition, Piece piece, Point centre, double diameter,
                const Palette *palette) {
    draw_disc(figure, edition, piece, centre, diameter, palette);
    draw_piece_face(figure, edition, piece, centre, diameter, palette);
}

static void write_height(Figure *figure, const PieceColours *colours, int height, Point centre,
                         double diameter, const Palette *palette) {
    double size = 0.62 * diameter;
    figure_add_text(figure, palette, (char[]){(char)('0' + height), '\0'},
                    (Point){centre.x, centre.y + 0.3 * size}, ALIGN_CENTRE,
                    (Lettering){size, TEXT_BOLD, colours->emblem});
}

void draw_stack(Figure *figure, const Edition *edition, Stack stack, Point centre, double cell,
                bool on_dark, const Palette *palette) {
    int height = stack_height(stack);
    double rise = 0.11 * cell;
    double diameter = scale_piece_share(edition->snug) * cell - rise * (height - 1) / 3;
    for (int level = 0; level < height; level++) {
        Point at = {centre.x, centre.y - rise * (level - (height - 1) / 2.0)};
        bool hollow = !piece_colours(edition, stack_at(stack, level), &palette->theme)->fill;
        if (on_dark || hollow ||
            (level > 0 &&
             colour_lightness(
                 piece_colours(edition, stack_at(stack, level - 1), &palette->theme)->fill) < 50))
            figure_add_path(figure, path_circle(path_new(), at, diameter / 2),
                            (Ink){hollow ? COLOUR_WHITE : NO_COLOUR, COLOUR_WHITE,
                                  .width = (level > 0 ? 0.045 : 0.09) * cell});
        if (level + 1 < height)
            draw_disc(figure, edition, stack_at(stack, level), at, diameter, palette);
        else
            draw_piece(figure, edition, stack_at(stack, level), at, diameter, palette);
        if (level > 0 && level + 1 == height && !edition->piece_emblems[stack_top(stack) - 1])
            write_height(figure, piece_colours(edition, stack_top(stack), &palette->theme), height,
                         at, diameter, palette);
    }
}

bool piece_face_is_blank(const Edition *edition, Stack stack) {
    return stack_height(stack) == 1 && !edition->piece_emblems[stack - 1] &&
           !has_a_double(edition, (Piece)stack);
}

void draw_ghost(Figure *figure, const Edition *edition, Stack stack, Point centre, double cell,
                const Palette *palette) {
    Piece piece = stack_top(stack);
    const PieceColours *colours = piece_colours(edition, piece, &palette->theme);
    double diameter = scale_piece_share(edition->snug) * cell;
    double radius = (diameter - edge_width(diameter)) / 2;
    bool tinted = palette->theme.dark_style == DARK_FILLED;
    figure_add_path(figure, path_circle(path_new(), centre, radius + (tinted ? 0 : 0.04 * cell)),
                    ink_fill(tinted ? colour_blend(colours->fill, COLOUR_WHITE) : COLOUR_WHITE));
    if (!tinted && colour_lightness(colours->fill) < 50) {
        Path *stripes = path_new();
        for (int i = -3; i <= 3; i++) {
            double x = 0.23 * radius * i;
            double y = sqrt(0.7 * radius * radius - x * x);
            path_segment(stripes, point_add(centre, (Point){x, -y}),
                         point_add(centre, (Point){x, y}));
        }
        figure_add_path(figure, stripes, ink_stroke(colours->edge, 0.08 * radius));
    } else if (!tinted && colours->rim != RIM_PLAIN) {
        draw_rim(figure, rim_of(edition, piece, colours), colours->trim, centre, 0.8 * diameter);
    }
    const Emblem *emblem = edition->piece_emblems[piece - 1];
    if (!tinted && (emblem || stack_height(stack) > 1))
        figure_add_path(figure, path_circle(path_new(), centre, 0.55 * radius),
                        ink_fill(COLOUR_WHITE));
    Colour faint = tinted ? colour_blend(colours->edge, colours->fill) : colours->edge;
    if (emblem)
        figure_add_path(figure, path_stamp(path_new(), emblem, centre, 0.33 * diameter),
                        ink_fill(faint));
    else if (stack_height(stack) > 1)
        write_height(figure, &(PieceColours){.emblem = colours->edge}, stack_height(stack), centre,
                     diameter, palette);
    figure_add_path(figure, path_circle(path_new(), centre, radius),
                    (Ink){.stroke = colours->edge,
                          .width = edge_width(diameter),
                          .dash = 2 * G_PI * radius / 21});
}
