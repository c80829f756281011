#include "base/words.h"
#include "draw/board_layers.h"
#include "geometry/contour.h"

#define MARKED_POINT_RADIUS 0.33 /* pitches */
#define DEEPEST_WASH 68          /* L* */
#define WIDE_PATCH 0.42          /* pitches: wide enough to show round a piece */

static Path *circles(const BoardPen *pen, const GArray *cells, double radius) {
    Path *path = path_new();
    for (guint i = 0; i < cells->len; i++)
        path_circle(path, pen_centre(pen, cells_at(cells, i)), radius * pen->cell);
    return path;
}

static Path *insets(const BoardPen *pen, const GArray *cells, double inset) {
    Path *path = path_new();
    for (guint i = 0; i < cells->len; i++)
        contour_add_cell(path, pen_board(pen), cells_at(cells, i), inset, pen->cell);
    return path;
}

static Path *area_of(const BoardPen *pen, const GArray *cells, double radius) {
    return pen->plate ? trace_holes(pen, cells, radius / HOLE_RADIUS)
                      : contour_of_cells(pen_board(pen), cells, OUTLINE_BOUNDARY, pen->cell);
}

/* Takes ownership of `area`. Lines are spaced from the origin, so they align across sheets. */
static void hatch(Figure *figure, const BoardPen *pen, Path *area, double sparseness) {
    double gap = sparseness * G_SQRT2 * fmin(CLAMP(pen->cell / 13, 0.75, 2.2), pen->cell / 3);
    Box box = box_intersection(path_bounds(area), pen->window);
    if (!box_has_area(box)) {
        path_free(area);
        return;
    }
    Path *lines = path_new();
    for (long n = lround(ceil((box.left + box.top) / gap));
         (double)n * gap < box.right + box.bottom; n++) {
        double sum = (double)n * gap;
        double from = fmax(box.left, sum - box.bottom) - gap;
        double to = fmin(box.right, sum - box.top) + gap;
        path_segment(lines, (Point){from, sum - from}, (Point){to, sum - to});
    }
    figure_add_path(
        figure_add_clipped(figure, area), lines,
        ink_stroke(pen->palette->theme.dark_cell, fmin(0.16, 0.6 * board_line_width(pen->cell))));
}

/* Like hatch(), in dots that are too many and too fine to be taken for marks. */
static void stipple(Figure *figure, const BoardPen *pen, Path *area, double sparseness) {
    double gap = sparseness * fmin(CLAMP(pen->cell / 9, 0.9, 3), pen->cell / 4);
    Box box = box_intersection(path_bounds(area), pen->window);
    if (!box_has_area(box)) {
        path_free(area);
        return;
    }
    Path *rows = path_new();
    for (long n = lround(ceil(2 * box.top / gap)); (double)n * gap / 2 < box.bottom; n++) {
        double y = (double)n * gap / 2;
        double from = (floor(box.left / gap) - (n % 2 ? 0.5 : 0)) * gap;
        path_segment(rows, (Point){from, y}, (Point){box.right + gap / 4, y});
    }
    figure_add_path(figure_add_clipped(figure, area), rows,
                    (Ink){.stroke = pen->palette->theme.dark_cell,
                          .width = CLAMP(pen->cell / 60, 0.17, 0.36),
                          .round = true,
                          .dash = gap,
                          .dots = true});
}

static void tint_cells(Figure *figure, const BoardPen *pen, const GArray *cells, Tint tint) {
    const Theme *theme = &pen->palette->theme;
    bool dark = tint == TINT_DARK;
    Ink fine = ink_stroke(theme->dark_cell, 0.55 * board_line_width(pen->cell));
    /* Over artwork, a tint must be darker to be seen. */
    bool over_artwork = pen->view->artwork && pen->view->artwork->behind;
    Colour deep = over_artwork ? colour_blend(theme->dark_cell, theme->line) : theme->dark_cell;
    if (theme->dark_style == DARK_FILLED)
        figure_add_path(figure, area_of(pen, cells, HOLE_RADIUS),
                        pen_fill(pen, dark ? deep : colour_blend(deep, theme->light_cell)));
    else if (theme->dark_style == DARK_HATCHED)
        hatch(figure, pen, area_of(pen, cells, HOLE_RADIUS), dark ? 1 : 2.5);
    else if (theme->dark_style == DARK_DOTTED && !theme->cut)
        stipple(figure, pen, area_of(pen, cells, HOLE_RADIUS), dark ? 1 : 1.8);
    else if (!dark)
        figure_add_path(figure, circles(pen, cells, 0.11), fine);
    else if (theme->dark_style == DARK_OUTLINED)
        figure_add_path(
            figure, pen->plate ? circles(pen, cells, 0.7 * HOLE_RADIUS) : insets(pen, cells, 0.07),
            fine);
    else if (pen_board(pen)->style == STYLE_HOLES)
        figure_add_path(figure, circles(pen, cells, 1.3 * HOLE_RADIUS), fine);
    else
        figure_add_path(figure, circles(pen, cells, pen->plate ? 0.13 : 0.07),
                        ink_fill(theme->dark_cell));
}

