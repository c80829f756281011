/* The keys of `board:` that choose a shape, its size and the names of its cells. */
#include "base/words.h"
#include "geometry/ring_parts.h"
#include "geometry/shape.h"
#include "template/edition_board.h"

static bool read_size(const BoardSpec *spec, Phrase phrase, BoardSize *size, Report *report) {
    const BoardShape *shape = spec->shape;
    g_autoptr(GString) text = g_string_new(phrase.text);
    g_string_replace(text, "×", "x", 0);
    g_auto(GStrv) parts = g_strsplit_set(text->str, "xX", 2);
    bool valid = parts[0] && words_read_count(g_strstrip(parts[0]), &size->width) &&
                 words_read_count(parts[1] ? g_strstrip(parts[1]) : parts[0], &size->height);
    if (valid && !parts[1])
        *size = shape_size_of(shape, size->width);
    if (!valid || (size->width != size->height && !shape->takes_two_sizes)) {
        report_error(report, phrase.span, "'%s' is not a size for a %s board", phrase.text,
                     shape->name);
        report_hint(report, "Write the %s along a side as a whole number, such as 7%s.",
                    shape->unit ? "repeats" : "cells", shape->takes_two_sizes ? " or 9x7" : "");
        return false;
    }
    if (size->width > 0 && size->height < shape->least_height) {
        report_error(report, phrase.span, "a ring needs at least %d cells", shape->least_height);
        report_hint(report, "Write the rings and then the cells in each, such as 4x16.");
        return false;
    }
    if (!shape_within_limit(shape, *size, spec->style)) {
        report_error(report, phrase.span, "size %s is over the limit of 250,000 cells a board",
                     phrase.text);
        report_hint(report, "The largest %s board has size %d.", shape->name,
                    shape_largest_size(shape, spec->style));
        return false;
    }
    return true;
}

static int read_smallest(const Node *board, Report *report) {
    Phrase phrase = node_text(board, "smallest", report);
    int smallest = 1;
    if (phrase.text && (!words_read_count(phrase.text, &smallest) || smallest < 1))
        report_error(report, phrase.span, "'smallest' takes a size of 1 or more");
    return MAX(smallest, 1);
}

/* `sizes` limits the sizes that a game can have, and `why` gives the reason. */
static bool size_is_allowed(const Edition *edition, const Node *board, BoardSize size, Span asked,
                            Report *report) {
    enum { ANY, SQUARE, ODD, EVEN, OWN };
    static const char *const allowed[] = {
        [SQUARE] = "as wide as it is high",
        [ODD] = "as wide as it is high, with an odd number a side",
        [EVEN] = "as wide as it is high, with an even number a side"};
    int sizes = node_choice(
        board, "sizes", (const char *[]){"any", "square", "odd", "even", "own", NULL}, ANY, report);
    const char *why = node_text(board, "why", report).text;
    bool square = size.width == size.height;
    if (!edition->resized || sizes == ANY ||
        (square && (sizes == SQUARE || sizes == (size.width % 2 ? ODD : EVEN))))
        return true;
    if (sizes == OWN)
        report_error(report, asked, "%s has only its own size, %s", edition->name,
                     node_get(board, "size")->value.text);
    else
        report_error(report, asked, "%s needs a board %s", edition->name, allowed[sizes]);
    if (why)
        report_hint(report, "%s", why);
    return false;
}

