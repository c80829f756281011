/* What a template puts on its pieces' faces in place of an emblem, and which way wedges point. */
#include "base/limits.h"
#include "input/file.h"
#include "template/edition.h"

enum { LABEL_LINES = 2, LABEL_CHARACTERS = 8 };

static bool is_label(const char *text) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", LABEL_LINES + 1);
    bool valid = lines[0] && g_strv_length(lines) <= LABEL_LINES;
    for (char **line = lines; *line && valid; line++) {
        int characters = 0;
        bool shows = false;
        for (const char *at = *line; *at; at = g_utf8_next_char(at)) {
            gunichar character = g_utf8_get_char(at);
            characters += !g_unichar_iszerowidth(character);
            shows |= g_unichar_isgraph(character) && !g_unichar_iszerowidth(character);
        }
        valid = shows && characters <= LABEL_CHARACTERS;
    }
    return valid;
}

static char *read_label(Phrase label, Report *report) {
    g_autofree char *text = g_strstrip(g_strdup(label.text));
    if (is_label(text))
        return g_steal_pointer(&text);
    report_error(report, label.span, "a 'label' takes one or two lines of 1 to %d characters",
                 LABEL_CHARACTERS);
    report_hint(
        report,
        "Write label: K, or label: \"Rook\\nA\" for two lines. Put a sign such as # in quotes.");
    return NULL;
}

static bool pictures_within_limit(const Edition *edition) {
    double pixels = 0;
    size_t bytes = 0;
    GHashTableIter each;
    g_hash_table_iter_init(&each, edition->pictures);
    for (void *value; g_hash_table_iter_next(&each, NULL, &value);) {
        const Artwork *picture = value;
        pixels += picture->has_pixels ? picture->size.width * picture->size.height : 0;
        bytes += g_bytes_get_size(picture->bytes);
    }
    return pixels <= LIMIT_PIECE_PIXELS && bytes <= LIMIT_ARTWORK_BYTES;
}

/* NULL on failure. A file is read once, however many kinds show it. */
static const Artwork *read_picture(Edition *edition, Phrase name, Report *report) {
    if (!edition->pictures)
        edition->pictures =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)artwork_free);
    if (!pictures_within_limit(edition))
        return NULL;
    if (!*name.text || artwork_is_on_the_web(name.text)) {
        report_error(report, name.span, "'picture' takes the name of an SVG, PNG or JPEG file");
        report_hint(report,
                    "Nothing is fetched from the web. Save the picture beside the template.");
        return NULL;
    }
    g_autofree char *path =
        file_path_from(name.span.source ? name.span.source->folder : NULL, name.text);
    Artwork *picture = g_hash_table_lookup(edition->pictures, path);
    if (picture)
        return picture;
    picture = artwork_load((Phrase){path, name.span}, report);
    if (picture)
        g_hash_table_insert(edition->pictures, g_steal_pointer(&path), picture);
    if (!pictures_within_limit(edition)) {
        report_error(
            report, name.span,
            "with '%s', the pieces' pictures are over the limit of 50 million pixels or 64 MB",
            name.text);
        report_hint(report, "Scale them down. A width of 600 pixels is enough for a piece.");
    }
    return picture;
}

void edition_read_face(Edition *edition, int kind, const Node *piece, Report *report) {
    PieceLook *look = &edition->piece_looks[kind];
    Phrase label = node_text(piece, "label", report);
    Phrase picture = node_text(piece, "picture", report);
    if ((label.text != NULL) + (picture.text != NULL) + (edition->piece_emblems[kind] != NULL) >
        1) {
        report_error(report, node_get(piece, picture.text ? "picture" : "label")->key.span,
                     "a piece has room for only one of 'emblem', 'label' and 'picture'");
        report_hint(report, "Take the others out. If one is inherited, set it to ~.");
    } else if (picture.text && (look->hollow || look->form == FORM_RING)) {
        report_error(report, node_get(piece, "picture")->key.span,
                     "a piece with a hole has no room for a picture");
    } else if (picture.text) {
        look->picture = read_picture(edition, picture, report);
        look->picture_lightness = look->picture ? artwork_lightness(look->picture) : 0;
    } else if (label.text) {
        look->label = read_label(label, report);
    }
}

/* The average place of the side's pieces at the start; the middle of the board if it has none. */
static Point find_home(const Game *game, int side) {
    Point sum = {0, 0};
    int count = 0;
    for (Cell cell = 0; cell < game->board->cell_count; cell++) {
        Stack stack = game->start->cells[cell];
        if (stack && game_piece(game, stack_top(stack))->side == side) {
            sum = point_add(sum, game->board->cells[cell].centre);
            count++;
        }
    }
    return point_scale(sum, 1.0 / MAX(count, 1));
}

/* Seats each side at the nearest of so many edges, clockwise from the bottom. False unless each
 * plainly starts at an edge of its own. */
static bool seat_sides(const Game *game, int edges, double *turns) {
    unsigned taken = 0;
    for (int side = 0; side < game->side_count; side++) {
        Point home = find_home(game, side);
        double bearing = point_angle_between((Point){0, 1}, home);
        int edge = (int)(lround(bearing * edges / (2 * G_PI)) + edges) % edges;
        turns[side] = 2 * G_PI * edge / edges;
        if (point_length(home) < 0.25 || cos(bearing - turns[side]) < 0.4 || taken >> edge & 1)
            return false;
        taken |= 1U << edge;
    }
    return true;
}

void edition_aim_wedges(Edition *edition) {
    const Game *game = edition->game;
    bool any = false;
    for (int kind = 0; kind < game->piece_count; kind++)
        any |= edition->piece_looks[kind].form == FORM_WEDGE;
    double turns[LIMIT_SIDES] = {0};
    int edges = game->board->sides_per_cell == 4 ? 4 : 6;
    if (any && !seat_sides(game, 2, turns) && !seat_sides(game, edges, turns)) {
        edges = MAX(edges, game->side_count);
        for (int side = 0; side < game->side_count; side++)
            turns[side] = 2 * G_PI / edges * round((double)side * edges / game->side_count);
    }
    for (int kind = 0; kind < game->piece_count; kind++) {
        if (edition->piece_looks[kind].form == FORM_WEDGE && game->pieces[kind].side != NO_SIDE)
            edition->piece_looks[kind].turn = turns[game->pieces[kind].side];
    }
}
