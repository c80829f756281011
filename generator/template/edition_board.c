/* A template's `board:` section. */
#include <string.h>

#include "base/length.h"
#include "geometry/alter.h"
#include "geometry/beyond.h"
#include "geometry/own_points.h"
#include "geometry/plate.h"
#include "geometry/ring_parts.h"
#include "geometry/shape.h"
#include "notation/cells.h"
#include "template/edition_board.h"

#define PITS_PLATE_REACH 0.64 /* pitches */
#define MOST_STRETCH 3

bool edition_fits_size(const Edition *edition, const Node *board, const Node *list, Span size,
                       Report *report) {
    if (!edition->resized || !cells_named_in(edition->game, list->value.text))
        return true;
    bool region = node_get(node_get(board, "regions"), list->key.text) == list;
    report_error(report, size, "the %s '%s' names its cells, so it fits only size %s",
                 region ? "region" : "template's", list->key.text,
                 node_get(board, "size")->value.text);
    report_hint(report,
                "Take this size out, or write it with places such as centre and corners(2).");
    return false;
}

static void read_cuts(Edition *edition, const Node *board, Span size, Report *report) {
    Game *game = edition->game;
    const Node *list = node_expect(board, "cut", NODE_TEXT, report);
    if (!list || !*list->value.text || !edition_fits_size(edition, board, list, size, report))
        return;
    g_autoptr(GArray) cells = cells_read(game, list->value, report);
    if (!cells)
        return;
    g_autofree bool *cut = cells_to_flags(game->board, cells);
    if (memchr(cut, false, game->board->cell_count))
        board_cut(game->board, cut);
    else
        report_error(report, edition->resized ? size : list->value.span,
                     "once '%s' is cut out, no cell is left", list->value.text);
}

static void read_beyond(Edition *edition, const Node *board, Span size, Report *report) {
    Game *game = edition->game;
    const Node *beyond = node_expect(board, "beyond", NODE_MAP, report);
    if (node_count(beyond) > LIMIT_CELLS_BEYOND) {
        report_error(report, beyond->key.span, "a board can have at most %d cells beyond its edge",
                     LIMIT_CELLS_BEYOND);
        return;
    }
    for (guint i = 0; i < node_count(beyond); i++) {
        const Node *list = node_expect(beyond, node_at(beyond, i)->key.text, NODE_TEXT, report);
        if (!list || !edition_check_own_name(list->key, report) ||
            !edition_fits_size(edition, board, list, size, report))
            continue;
        g_autoptr(GArray) joined = cells_read(game, list->value, report);
        const char *objection =
            joined ? board_add_beyond(game->board, list->key.text, joined) : NULL;
        if (objection)
            report_error(report, edition->resized ? size : list->key.span,
                         "'%s' cannot be added: %s", list->key.text, objection);
    }
}

/* Keeps their order, which "@" depends on. */
static GArray *without_repeats(const Board *board, GArray *cells) {
    g_autofree bool *wanted = cells_to_flags(board, cells);
    guint kept = 0;
    for (guint i = 0; i < cells->len; i++) {
        Cell cell = cells_at(cells, i);
        if (wanted[cell])
            g_array_index(cells, Cell, kept++) = cell;
        wanted[cell] = false;
    }
    return g_array_set_size(cells, kept);
}

static void read_regions(Edition *edition, const Node *board, Span size, Report *report) {
    Game *game = edition->game;
    const Node *regions = node_expect(board, "regions", NODE_MAP, report);
    for (guint i = 0; i < node_count(regions); i++) {
        const Node *list = node_expect(regions, node_at(regions, i)->key.text, NODE_TEXT, report);
        GArray *cells = list && edition_fits_size(edition, board, list, size, report)
                            ? cells_read(game, list->value, report)
                            : NULL;
        if (cells)
            g_hash_table_insert(game->regions, g_ascii_strdown(list->key.text, -1),
                                without_repeats(game->board, cells));
    }
}

static void read_turning(Edition *edition, const Node *board, Span size, Report *report) {
    const Node *list = node_expect(board, "turning", NODE_TEXT, report);
    if (!list || !edition_fits_size(edition, board, list, size, report))
        return;
    g_autoptr(GArray) cells = cells_read(edition->game, list->value, report);
    if (!cells || rings_let_turn(edition->game->board, cells))
        return;
    report_error(report, list->value.span,
                 "only whole rings can turn, from the hub outward, and not the outermost");
    report_hint(
        report,
        "On a 'rings' board of cells, with no cut or links, write all!rim, or ring(0) ring(1).");
}

/* `spacing: 22x23.7`. Only the ratio counts, as options give the size. */
static void read_spacing(Board *board, const Node *root, Report *report) {
    Phrase phrase = node_text(root, "spacing", report);
    Size spacing;
    if (!phrase.text || !length_read_pair(phrase, "'spacing'", "22x23.7", &spacing, report))
        return;
    Span key = node_get(root, "spacing")->key.span;
    double least = fmin(spacing.width, spacing.height);
    if (board->shape->form != CELLS_SQUARE || board->curves->len > 0)
        report_error(report, key, "only a 'square' or 'points' board with no arcs takes 'spacing'");
    else if (least <= 0 || fmax(spacing.width, spacing.height) > MOST_STRETCH * least)
        report_error(report, phrase.span,
                     "each spacing must be over 0, and at most %d times the other", MOST_STRETCH);
    else
        board_stretch(board, (Point){spacing.width / least, spacing.height / least});
}

void edition_read_board(Edition *edition, const Template *template, const Node *root, Phrase asked,
                        Report *report) {
    if (!node_get(root, "board"))
        node_required_text(root, "board", "{shape: hexagon, size: 6}", report);
    const Node *board = node_expect(root, "board", NODE_MAP, report);
    OwnScale scale = {{0, 0}, 1};
    Board *built = node_get(board, "points")
                       ? edition_read_points(edition, board, asked, &scale, report)
                       : edition_read_shape(edition, template, board, asked, report);
    if (!built)
        return;
    edition->game = game_new(built);
    asked = asked.text || !node_get(board, "size") ? asked : node_get(board, "size")->value;
    const Node *style = node_get(board, "style");
    built->pits = style && g_ascii_strcasecmp(style->value.text, "pits") == 0;
    if (built->pits)
        plate_widen(built, PITS_PLATE_REACH);
    read_cuts(edition, board, asked.span, report);
    edition_read_names(edition, board, asked.span, report);
    read_beyond(edition, board, asked.span, report);
    edition_read_lines(edition, board, scale, asked.span, report);
    read_spacing(built, board, report);
    if (node_get(board, "points"))
        board_label_points(built);
    read_regions(edition, board, asked.span, report);
    read_turning(edition, board, asked.span, report);
    edition_read_look(edition, board, report);
}
