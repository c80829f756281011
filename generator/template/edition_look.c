/* The keys of a template's `board:` that change how it is printed and nothing else. */
#include <string.h>

#include "base/words.h"
#include "geometry/plate.h"
#include "geometry/regions.h"
#include "template/edition.h"

#define LABEL_CLEARANCE 0.42 /* pitches from a band to the middle of a name beside it */

typedef enum { SHADING_PLAIN, SHADING_RINGS, SHADING_CHEQUERED, SHADING_TIPS } Shading;

/* In the order of RegionStyle. */
static const char *const styles[] = {"none",   "tint",    "dot",         "ring", "arc",
                                     "hollow", "outline", "corner-dots", "edge", NULL};

static void shade_cells(Edition *edition, Shading shading) {
    const Board *board = edition->game->board;
    int rim = region_last_ring(board);
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        const CellInfo *info = &board->cells[cell];
        bool dark = (shading == SHADING_RINGS && (rim - info->ring) % 2 == 0) ||
                    (shading == SHADING_TIPS && 2 * info->ring > rim);
        edition->looks[cell].tint = shading == SHADING_CHEQUERED ? info->tint
                                    : dark                       ? TINT_DARK
                                                                 : TINT_LIGHT;
    }
}

typedef enum { STAR_NONE, STAR_NEAR_EDGE, STAR_MIDDLE } StarLine;

/* The fourth line from each edge, or the third on a small board, and a middle line. */
static StarLine star_line(double from_middle, int lines) {
    double from_edge = (lines + 1) / 2.0 - fabs(from_middle);
    if (lines >= 7 && fabs(from_edge - (lines >= 12 ? 4 : 3)) < 0.1)
        return STAR_NEAR_EDGE;
    return lines >= 5 && fabs(from_middle) < 0.1 ? STAR_MIDDLE : STAR_NONE;
}

static void place_stars(Edition *edition) {
    const Board *board = edition->game->board;
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        StarLine across = star_line(board_even_centre(board, cell).x, board->size.width);
        StarLine down = star_line(board_even_centre(board, cell).y, board->size.height);
        bool long_side = (across == STAR_MIDDLE ? board->size.width : board->size.height) >= 15;
        edition->looks[cell].star = across && down && (across == down || long_side);
    }
}

/* Notes the sides where the region stops, or the corners where its outline turns outward. */
static void mark_boundary(Edition *edition, const MarkedRegion *region) {
    const Board *board = edition->game->board;
    g_autofree bool *inside = cells_to_flags(board, region->cells);
    for (Cell cell = 0; cell < board_rows_end(board); cell++) {
        int count = board_side_count(board, cell);
        const Side *sides = board_sides(board, cell);
        for (int side = 0; side < count; side++) {
            Cell across = sides[side].across;
            Cell before = sides[(side + count - 1) % count].across;
            if (across == NO_CELL || inside[across] == inside[cell])
                continue;
            if (region->style == REGION_OUTLINED)
                edition->looks[cell].heavy_sides |= 1 << side;
            else if (inside[cell] && before != NO_CELL && !inside[before])
                edition->looks[cell].dotted_corners |= 1 << side;
        }
    }
}

/* A step that was taken out between two cells shows as a wall. */
static void build_walls(Edition *edition) {
    const Board *board = edition->game->board;
    for (guint i = 0; i < 2 * board->unlinked->len && board->style == STYLE_CELLS; i++) {
        Link link = g_array_index(board->unlinked, Link, i / 2);
        Cell cell = i % 2 ? link.from : link.to;
        for (int side = 0; side < board_side_count(board, cell); side++) {
            if (board_sides(board, cell)[side].across == (i % 2 ? link.to : link.from))
                edition->looks[cell].heavy_sides |= 1 << side;
        }
    }
}

static void mark_region(Edition *edition, MarkedRegion region) {
    g_array_append_val(edition->marked, region);
    bool of_cells = edition->game->board->style == STYLE_CELLS;
    if (of_cells && (region.style == REGION_OUTLINED || region.style == REGION_CORNER_DOTS))
        mark_boundary(edition, &region);
    for (guint i = 0; i < region.cells->len && region.style < REGION_OUTLINED; i++) {
        CellLook *look = &edition->looks[cells_at(region.cells, i)];
        if (region.style != REGION_TINTED)
            look->mark = (guint8)edition->marked->len;
        else if (region.colour.text)
            look->wash = (guint8)edition->marked->len;
        else if (of_cells)
            look->tint = TINT_DARK;
    }
}

