#include "draw/signs.h"

#include "draw/piece.h"
#include "template/translation.h"

/* Outlines are written as an emblem's are. */
static const struct {
    const char *name, *outline;
} signs[SIGN_COUNT] = {
    [SIGN_NONE] = {NULL, "M-50 -84 L80 -38 L-32 4 L-32 84 L-50 84 Z"},
    [SIGN_HEART] = {PHRASE("Heart"), "M0 92 C-24 56 -88 20 -88 -28 C-88 -84 -16 -90 0 -38 "
                                     "C16 -90 88 -84 88 -28 C88 20 24 56 0 92 Z"},
    [SIGN_DIAMOND] = {PHRASE("Diamond"), "M0 -100 C20 -62 44 -30 74 0 C44 30 20 62 0 100 "
                                         "C-20 62 -44 30 -74 0 C-44 -30 -20 -62 0 -100 Z"},
    [SIGN_CLUB] = {PHRASE("Club"), "M-30 88 C-14 70 -8 52 -7 28 C-30 72 -92 58 -92 10 "
                                   "C-92 -28 -50 -42 -22 -18 C-58 -48 -38 -94 0 -94 "
                                   "C38 -94 58 -48 22 -18 C50 -42 92 -28 92 10 "
                                   "C92 58 30 72 7 28 C8 52 14 70 30 88 Z"},
    [SIGN_SPADE] = {PHRASE("Spade"), "M-30 90 C-14 72 -8 56 -7 36 C-26 72 -84 64 -84 18 "
                                     "C-84 -26 -24 -58 0 -98 C24 -58 84 -26 84 18 "
                                     "C84 64 26 72 7 36 C8 56 14 72 30 90 Z"},
    [SIGN_STAR] = {PHRASE("Star"), "M0 -100 L26 -36 L95 -31 L42 14 L59 81 L0 44 L-59 81 L-42 14 "
                                   "L-95 -31 L-26 -36 Z"},
    [SIGN_MOON] = {PHRASE("Moon"), "M48 -80 C-14 -112 -88 -70 -88 0 C-88 70 -14 112 48 80 "
                                   "C-44 62 -44 -62 48 -80 Z"},
};

Path *sign_trace(Sign sign, Point centre, double radius) {
    g_autoptr(Path) outline = emblem_parse_outline(signs[sign].outline);
    return path_stamp(path_new(), outline, centre, radius);
}

Sign sign_of_piece(const Edition *edition, Piece piece, const Theme *theme) {
    const PieceColours *colours = piece_colours(edition, piece, theme);
    const PieceLook *look = piece_look(edition, piece);
    int side = game_piece(edition->game, piece)->side;
    bool bears = colours->sign && side != NO_SIDE &&
                 g_ascii_strcasecmp(edition->game->sides[side], colours->name) == 0 &&
                 !edition->piece_emblems[piece - 1] && !piece_is_inscribed(edition, piece) &&
                 look->form != FORM_RING && !look->hollow;
    return bears ? colours->sign : SIGN_NONE;
}

Sign sign_of_side(const Edition *edition, int side, const Theme *theme) {
    Sign sign = SIGN_NONE;
    for (int i = 0; i < edition->game->piece_count && !sign; i++) {
        if (edition->game->pieces[i].side == side)
            sign = sign_of_piece(edition, (Piece)(i + 1), theme);
    }
    return sign;
}

char *side_printed_name(const Edition *edition, int side, const Palette *palette) {
    Sign sign = sign_of_side(edition, side, &palette->theme);
    return sign ? language_say(palette->language, signs[sign].name, NULL)
                : edition_side_name(edition, side);
}

char *side_printed_title(const Edition *edition, int side, const Palette *palette) {
    return sign_of_side(edition, side, &palette->theme) ? side_printed_name(edition, side, palette)
                                                        : edition_side_title(edition, side);
}