static void report_too_small(const Edition *edition, const Template *template, const Node *board,
                             const BoardSpec *spec, Phrase size, int smallest, Report *report) {
    report_error(report, size.span, "a board of size %s cannot hold %s", size.text, edition->name);
    g_autoptr(GString) hint = g_string_new("");
    const Node *sizes = node_get(board, "sizes");
    int parity = sizes ? words_find(sizes->value.text, (const char *[]){"even", "odd", NULL}) : -1;
    int largest = shape_largest_size(spec->shape, spec->style);
    g_string_printf(hint, "%s from %d to %d can.",
                    (const char *[]){"Sizes", "Even sizes", "Odd sizes"}[parity + 1], smallest,
                    largest - (parity >= 0 && largest % 2 != parity));
    const Node *variants = node_get(template->root, "variants");
    for (guint i = 0; i < node_count(variants); i++) {
        const Node *own = node_get(node_get(node_at(variants, i), "board"), "smallest");
        int other;
        if (own && words_read_count(own->value.text, &other) && other < smallest)
            g_string_append_printf(hint, " With --variant %s, sizes from %d can.",
                                   node_at(variants, i)->key.text, other);
    }
    report_hint(report, "%s", hint->str);
}

static void read_coordinates(Edition *edition, const Node *board, BoardSpec *spec, Report *report) {
    const Node *custom = node_expect(board, "coordinates", NODE_MAP, report);
    bool usual = spec->shape->rows_from_top;
    spec->rows_reversed =
        node_choice(custom, "rows", (const char *[]){"up", "down", NULL}, usual, report) != usual;
    edition->capitals = node_flag(custom, "capitals", report);
    spec->leftward =
        node_choice(custom, "columns", (const char *[]){"rightward", "leftward", NULL}, 0, report);
    int numbers = node_choice(custom, "numbers",
                              (const char *[]){"along", "diagonal", "bent", NULL}, 0, report);
    spec->diagonal_numbers = numbers == 1;
    spec->bent_numbers = numbers == 2;
    spec->from_zero = node_choice(custom, "from", (const char *[]){"1", "0", NULL}, 0, report);
    if (spec->leftward &&
        (!spec->shape->takes_two_sizes || spec->shape->form == CELLS_CURVED || spec->shape->unit))
        report_error(report, node_get(custom, "columns")->key.span, "a '%s' board has no columns",
                     spec->shape->name);
    if (numbers && spec->shape != &shape_hexagon)
        report_error(report, node_get(custom, "numbers")->key.span,
                     "only a 'hexagon' board is numbered %s",
                     spec->bent_numbers ? "in bent ranks" : "by its diagonals");
    Phrase skip = node_text(custom, "skip", report);
    if (skip.text && g_ascii_isalpha(skip.text[0]) && !skip.text[1])
        spec->skipped = g_ascii_tolower(skip.text[0]);
    else if (skip.text)
        report_error(report, skip.span, "'skip' takes one letter, such as i");
}

static void read_spec(const Node *board, BoardSpec *spec, Report *report) {
    static const char *const diagonals[] = {"none", "alternate", "all", "only", NULL};
    spec->diagonals = node_choice(board, "diagonals", diagonals, DIAGONALS_NONE, report);
    spec->flat =
        node_choice(board, "orientation", (const char *[]){"point-up", "flat", NULL}, 0, report);
    if (spec->flat && spec->shape->form != CELLS_HEXAGONAL)
        report_error(report, node_get(board, "orientation")->key.span,
                     "only a board of hexagons has an orientation");
    spec->first_indented =
        node_choice(board, "indent", (const char *[]){"second", "first", NULL}, 0, report);
    if (spec->first_indented && spec->shape != &shape_hexgrid)
        report_error(report, node_get(board, "indent")->key.span,
                     "only a 'hexgrid' board has an indent");
    if (spec->diagonals && spec->shape->form != CELLS_SQUARE) {
        report_error(report, node_get(board, "diagonals")->key.span,
                     "only a 'square' or 'points' board has diagonals");
        report_hint(report, "Join other cells with 'links'.");
        spec->diagonals = DIAGONALS_NONE;
    }
}

