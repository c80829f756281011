/* A template's `board:` section. */
#include <string.h>

#include "base/words.h"
#include "geometry/alter.h"
#include "geometry/beyond.h"
#include "geometry/own_points.h"
#include "geometry/ring_parts.h"
#include "notation/cells.h"
#include "template/edition_board.h"

/* A list that names particular cells means nothing on a board of another size. */
static bool fits_this_size(const Edition *edition, const Node *board, const Node *list, Span size,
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
    if (!list || !*list->value.text || !fits_this_size(edition, board, list, size, report))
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
            !fits_this_size(edition, board, list, size, report))
            continue;
        g_autoptr(GArray) joined = cells_read(game, list->value, report);
        const char *objection =
            joined ? board_add_beyond(game->board, list->key.text, joined) : NULL;
        if (objection)
            report_error(report, edition->resized ? size : list->key.span,
                         "'%s' cannot be added: %s", list->key.text, objection);
    }
}

/* "a1-d1-d4": a line from each cell to the next. Returns how many it holds. */
static int read_chain(Game *game, Phrase phrase, Extent chain, Report *report) {
    Cell last = NO_CELL;
    int lines = 0;
    size_t end = chain.offset + chain.length;
    for (size_t at = chain.offset; at < end && lines <= LIMIT_LINKS;) {
        Extent name = {at, 0};
        while (at < end && !words_dash_at(phrase.text + at))
            name.length = ++at - name.offset;
        size_t dash = at < end ? words_dash_at(phrase.text + at) : 0;
        at += dash;
        g_autoptr(GArray) cells = cells_new();
        if (name.length == 0 || (dash > 0 && at == end)) {
            lines = 0;
            break;
        }
        if (!cells_read_item(game, phrase, name, cells, report))
            return 1;
        Cell next = cells_at(cells, 0);
        if (cells->len > 1 || next == last) {
            lines = 0;
            break;
        }
        if (last != NO_CELL && !board_link(game->board, last, next))
            report_error(report, phrase_locate(phrase, chain),
                         "this link is over the limit of %d directions a board", LIMIT_DIRECTIONS);
        lines += last != NO_CELL;
        last = next;
    }
    if (lines == 0) {
        report_error(report, phrase_locate(phrase, chain), "a link joins one cell to another");
        report_hint(report, "Write a1-c3, or a1-d1-d4 for several, with no spaces round the dash.");
    }
    return MAX(lines, 1);
}

static void read_links(Edition *edition, const Node *board, Span size, Report *report) {
    const Node *list = node_expect(board, "links", NODE_TEXT, report);
    if (!list)
        return;
    Node ends = *list;
    g_autofree char *words = g_strdelimit(g_strdup(list->value.text), "-", ' ');
    ends.value.text = words;
    if (!fits_this_size(edition, board, &ends, size, report))
        return;
    int lines = 0;
    Extent chain;
    for (size_t at = 0; lines <= LIMIT_LINKS && cells_next_item(list->value.text, &at, &chain);)
        lines += read_chain(edition->game, list->value, chain, report);
    if (lines > LIMIT_LINKS)
        report_error(report, list->key.span, "this is over the limit of 1,000 links a board");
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
        GArray *cells = list && fits_this_size(edition, board, list, size, report)
                            ? cells_read(game, list->value, report)
                            : NULL;
        if (cells)
            g_hash_table_insert(game->regions, g_ascii_strdown(list->key.text, -1),
                                without_repeats(game->board, cells));
    }
}

static void read_turning(Edition *edition, const Node *board, Span size, Report *report) {
    const Node *list = node_expect(board, "turning", NODE_TEXT, report);
    if (!list || !fits_this_size(edition, board, list, size, report))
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

void edition_read_board(Edition *edition, const Template *template, const Node *root, Phrase asked,
                        Report *report) {
    if (!node_get(root, "board"))
        node_required_text(root, "board", "{shape: hexagon, size: 6}", report);
    const Node *board = node_expect(root, "board", NODE_MAP, report);
    Board *built = node_get(board, "points")
                       ? edition_read_points(edition, board, asked, report)
                       : edition_read_shape(edition, template, board, asked, report);
    if (!built)
        return;
    edition->game = game_new(built);
    asked = asked.text || !node_get(board, "size") ? asked : node_get(board, "size")->value;
    read_cuts(edition, board, asked.span, report);
    read_beyond(edition, board, asked.span, report);
    read_links(edition, board, asked.span, report);
    if (node_get(board, "points"))
        board_label_points(built);
    read_regions(edition, board, asked.span, report);
    read_turning(edition, board, asked.span, report);
    edition_read_look(edition, board, report);
}