GPtrArray *trace_patches(const Edition *edition, double cell) {
    GPtrArray *patches = g_ptr_array_new_with_free_func((GDestroyNotify)path_free);
    for (guint i = 0; i < edition->marked->len; i++) {
        const MarkedRegion *region = &g_array_index(edition->marked, MarkedRegion, i);
        bool patched = region->cells->len > 0 &&
                       (region->style == REGION_TINTED || region->style == REGION_OUTLINED);
        double reach = region->style == REGION_OUTLINED || region->colour.text
                           ? WIDE_PATCH
                           : MARKED_POINT_RADIUS;
        g_ptr_array_add(patches,
                        patched ? contour_round(edition->game->board, region->cells, reach, cell)
                                : path_new());
    }
    return patches;
}

const PieceColours *pen_colours(const BoardPen *pen, const MarkedRegion *region) {
    const Edition *edition = pen->view->edition;
    const Theme *theme = &pen->palette->theme;
    int side = words_find(region->colour.text, (const char *const *)edition->game->sides);
    return side >= 0 ? theme_piece_colours(theme, edition->side_colours, side)
                     : theme_piece_colours(theme, (const char *[]){region->colour.text, NULL}, 0);
}

/* Pale enough for the side's own pieces to stand out on it. */
static Colour wash_colour(const BoardPen *pen, const MarkedRegion *region, Tint under) {
    const Theme *theme = &pen->palette->theme;
    Colour wash = pen_colours(pen, region)->fill;
    while (colour_lightness(wash) < DEEPEST_WASH)
        wash = colour_blend(wash, COLOUR_WHITE);
    return under == TINT_LIGHT ? wash : colour_blend(wash, theme->dark_cell);
}

/* Tints the cells of marked region `wash` - 1. A theme without fills gets an inset line instead. */
static void wash_cells(Figure *figure, const BoardPen *pen, const GArray *cells, guint wash) {
    const Edition *edition = pen->view->edition;
    const Theme *theme = &pen->palette->theme;
    const MarkedRegion *region = &g_array_index(edition->marked, MarkedRegion, wash - 1);
    for (Tint tint = 0; tint < TINT_COUNT && region->style == REGION_TINTED && region->colour.text;
         tint++) {
        g_autoptr(GArray) washed = cells_new();
        for (guint i = 0; i < cells->len; i++) {
            const CellLook *look = &edition->looks[cells_at(cells, i)];
            if (look->wash == wash && look->tint == tint)
                cells_add(washed, cells_at(cells, i));
        }
        if (theme->dark_style == DARK_FILLED)
            figure_add_path(figure, area_of(pen, washed, 0),
                            pen_fill(pen, wash_colour(pen, region, tint)));
        else
            figure_add_path(figure, insets(pen, washed, 0.06),
                            ink_stroke(theme->dark_cell, 0.55 * board_line_width(pen->cell)));
    }
}

static void tint_patches(Figure *figure, const BoardPen *pen) {
    const Theme *theme = &pen->palette->theme;
    for (guint i = 0; i < pen->patches->len; i++) {
        const MarkedRegion *region = &g_array_index(pen->view->edition->marked, MarkedRegion, i);
        if (region->style != REGION_TINTED ||
            !boxes_meet(path_bounds(pen->patches->pdata[i]), pen->window))
            continue;
        Path *patch = path_copy(pen->patches->pdata[i]);
        Figure *within =
            pen->view->crop ? figure_add_clipped(figure, path_copy(pen->plate)) : figure;
        if (theme->dark_style == DARK_HATCHED)
            hatch(within, pen, path_copy(patch), 1);
        figure_add_path(within, patch,
                        theme->dark_style == DARK_FILLED
                            ? pen_fill(pen, region->colour.text
                                                ? wash_colour(pen, region, TINT_LIGHT)
                                                : theme->dark_cell)
                            : ink_stroke(theme->dark_cell, 0.55 * board_line_width(pen->cell)));
    }
}