static void read_join(const Node *board, BoardSpec *spec, Span size, Report *report) {
    JoinedEdges joined =
        node_choice(board, "join", (const char *[]){"none", "top-bottom", "left-right", NULL},
                    JOIN_NONE, report);
    int round = joined == JOIN_TOP_BOTTOM ? spec->size.height : spec->size.width;
    bool in_pairs = spec->diagonals == DIAGONALS_ALTERNATE ||
                    (spec->shape == &shape_hexgrid && spec->flat != (joined == JOIN_TOP_BOTTOM));
    if (joined == JOIN_NONE)
        return;
    if ((spec->shape != &shape_hexgrid && spec->shape != &shape_square) ||
        spec->style != STYLE_CELLS)
        report_error(
            report, node_get(board, "join")->key.span,
            "only the cells of a 'square' or 'hexgrid' board can be joined into a cylinder");
    else if (round < 3 || (in_pairs && round % 2))
        report_error(report, size, "this cylinder needs %s3 or more cells round it",
                     in_pairs ? "an even number of " : "");
    else
        spec->joined = joined;
}

/* `outer: {split: 2, letter: o}` */
static void read_outer_ring(const Node *root, Board *board, Span size, Report *report) {
    const Node *outer = node_expect(root, "outer", NODE_MAP, report);
    int split =
        1 + node_choice(outer, "split", (const char *[]){"1", "2", "3", "4", NULL}, 0, report);
    Phrase letter = node_text(outer, "letter", report);
    int rings = board->size.width;
    int own = letter.text ? g_ascii_tolower(*letter.text) - 'a' : -1;
    if (!outer)
        return;
    if (!board->curved || rings < 2)
        report_error(report, board->curved ? size : outer->key.span,
                     "only a board of two or more 'rings' has an 'outer' one");
    else if (letter.text && (!g_ascii_isalpha(*letter.text) || letter.text[1]))
        report_error(report, letter.span, "'letter' takes one letter, such as o");
    else if (letter.text && own <= board_letter(board, rings - 2))
        report_error(report, size,
                     "the outer ring is '%s', but the %d rings within it need that letter",
                     letter.text, rings - 1);
    else if (board->cell_count + (split - 1) * board->size.height > LIMIT_CELLS)
        report_error(report, size,
                     "with its outer ring split, this is over the limit of 250,000 cells a board");
    else
        rings_remake_outer(board, split, own);
}

Board *edition_read_shape(Edition *edition, const Template *template, const Node *board,
                          Phrase asked, Report *report) {
    Phrase shape_name = node_required_text(board, "shape", "hexagon", report);
    Phrase own = node_required_text(board, "size", "6", report);
    BoardSpec spec = {.shape = shape_name.text ? shape_find(shape_name.text) : NULL};
    if (shape_name.text && !spec.shape) {
        g_autofree const char **names = shape_names();
        report_unknown(report, "shape", shape_name, names);
    }
    BoardSize written;
    asked = asked.text ? asked : own;
    if (!spec.shape || !own.text)
        return NULL;
    int style =
        node_choice(board, "style", (const char *[]){"cells", "points", "holes", "pits", NULL},
                    (int)spec.shape->style, report);
    spec.style = MIN(style, STYLE_HOLES); /* pits are large holes */
    if (!read_size(&spec, own, &written, report) || !read_size(&spec, asked, &spec.size, report))
        return NULL;
    edition->resized = spec.size.width != written.width || spec.size.height != written.height;
    if (!size_is_allowed(edition, board, spec.size, asked.span, report))
        return NULL;
    int smallest = read_smallest(board, report);
    if (MIN(spec.size.width, spec.size.height) < smallest) {
        report_too_small(edition, template, board, &spec, asked, smallest, report);
        return NULL;
    }

    read_spec(board, &spec, report);
    read_coordinates(edition, board, &spec, report);
    read_join(board, &spec, asked.span, report);
    Board *built = board_build(&spec);
    read_outer_ring(board, built, asked.span, report);
    if (!edition_read_name_form(built, node_get(board, "coordinates"), asked.span, report))
        g_clear_pointer(&built, board_free);
    return built;
}
