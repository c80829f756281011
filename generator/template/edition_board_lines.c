/* The keys of `board:` that add lines or take them out. Each lists chains such as "a1-d1-d4". */
#include "base/words.h"
#include "geometry/alter.h"
#include "geometry/curves.h"
#include "geometry/shape.h"
#include "notation/cells.h"
#include "template/edition_board.h"

#define NEAREST_BEND 0.1 /* pitches from a point */

typedef enum { LINES_UNLINKED, LINES_LINKED, LINES_ARCS } LineKind;

typedef struct {
    Edition *edition;
    const Node *board;
    Span size;
    Report *report;
    GHashTable *bends; /* a Point for each name, in lower case */
    LineKind kind;
    Point pivot; /* of the arcs being read */
    int count;   /* of the lines read so far */
} ChainReader;

static void report_curve(const ChainReader *reader, CurveResult result, Link link, Span span) {
    const Board *board = reader->edition->game->board;
    if (result == CURVE_OFF_CIRCLE)
        report_error(reader->report, span, "%s and %s are not equally far from this arc's centre",
                     board_cell_name(board, link.from), board_cell_name(board, link.to));
    else if (result == CURVE_ALONE)
        report_error(reader->report, span, "this circle meets no point but %s",
                     board_cell_name(board, link.from));
    else if (result == CURVE_TOO_MANY)
        report_error(reader->report, span,
                     "this is over the limit of 1,000 links or %d directions a board",
                     LIMIT_DIRECTIONS);
}

static bool share_a_side(const Board *board, Link link) {
    for (int side = 0; side < board_side_count(board, link.from); side++) {
        if (board_sides(board, link.from)[side].across == link.to)
            return true;
    }
    return false;
}

static void take_out(const ChainReader *reader, Link link, Span span) {
    Board *board = reader->edition->game->board;
    if (!board_unlink(board, link.from, link.to))
        report_error(reader->report, span, "there is no line from %s to %s to take out",
                     board_cell_name(board, link.from), board_cell_name(board, link.to));
    else if (board->style == STYLE_CELLS &&
             !share_a_side(board, g_array_index(board->unlinked, Link, board->unlinked->len - 1)))
        report_error(reader->report, span,
                     "on a board of cells this is drawn as a wall, so the cells must share a side");
}

static void add_line(const ChainReader *reader, Link link, const Point *bend, Span span) {
    Board *board = reader->edition->game->board;
    if (reader->kind == LINES_UNLINKED)
        take_out(reader, link, span);
    else if (reader->kind == LINES_ARCS)
        report_curve(reader, board_add_arc(board, link, reader->pivot), link, span);
    else if (bend)
        report_curve(reader, board_add_bend(board, link, *bend), link, span);
    else if (!board_link(board, link.from, link.to))
        report_error(reader->report, span, "this link is over the limit of %d directions a board",
                     LIMIT_DIRECTIONS);
}

/* The name at `*at`, which moves past any dash after it. Empty if a dash ends the chain. */
static Extent next_name(const char *text, size_t *at, size_t end) {
    Extent name = {*at, 0};
    while (*at < end && !words_dash_at(text + *at))
        name.length = ++*at - name.offset;
    size_t dash = *at < end ? words_dash_at(text + *at) : 0;
    *at += dash;
    name.length = dash > 0 && *at == end ? 0 : name.length;
    return name;
}

static const Point *find_bend(const ChainReader *reader, const char *text, Extent name) {
    g_autofree char *lower = g_ascii_strdown(text + name.offset, (gssize)name.length);
    return reader->kind == LINES_LINKED ? g_hash_table_lookup(reader->bends, lower) : NULL;
}

/* Adds a line from each cell to the next. */
static void read_chain(ChainReader *reader, Phrase phrase, Extent chain) {
    Span span = phrase_locate(phrase, chain);
    Cell last = NO_CELL;
    const Point *bend = NULL;
    int lines = 0;
    size_t end = chain.offset + chain.length;
    for (size_t at = chain.offset; at < end && lines <= LIMIT_LINKS;) {
        Extent name = next_name(phrase.text, &at, end);
        const Point *place = find_bend(reader, phrase.text, name);
        if (place && (bend || last == NO_CELL || at == end)) {
            report_error(reader->report, phrase_locate(phrase, name),
                         "a bend must come between two points");
            return;
        }
        if (place) {
            bend = place;
            continue;
        }
        g_autoptr(GArray) cells = cells_new();
        if (name.length > 0 &&
            !cells_read_item(reader->edition->game, phrase, name, cells, reader->report))
            return;
        if (cells->len != 1 || (cells_at(cells, 0) == last && reader->kind != LINES_ARCS)) {
            lines = 0;
            break;
        }
        if (last != NO_CELL)
            add_line(reader, (Link){last, cells_at(cells, 0)}, g_steal_pointer(&bend), span);
        lines += last != NO_CELL;
        last = cells_at(cells, 0);
    }
    if (lines == 0) {
        report_error(reader->report, span, "a link joins one cell to another");
        report_hint(reader->report,
                    "Write a1-c3, or a1-d1-d4 for several, with no spaces round the dash.");
    }
    reader->count += MAX(lines - 1, 0);
}