void draw_shading(Figure *figure, const BoardPen *pen, const GArray *cells) {
    const Edition *edition = pen->view->edition;
    const Theme *theme = &pen->palette->theme;
    if (pen->plate)
        tint_patches(figure, pen);
    for (Tint tint = 0; tint < TINT_COUNT; tint++) {
        bool white_holes =
            tint == TINT_LIGHT && pen_board(pen)->style == STYLE_HOLES &&
            (theme->light_cell || (theme->dark_style == DARK_HATCHED && edition->marked->len > 0));
        g_autoptr(GArray) tinted = cells_new();
        for (guint i = 0; i < cells->len && (tint != TINT_LIGHT || white_holes); i++) {
            Cell cell = cells_at(cells, i);
            if (edition->looks[cell].tint == tint && !cell_colouring(edition, cell))
                cells_add(tinted, cell);
        }
        if (white_holes)
            figure_add_path(figure, trace_holes(pen, tinted, 1), ink_fill(COLOUR_WHITE));
        else if (tinted->len > 0)
            tint_cells(figure, pen, tinted, tint);
    }
    for (guint wash = 1; wash <= edition->marked->len && !pen->plate; wash++)
        wash_cells(figure, pen, cells, wash);
    g_autoptr(GArray) coloured = cells_new();
    for (guint i = 0; i < cells->len && !pen->plate; i++) {
        if (cell_colouring(edition, cells_at(cells, i)))
            cells_add(coloured, cells_at(cells, i));
    }
    figure_add_path(figure, area_of(pen, coloured, 0), ink_fill(theme->marked_cell));
}

/* As on the Ballinderry board: a double circle, or a quarter circle that fences off a corner. */
static void add_circles(Path *path, const BoardPen *pen, Cell cell, RegionStyle style) {
    Point centre = pen_centre(pen, cell);
    if (style == REGION_RINGED) {
        path_circle(path_circle(path, centre, 0.44 * pen->cell), centre, 0.52 * pen->cell);
        return;
    }
    Point outward = {copysign(0.5, centre.x), copysign(0.5, centre.y)};
    Point corner = point_add(centre, point_scale(outward, pen->cell));
    Point from = point_add(
        corner, point_polar((1 + MARK_OVERHANG) * pen->cell, point_angle(outward) + 3 * G_PI_4));
    path_arc(path_move(path, from), corner, from, G_PI_2);
}

void draw_region_marks(Figure *figure, const BoardPen *pen, const GArray *cells) {
    const Edition *edition = pen->view->edition;
    const Theme *theme = &pen->palette->theme;
    g_autoptr(GArray) coloured = cells_new();
    g_autoptr(GArray) dotted = cells_new();
    g_autoptr(GArray) hollowed = cells_new();
    Path *emblems = path_new();
    Path *lines = path_new();
    bool named = pen->view->names == NAMES_IN_CELLS;
    for (guint i = 0; i < cells->len; i++) {
        Cell cell = cells_at(cells, i);
        const MarkedRegion *region = cell_colouring(edition, cell);
        int mark = edition->looks[cell].mark;
        RegionStyle style =
            mark ? g_array_index(edition->marked, MarkedRegion, mark - 1).style : REGION_TINTED;
        if (style == REGION_RINGED || style == REGION_FENCED)
            add_circles(lines, pen, cell, style);
        else if (style == REGION_HOLLOWED)
            cells_add(hollowed, cell);
        else if (mark)
            cells_add(region ? coloured : dotted, cell);
        if (region && region->emblem && !(pen->plate && named))
            path_stamp(emblems, region->emblem, pen_centre(pen, cell),
                       (pen->plate ? 0.23 : 0.33) * pen->cell);
    }
    if (pen->plate)
        figure_add_path(
            figure, circles(pen, coloured, MARKED_POINT_RADIUS),
            ink_fill(theme->marked_cell || theme->cut ? theme->marked_cell : COLOUR_WHITE));
    figure_add_path(figure,
                    pen->plate ? circles(pen, coloured, 0.87 * MARKED_POINT_RADIUS)
                               : insets(pen, coloured, 0.075),
                    ink_stroke(theme->marked_emblem, 0.016 * pen->cell));
    figure_add_path(figure, lines, ink_stroke(theme->line, 1.25 * board_line_width(pen->cell)));
    /* Small and fine enough not to be taken for a white piece. */
    figure_add_path(figure, circles(pen, hollowed, named ? 0 : 0.27),
                    ink_stroke(theme->line, 0.4 * board_line_width(pen->cell)));
    figure_add_path(figure, emblems, ink_fill(theme->marked_emblem));
    figure_add_path(figure, circles(pen, dotted, pen->plate && named ? 0 : 0.1),
                    ink_fill(theme->line));
}
