/* The keys of a template's `board:` that change how it is printed and nothing else. */
#include "base/words.h"
#include "geometry/regions.h"
#include "read/edition.h"

typedef enum { SHADING_PLAIN, SHADING_RINGS, SHADING_CHEQUERED, SHADING_TIPS } Shading;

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

static void mark_region(Edition *edition, const GArray *cells, Phrase mark, Report *report) {
    int style = mark.text ? words_find(mark.text,
                                       (const char *[]){"none", "tint", "dot", "ring", "arc", NULL})
                          : 0;
    MarkedRegion region = {cells, (RegionStyle)MAX(style, 0),
                           style < 0 ? emblem_read(mark, report) : NULL};
    g_array_append_val(edition->marked, region);
    for (guint i = 0; i < cells->len; i++) {
        CellLook *look = &edition->looks[cells_at(cells, i)];
        if (region.style != REGION_TINTED)
            look->mark = (guint8)edition->marked->len;
        else if (edition->game->board->style == STYLE_CELLS)
            look->tint = TINT_DARK;
    }
}

void edition_read_look(Edition *edition, const Node *board, Report *report) {
    static const char *const shadings[] = {"plain", "rings", "chequered", "tips", NULL};
    edition->unlined = node_get(board, "lines") && !node_flag(board, "lines", report);
    edition->snug = node_flag(board, "snug", report);
    edition->looks = g_new0(CellLook, edition->game->board->cell_count);
    shade_cells(edition, node_choice(board, "shading", shadings, SHADING_PLAIN, report));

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
        if (cells)
            mark_region(edition, cells, node_text(marks, *name, report), report);
    }
}
