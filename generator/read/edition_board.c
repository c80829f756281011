/* A template's `board:` section. */
#include <string.h>

#include "base/words.h"
#include "geometry/shape.h"
#include "read/cells.h"
#include "read/edition.h"

static bool read_size(const BoardShape *shape, Phrase phrase, BoardSize *size, Report *report) {
    g_autoptr(GString) text = g_string_new(phrase.text);
    g_string_replace(text, "×", "x", 0);
    g_auto(GStrv) parts = g_strsplit_set(text->str, "xX", 2);
    bool valid = parts[0] && words_read_count(g_strstrip(parts[0]), &size->width) &&
                 words_read_count(parts[1] ? g_strstrip(parts[1]) : parts[0], &size->height);
    if (!valid || (size->width != size->height && !shape->takes_two_sizes)) {
        report_error(report, phrase.span, "'%s' is not a size for a %s board", phrase.text,
                     shape->name);
        report_hint(report, "Write the cells along a side as a whole number, such as 7%s.",
                    shape->takes_two_sizes ? " or 9x7" : "");
        return false;
    }
    if (!shape_within_limit(shape, *size)) {
        report_error(report, phrase.span, "size %s is over the limit of 250,000 cells a board",
                     phrase.text);
        report_hint(report, "The largest %s board has size %d.", shape->name,
                    shape_largest_size(shape));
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

static void report_too_small(const Edition *edition, const Template *template,
                             const BoardShape *shape, Phrase size, int smallest, Report *report) {
    report_error(report, size.span, "a board of size %s cannot hold %s", size.text, edition->name);
    g_autoptr(GString) hint = g_string_new("");
    g_string_printf(hint, "Sizes from %d to %d can.", smallest, shape_largest_size(shape));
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

static void read_regions(Edition *edition, const Node *board, Span size, Report *report) {
    Game *game = edition->game;
    const Node *regions = node_expect(board, "regions", NODE_MAP, report);
    for (guint i = 0; i < node_count(regions); i++) {
        const char *name = node_at(regions, i)->key.text;
        Phrase phrase = node_text(regions, name, report);
        GArray *cells = NULL;
        if (phrase.text && edition->resized && cells_named_in(game, phrase.text)) {
            report_error(report, size, "the region '%s' names its cells, so it fits only size %s",
                         name, node_get(board, "size")->value.text);
            report_hint(report,
                        "For other sizes, write it with places such as centre and ring(2).");
        } else if (phrase.text) {
            cells = cells_read(game, phrase, report);
        }
        if (cells)
            g_hash_table_insert(game->regions, g_ascii_strdown(name, -1), cells);
    }
}

static void read_look(Edition *edition, const Node *board, Report *report) {
    static const char *const shadings[] = {"plain", "rings", "chequered", NULL};
    Phrase shading = node_text(board, "shading", report);
    int which = shading.text ? words_find(shading.text, shadings) : SHADING_PLAIN;
    if (which < 0)
        report_unknown(report, "shading", shading, shadings);
    edition->shading = (Shading)MAX(which, 0);

    /* With no `marks`, every region is marked: a cell that the rules single out should show. */
    const Node *regions = node_get(board, "regions");
    const Node *marks = node_expect(board, "marks", NODE_MAP, report);
    g_autofree const char **names = node_keys(marks ? marks : regions);
    g_autofree const char **known = node_keys(regions);
    node_check_keys(marks, known, report);
    for (const char **name = names; *name; name++) {
        g_autofree char *key = g_ascii_strdown(*name, -1);
        MarkedRegion marked = {g_hash_table_lookup(edition->game->regions, key), NULL};
        if (marked.cells) {
            marked.emblem = emblem_read(node_text(marks, *name, report), report);
            g_array_append_val(edition->marked, marked);
        }
    }
}

void edition_read_board(Edition *edition, const Template *template, const Node *root, Phrase asked,
                        Report *report) {
    if (!node_get(root, "board"))
        node_required_text(root, "board", "{shape: hexagon, size: 6}", report);
    const Node *board = node_expect(root, "board", NODE_MAP, report);
    node_check_keys(
        board, (const char *[]){"shape", "size", "smallest", "shading", "regions", "marks", NULL},
        report);
    Phrase shape_name = node_required_text(board, "shape", "hexagon", report);
    Phrase own = node_required_text(board, "size", "6", report);
    const BoardShape *shape = shape_name.text ? shape_find(shape_name.text) : NULL;
    if (shape_name.text && !shape) {
        g_autofree const char **names = shape_names();
        report_unknown(report, "shape", shape_name, names);
    }
    BoardSize written;
    BoardSize size;
    asked = asked.text ? asked : own;
    if (!shape || !own.text || !read_size(shape, own, &written, report) ||
        !read_size(shape, asked, &size, report))
        return;
    int smallest = read_smallest(board, report);
    if (MIN(size.width, size.height) < smallest) {
        report_too_small(edition, template, shape, asked, smallest, report);
        return;
    }
    edition->resized = size.width != written.width || size.height != written.height;
    edition->game = game_new(board_build(shape, size));
    read_regions(edition, board, asked.span, report);
    read_look(edition, board, report);
}
