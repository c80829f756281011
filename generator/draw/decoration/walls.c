/* A wall round a region, seen from above. Lengths are in pitches. */
#include "draw/decoration/parts.h"

#define CURTAIN 0.3 /* from the outermost centres to the wall */
#define THICKNESS 0.075
#define DITCH 0.07
#define GORGE 0.56 /* along the wall, from a corner to a bastion's flank */
#define FLANK 0.18
#define SALIENT 0.36 /* how far a bastion's point stands out from each wall */
#define TOWER 0.2

/* On a board of cells, the wall follows their edges. */
static Convex trace_curtain(const Board *board, const Wall *wall) {
    return convex_round_centres(board, wall->cells, board->style == STYLE_CELLS ? 0.5 : CURTAIN);
}

/* `reach` is from 0 to 1, and shortens all that stands out from the curtain. */
static Path *trace_wall(const Convex *curtain, WallStyle style, double reach) {
    if (style != WALL_BASTIONS)
        return convex_path(curtain);
    Convex points = convex_grow(*curtain, reach * SALIENT);
    Path *path = path_new();
    for (int side = 0; side < curtain->count; side++) {
        Point from = convex_corner(curtain, side);
        Point to = convex_corner(curtain, side + 1);
        Point flank = point_scale(curtain->outward[side], reach * FLANK);
        double share = fmin(GORGE / point_length(point_subtract(to, from)), 0.35);
        (side == 0 ? path_move : path_line)(path, convex_corner(&points, side));
        path_line(path, point_add(point_between(from, to, share), flank));
        path_line(path, point_between(from, to, share));
        path_line(path, point_between(to, from, share));
        path_line(path, point_add(point_between(to, from, share), flank));
    }
    return path_close(path);
}

static Box wall_bounds(const Convex *curtain, WallStyle style, double reach) {
    g_autoptr(Path) trace = trace_wall(curtain, style, reach);
    return box_grow(path_bounds(trace),
                    THICKNESS / 2 + reach * (style == WALL_TOWERS ? TOWER : DITCH));
}

Box walls_bounds(const Decoration *decoration, const Board *board) {
    Box box = BOX_EMPTY;
    for (guint i = 0; i < decoration->walls->len; i++) {
        const Wall *wall = &g_array_index(decoration->walls, Wall, i);
        Convex curtain = trace_curtain(board, wall);
        box = box_union(box, wall_bounds(&curtain, wall->style, 1));
    }
    return box;
}

static double reach_within(const Convex *curtain, WallStyle style, Box room) {
    Box least = wall_bounds(curtain, style, 0);
    Box most = wall_bounds(curtain, style, 1);
    double reach = fmin(fmin((least.left - room.left) / (least.left - most.left),
                             (room.right - least.right) / (most.right - least.right)),
                        fmin((least.top - room.top) / (least.top - most.top),
                             (room.bottom - least.bottom) / (most.bottom - least.bottom)));
    return CLAMP(reach, 0, 1);
}

static void draw_wall(Figure *figure, const Decorator *decorator, const Wall *wall) {
    double cell = decorator->pen->cell;
    Convex curtain = trace_curtain(decorator->board, wall);
    double reach = reach_within(&curtain, wall->style, box_scale(decorator->panel.box, 1 / cell));
    g_autoptr(Path) unit = trace_wall(&curtain, wall->style, reach);
    g_autoptr(Path) trace = path_stamp(path_new(), unit, (Point){0, 0}, cell);
    const Theme *theme = &decorator->pen->palette->theme;
    Colour line = decorator->tones[TONE_LINE];
    Colour stone = decorator->coloured ? decorator->tones[TONE_ORNAMENT] : COLOUR_WHITE;
    double edge = fmax(0.01 * cell, FINEST_LINE);
    double thick = THICKNESS * cell;
    /* The yard covers the region's own patch. */
    bool filled = decorator->coloured && theme->dark_style != DARK_HATCHED;
    Colour yard = !decorator->pen->plate ? NO_COLOUR : filled ? theme->dark_cell : COLOUR_WHITE;
    if (decorator->coloured && decorator->pen->plate)
        figure_add_path(figure, path_copy(trace),
                        (Ink){.stroke = decorator->tones[TONE_TRIM],
                              .width = thick + 2 * reach * DITCH * cell,
                              .round = true});
    figure_add_path(figure, path_copy(trace), (Ink){yard, line, .width = thick});
    figure_add_path(figure, path_copy(trace), ink_stroke(stone, fmax(thick - 2 * edge, 0)));
    /* Embrasures. */
    figure_add_path(figure, path_copy(trace),
                    (Ink){.stroke = decorator->coloured ? decorator->tones[TONE_LIGHT] : line,
                          .width = 0.25 * thick,
                          .dash = thick});
    for (int side = 0; side < curtain.count && wall->style == WALL_TOWERS; side++) {
        Point at = point_scale(convex_corner(&curtain, side), cell);
        double radius = THICKNESS * cell / 2 + reach * TOWER * cell - edge;
        figure_add_path(figure, path_circle(path_new(), at, radius),
                        (Ink){stone, line, .width = edge});
        figure_add_path(figure, path_circle(path_new(), at, 0.62 * radius),
                        (Ink){decorator->tones[TONE_LIGHT], line, .width = edge});
    }
}

void draw_walls(Figure *figure, const Decorator *decorator) {
    const GArray *walls = decorator->decoration->walls;
    Figure *within = walls->len > 0
                         ? figure_add_clipped(figure, path_box(path_new(), decorator->panel.box))
                         : NULL;
    for (guint i = 0; i < walls->len; i++)
        draw_wall(within, decorator, &g_array_index(walls, Wall, i));
}