static void read_chains(ChainReader *reader, const Node *list, LineKind kind) {
    if (!list || reader->count > LIMIT_LINKS)
        return;
    Node ends = *list;
    g_autofree char *words = g_strdelimit(g_strdup(list->value.text), "-", ' ');
    ends.value.text = words;
    if (!edition_fits_size(reader->edition, reader->board, &ends, reader->size, reader->report))
        return;
    reader->kind = kind;
    Extent chain;
    for (size_t at = 0;
         reader->count <= LIMIT_LINKS && cells_next_item(list->value.text, &at, &chain);
         reader->count++)
        read_chain(reader, list->value, chain);
    if (reader->count > LIMIT_LINKS)
        report_error(reader->report, list->key.span,
                     "this is over the limit of 1,000 links a board");
}

static void read_bend(const ChainReader *reader, const Node *place, OwnScale scale) {
    const Board *board = reader->edition->game->board;
    Point at;
    if (!edition_check_own_name(place->key, reader->report) ||
        !edition_read_place(place, &at, reader->report))
        return;
    at = own_scale_apply(scale, at);
    g_hash_table_insert(reader->bends, g_ascii_strdown(place->key.text, -1),
                        g_memdup2(&at, sizeof at));
    for (const CellInfo *info = board->cells; info < board->cells + board->cell_count; info++) {
        if (g_ascii_strcasecmp(info->name, place->key.text) == 0 ||
            point_length(point_subtract(at, info->centre)) < NEAREST_BEND)
            report_error(reader->report, place->key.span,
                         "this bend has the name or the place of the point '%s'", info->name);
    }
    if (point_length(at) > LIMIT_OWN_POINTS)
        report_error(reader->report, place->key.span, "this bend is too far from the points");
}

static void read_bends(const ChainReader *reader, OwnScale scale) {
    const Node *bends = node_expect(reader->board, "bends", NODE_MAP, reader->report);
    if (bends && reader->edition->game->board->shape != &shape_own) {
        report_error(reader->report, bends->key.span,
                     "only a board of its own 'points' has 'bends'");
        return;
    }
    for (guint i = 0; i < node_count(bends); i++)
        read_bend(reader, node_at(bends, i), scale);
}

/* Each key is a set of cells, and its arcs run round their middle. */
static void read_arcs(ChainReader *reader) {
    const Game *game = reader->edition->game;
    const Node *arcs = node_expect(reader->board, "arcs", NODE_MAP, reader->report);
    if (!arcs)
        return;
    if (game->board->style == STYLE_CELLS || game->board->curved) {
        report_error(reader->report, arcs->key.span,
                     "'arcs' need a board of points or holes, other than 'rings'");
        return;
    }
    for (guint i = 0; i < node_count(arcs); i++) {
        Phrase centre = node_at(arcs, i)->key;
        Node set = {NODE_TEXT, arcs->key, .value = centre};
        g_autoptr(GArray) cells =
            edition_fits_size(reader->edition, reader->board, &set, reader->size, reader->report)
                ? cells_read(game, centre, reader->report)
                : NULL;
        if (!cells)
            continue;
        Point sum = {0, 0};
        for (guint c = 0; c < cells->len; c++)
            sum = point_add(sum, game->board->cells[cells_at(cells, c)].centre);
        reader->pivot = point_scale(sum, 1.0 / cells->len);
        read_chains(reader, node_expect(arcs, centre.text, NODE_TEXT, reader->report), LINES_ARCS);
    }
}

void edition_read_lines(Edition *edition, const Node *board, OwnScale scale, Span size,
                        Report *report) {
    g_autoptr(GHashTable) bends = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    ChainReader reader = {edition, board, size, report, .bends = bends};
    read_bends(&reader, scale);
    read_chains(&reader, node_expect(board, "unlink", NODE_TEXT, report), LINES_UNLINKED);
    read_chains(&reader, node_expect(board, "links", NODE_TEXT, report), LINES_LINKED);
    read_arcs(&reader);
    if (edition->game->board->curves->len > 0)
        board_recompute(edition->game->board);
}
