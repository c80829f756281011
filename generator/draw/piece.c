#include "draw/piece.h"

#include <string.h>

/* Whether an earlier kind of piece would look just like this one. */
static bool has_a_double(const Edition *edition, Piece piece) {
    for (int other = 1; other < piece; other++) {
        if (!edition->piece_emblems[other - 1] &&
            game_piece(edition->game, (Piece)other)->side == game_piece(edition->game, piece)->side)
            return true;
    }
    return false;
}

void draw_piece(Figure *figure, const Edition *edition, Piece piece, Point centre, double diameter,
                const Palette *palette) {
    const PieceKind *kind = game_piece(edition->game, piece);
    const PieceColours *colours = theme_piece_colours(&palette->theme, edition->game, kind->side);
    const Emblem *emblem = edition->piece_emblems[piece - 1];
    double edge = fmin(0.04 * diameter, 0.15 + 0.015 * diameter);
    figure_add_path(figure, path_circle(path_new(), centre, (diameter - edge) / 2),
                    (Ink){.fill = colours->fill, .stroke = colours->edge, .width = edge});
    if (emblem) {
        figure_add_path(figure, path_stamp(path_new(), emblem, centre, 0.39 * diameter),
                        ink_fill(colours->emblem));
        return;
    }
    figure_add_path(figure, path_circle(path_new(), centre, 0.34 * diameter),
                    ink_stroke(colours->trim, 0.7 * edge));
    if (has_a_double(edition, piece)) {
        double size = diameter / (1 + (double)strlen(kind->code));
        figure_add_text(figure, palette, kind->code, (Point){centre.x, centre.y + 0.3 * size},
                        ALIGN_CENTRE, (Lettering){size, TEXT_BOLD, colours->emblem});
    }
}

void draw_stack(Figure *figure, const Edition *edition, Stack stack, Point centre, double cell,
                const Palette *palette) {
    int height = stack_height(stack);
    double rise = 0.1 * cell;
    for (int level = 0; level < height; level++) {
        Point at = {centre.x, centre.y - rise * (level - (height - 1) / 2.0)};
        draw_piece(figure, edition, stack_at(stack, level), at,
                   PIECE_SHARE * cell - rise * (height - 1) / 2, palette);
    }
}
