/* A template's sides and pieces. */
#include <string.h>

#include "base/length.h"
#include "base/words.h"
#include "notation/question.h"
#include "options/scale.h"
#include "template/edition.h"

static const char *const colour_names[] = {"white", "black",  "red",  "blue",   "yellow",
                                           "green", "purple", "grey", "orange", NULL};

static bool is_plain_word(const char *text, const char *also) {
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        if (!g_ascii_isalnum(*at) &&
            !(*also && (strchr(also, *at) || g_unichar_isalpha(g_utf8_get_char(at)))))
            return false;
    }
    return *text != '\0';
}

static void read_sides(Game *game, const Node *sides, Report *report) {
    for (guint i = 0; i < node_count(sides); i++) {
        Phrase name = node_at(sides, i)->value;
        if (game->side_count == LIMIT_SIDES)
            report_error(report, name.span, "a game can have at most %d sides", LIMIT_SIDES);
        else if (!is_plain_word(name.text, "-_") ||
                 words_find(name.text, (const char *const *)game->sides) >= 0)
            report_error(report, name.span, "each side needs a name of its own, in one word");
        else
            game->sides[game->side_count++] = g_strdup(name.text);
    }
}

static PieceLook read_look(const Node *piece, Report *report) {
    static const char *const forms[] = {"round", "square", "ring", "tile", "wedge", NULL};
    int colour = node_choice(piece, "colour", colour_names, -1, report);
    PieceLook look = {colour < 0 ? NULL : colour_names[colour],
                      node_choice(piece, "form", forms, FORM_ROUND, report),
                      node_flag(piece, "small", report),
                      .hollow = node_flag(piece, "hollow", report)};
    const Node *emblem = node_get(piece, "emblem");
    if (emblem && (look.hollow || look.form == FORM_RING))
        report_error(report, emblem->key.span, "a piece with a hole has no room for an emblem");
    if (look.small && look.form == FORM_TILE)
        report_error(report, node_get(piece, "small")->key.span,
                     "a tile fills its cell, so it cannot be small");
    return look;
}

static void read_piece(Edition *edition, const Node *piece, Report *report) {
    Game *game = edition->game;
    Phrase side = node_text(piece, "side", report);
    Phrase name = node_text(piece, "name", report);
    Phrase count = node_required_text(piece, "count", "6", report);
    PieceKind kind = {.code = g_strdup(piece->key.text),
                      .name = g_strdup(name.text && *name.text ? name.text : "piece"),
                      .plural = g_strdup(node_text(piece, "plural", report).text),
                      .side = side.text ? side_read(game, side, report) : NO_SIDE};
    bool as_in_start = count.text && g_ascii_strcasecmp(count.text, "start") == 0;
    Phrase letter = node_text(piece, "letter", report);
    if (letter.text && (!g_ascii_isalpha(letter.text[0]) || letter.text[1]))
        report_error(report, letter.span, "'letter' takes one letter");
    kind.letter = *(letter.text ? letter.text : "");
    if (count.text && g_ascii_strcasecmp(count.text, "half") == 0)
        kind.count = (game->board->cell_count + 1) / 2;
    else if (count.text && g_ascii_strcasecmp(count.text, "rest") == 0)
        kind.count = MAX(1, game->board->cell_count / 2);
    else if (count.text && !as_in_start &&
             (!words_read_count(count.text, &kind.count) || kind.count < 1 ||
              kind.count > LIMIT_CELLS))
        report_error(report, count.span,
                     "'count' takes a whole number from 1 to %d, 'start', 'half' or 'rest'",
                     LIMIT_CELLS);
    if (!is_plain_word(kind.code, ""))
        report_error(report, piece->key.span,
                     "a piece's code can hold only the letters A to Z and digits");
    edition->piece_emblems[game->piece_count] =
        emblem_read(node_text(piece, "emblem", report), report);
    edition->piece_looks[game->piece_count] = read_look(piece, report);
    edition_read_face(edition, game->piece_count, piece, report);
    game->is_tile[game->piece_count] = edition->piece_looks[game->piece_count].form == FORM_TILE;
    game->pieces[game->piece_count++] = kind;
}

static void read_pieces(Edition *edition, const Node *pieces, Report *report) {
    if (node_count(pieces) > LIMIT_PIECE_KINDS) {
        report_error(report, pieces->key.span, "a game can have at most %d kinds of piece",
                     LIMIT_PIECE_KINDS);
        return;
    }
    for (guint i = 0; i < node_count(pieces); i++) {
        const Node *piece = node_expect(pieces, node_at(pieces, i)->key.text, NODE_MAP, report);
        if (piece)
            read_piece(edition, piece, report);
    }
}

static void read_backs(Edition *edition, const Node *pieces, Report *report) {
    const Game *game = edition->game;
    for (int i = 0; i < game->piece_count; i++) {
        Phrase code = node_text(node_get(pieces, game->pieces[i].code), "back", report);
        Piece back =
            code.text ? game_find_piece(game, code.text, strlen(code.text)) : (Piece)(i + 1);
        if (back == NO_PIECE) {
            g_autofree const char **codes = node_keys(pieces);
            report_unknown(report, "piece", code, codes);
        } else if (edition->piece_looks[back - 1].form != edition->piece_looks[i].form ||
                   edition->piece_looks[back - 1].small != edition->piece_looks[i].small) {
            report_error(report, code.span, "a piece's back must have its form and size");
        }
        edition->piece_backs[i] = back;
    }
}

static void read_colours(Edition *edition, const Node *colours, Report *report) {
    const Game *game = edition->game;
    node_check_keys(colours, (const char *const *)game->sides, report);
    for (int side = 0; side < game->side_count; side++) {
        Phrase name = node_text(colours, game->sides[side], report);
        if (name.text)
            choice_read(name, "colour", colour_names, report);
        const char *colour = name.text ? name.text : game->sides[side];
        if (colours && words_find(colour, edition->side_colours) >= 0)
            report_error(report, colours->key.span, "two sides cannot both be %s", colour);
        edition->side_colours[side] = colour;
    }
}

static void check_region_colours(const Edition *edition, Report *report) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)edition->game->sides);
    g_strv_builder_addv(builder, (const char **)colour_names);
    g_auto(GStrv) names = g_strv_builder_end(builder);
    for (guint i = 0; i < edition->marked->len; i++) {
        Phrase colour = g_array_index(edition->marked, MarkedRegion, i).colour;
        if (colour.text)
            choice_read(colour, "side or colour", (const char *const *)names, report);
    }
}

static double read_piece_width(Phrase given, Report *report) {
    enum { WIDEST = 100 }; /* mm */
    double width = COMFORTABLE_PIECE_MM;
    if (given.text && length_read(given, 1, &width, report) && (width < 1 || width > WIDEST))
        report_error(report, given.span, "'piece-width' takes a length from 1 to %d mm", WIDEST);
    return width;
}

void edition_read_pieces(Edition *edition, const Node *root, Report *report) {
    read_sides(edition->game, node_expect(root, "sides", NODE_LIST, report), report);
    read_colours(edition, node_expect(root, "colours", NODE_MAP, report), report);
    const Node *pieces = node_expect(root, "pieces", NODE_MAP, report);
    read_pieces(edition, pieces, report);
    read_backs(edition, pieces, report);
    edition->piece_width = read_piece_width(node_text(root, "piece-width", report), report);
    game_word_sides(edition->game);
    check_region_colours(edition, report);
}
