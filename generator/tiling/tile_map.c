/* The page that shows how a tiled board's sheets join, with the title and scale. */
#include "tiling/tile_pages.h"

#include "geometry/contour.h"

enum { GAP = 6 };

#define SMALLEST_CELL 1.5 /* mm; smaller ones would run together, and hide the seams */

static Figure *draw_small_board(const BoardView *view, double cell, const Palette *palette) {
    if (cell >= SMALLEST_CELL)
        return draw_board(view, cell, palette);
    Figure *figure = figure_new(box_scale(board_view_extent(view), cell));
    figure_add_path(
        figure, contour_of_board(view->edition->game->board, cell),
        (Ink){palette->theme.light_cell, palette->theme.line, .width = 0.25, .round = true});
    return figure;
}

static Figure *draw_map(const TilePlan *plan, double cell, Size room, const Palette *palette) {
    Box whole = BOX_EMPTY;
    for (guint i = 0; i < plan->tiles->len; i++)
        whole = box_union(whole, plan_tile(plan, i)->core);
    double scale =
        fmin(0.6, fmin((room.width - 1) / box_width(whole), (room.height - 1) / box_height(whole)));
    BoardView view = plan->view;
    view.bleed *= scale;
    view.setup = false;
    Palette on_paper = *palette;
    on_paper.theme.cut = NO_COLOUR;
    Figure *map = figure_new(box_scale(whole, scale));
    figure_add_figure(map, draw_small_board(&view, cell * scale, &on_paper), (Point){0, 0}, 0);
    Path *seams = path_new();
    for (guint i = 0; i < plan->joins->len; i++)
        path_stamp(seams, plan_join(plan, i)->seam, (Point){0, 0}, scale);
    Path *edges = path_new();
    for (guint i = 0; i < plan->tiles->len && !plan_tile(plan, i)->own; i++)
        path_box(edges, box_scale(plan_tile(plan, i)->core, scale));
    double sheet = scale * fmin(plan->sheet.width, plan->sheet.height);
    double line = fmin(0.9, sheet / 40);
    figure_add_path(map, edges, ink_stroke(palette->theme.accent, line / 6));
    figure_add_path(map, path_copy(seams),
                    (Ink){.stroke = COLOUR_WHITE, .width = 2.4 * line, .round = true});
    figure_add_path(map, seams,
                    (Ink){.stroke = palette->theme.accent, .width = line, .round = true});
    for (guint i = 0; i < plan->tiles->len; i++)
        figure_add_badge(map, &on_paper, plan_tile(plan, i)->name,
                         point_scale(box_centre(plan_tile(plan, i)->core), scale),
                         (Lettering){fmin(6, sheet / 4), TEXT_BOLD, palette->theme.accent});
    return map;
}

static Figure *set_head(const char *title, const TilePlan *plan, double width,
                        const Palette *palette) {
    const Tile *first = plan_tile(plan, 0);
    const Language *language = palette->language;
    g_autofree char *count = language_count(language, plan->tiles->len);
    g_autofree char *cutting =
        language_say(language,
                     first->own ? "Cut along the dashed lines, which follow the cells, and trim "
                                  "off any blank paper that would hide a neighbour."
                                : "Cut along the dashed lines.",
                     NULL);
    g_autofree char *steps = language_say(
        language,
        plan->tiles->len == 1
            ? "The board is on the next sheet, which it fills too fully to hold the scale."
            : "The board is on the next {count} sheets, each named beside its seams. {cutting} "
              "Beginning with {name}, and in the order printed, lay each sheet on the flaps of "
              "those before it, so that the crosses meet, and glue or tape it.",
        "count", count, "cutting", cutting, "name", first->name, NULL);
    g_autofree char *subtitle = language_say(language, "how the sheets join", NULL);
    return heading_set_with_advice((Heading){title, subtitle}, steps, width, palette);
}

Figure *tile_map_set(const BoardPage *board, const TilePlan *plan, double cell,
                     const Palette *palette) {
    Figure *page = figure_new(box_of_size(board->paper.size));
    Box area = box_grow(page->box, -board->paper.margin);
    double width = box_width(area);
    if (board->heading.title) {
        Figure *head = set_head(board->heading.title, plan, width, palette);
        Figure *scale = board_page_scale(board, cell, width, palette);
        /* On a very small sheet the map matters most. */
        double used = box_height(head->box) + box_height(scale->box) + 2 * GAP;
        if (used < 0.75 * box_height(area) && box_width(scale->box) <= width) {
            area.top = figure_place(page, head, (Point){area.left, area.top}) + GAP;
            area.bottom -= box_height(scale->box) + GAP;
            figure_place(page, scale, (Point){area.left, area.bottom + GAP});
        } else {
            figure_free(head);
            figure_free(scale);
        }
    }
    figure_place_centred(page, draw_map(plan, cell, box_size(area), palette), area);
    return page;
}