/* One mark: a style, with a colour for a tint or an edge, or else an emblem. */
static void read_mark(Edition *edition, const GArray *cells, Phrase mark, Report *report) {
    const Board *board = edition->game->board;
    const char *text = mark.text ? mark.text : styles[REGION_COLOURED];
    g_autofree char *first = g_strndup(text, strcspn(text, " "));
    const char *rest = words_skip_spaces(text + strlen(first));
    int style = words_find(first, styles);
    bool takes_colour = style == REGION_TINTED || style == REGION_EDGED;
    MarkedRegion region = {cells, (RegionStyle)MAX(style, 0), NULL, {NULL, NOWHERE}};
    if (takes_colour && *rest)
        region.colour = phrase_part(mark, (Extent){rest - text, strlen(rest)});
    if (edition->marked->len == G_MAXUINT8) {
        report_error(report, mark.span, "a board can have at most %d marks", G_MAXUINT8);
    } else if (style < 0 || (*rest && !takes_colour)) {
        region.style = REGION_COLOURED;
        region.emblem = emblem_read(mark, report);
        mark_region(edition, region);
    } else if (style == REGION_EDGED && !*rest) {
        report_error(report, mark.span, "an edge needs a side or a colour, as in 'edge red'");
    } else if (style == REGION_EDGED && board->curved) {
        report_error(report, mark.span, "'edge' needs a board with straight edges");
    } else if (style == REGION_CORNER_DOTS && board->style != STYLE_CELLS) {
        report_error(report, mark.span, "'%s' needs a board of square or hexagonal cells", first);
    } else {
        mark_region(edition, region);
    }
}

/* Moves labels clear of a band, each along its own row or column. */
static void clear_labels(const Board *board, BandLine line) {
    Point way = fabs(line.outward.x) > fabs(line.outward.y) ? (Point){1 / line.outward.x, 0}
                                                            : (Point){0, 1 / line.outward.y};
    for (guint i = 0; i < board->labels->len; i++) {
        Point *at = &g_array_index(board->labels, EdgeLabel, i).at;
        double beyond = point_dot(*at, line.outward) - line.level;
        if (beyond > -LABEL_CLEARANCE && beyond < LABEL_CLEARANCE)
            *at = point_add(*at, point_scale(way, LABEL_CLEARANCE - beyond));
    }
}

/* Bands count in the board's size, and the coordinates go outside them. */
static void lay_bands(Edition *edition) {
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < edition->marked->len; i++) {
        const MarkedRegion *region = &g_array_index(edition->marked, MarkedRegion, i);
        if (region->style != REGION_EDGED)
            continue;
        GArray *row = g_array_copy((GArray *)region->cells);
        cells_sort(row);
        g_ptr_array_add(rows, row);
    }
    if (rows->len == 0)
        return;
    Board *board = edition->game->board;
    edition->bands = bands_new(board, rows);
    if (board->style != STYLE_CELLS)
        return;
    board->bounds = box_union(board->bounds, path_bounds(edition->bands->rim));
    for (guint i = 0; i < rows->len; i++)
        clear_labels(board, g_array_index(edition->bands->lines, BandLine, i));
}

void edition_read_look(Edition *edition, const Node *board, Report *report) {
    static const char *const shadings[] = {"plain", "rings", "chequered", "tips", NULL};
    edition->unlined = node_get(board, "lines")
                           ? !node_flag(board, "lines", report)
                           : edition->game->board->pits && !node_get(board, "points");
    edition->undotted = node_get(board, "dots") && !node_flag(board, "dots", report);
    edition->snug = node_flag(board, "snug", report);
    edition->looks = g_new0(CellLook, edition->game->board->cell_count);
    shade_cells(edition, node_choice(board, "shading", shadings, SHADING_PLAIN, report));
    build_walls(edition);
    bool squared = edition->game->board->sides_per_cell == 4 && !edition->game->board->curved;
    bool starred = node_flag(board, "stars", report);
    if (starred && squared)
        place_stars(edition);
    else if (starred)
        report_error(report, node_get(board, "stars")->key.span,
                     "only a 'square' or 'points' board has star points");

    /* With no `marks`, every region is marked: a cell that the rules single out should show. */
    const Node *regions = node_get(board, "regions");
    const Node *marks = node_expect(board, "marks", NODE_MAP, report);
    const Node *listed = marks ? marks : regions;
    if (node_count(listed) > G_MAXUINT8) {
        report_error(report, listed->key.span, "a board can mark at most %d regions", G_MAXUINT8);
        return;
    }
    g_autofree const char **names = node_keys(listed);
    g_autofree const char **known = node_keys(regions);
    node_check_keys(marks, known, report);
    for (const char **name = names; *name; name++) {
        g_autofree char *key = g_ascii_strdown(*name, -1);
        const GArray *cells = g_hash_table_lookup(edition->game->regions, key);
        const Node *several = node_get(marks, *name);
        if (cells && (!several || several->kind != NODE_LIST))
            read_mark(edition, cells, node_text(marks, *name, report), report);
        for (guint i = 0; cells && several && several->kind == NODE_LIST && i < node_count(several);
             i++)
            read_mark(edition, cells, node_at(several, i)->value, report);
    }
    lay_bands(edition);
    plate_clear_labels(edition->game->board);
}
