/* What must hold of every tile plan, tried on seeded boards and papers. */
#include "geometry/contour.h"
#include "geometry/curves.h"
#include "geometry/shape.h"
#include "support/drawing.h"
#include "tiling/tile_pages.h"

enum { PLANS = 600, PLANS_TO_A_DRAWING = 4 };

#define SLACK 1e-4 /* mm */

static const char *const boards[] = {
    "shape: hexagon",
    "shape: hexagon, orientation: flat",
    "shape: hexagon, style: points",
    "shape: triangle",
    "shape: triangle, orientation: flat",
    "shape: rhombus",
    "shape: rhombus, orientation: flat",
    "shape: rhombus, regions: {n: all>nw*, w: all>w*}, marks: {n: edge red, w: edge blue}",
    "shape: hexgrid",
    "shape: hexgrid, orientation: flat",
    "shape: star",
    "shape: star, style: cells",
    "shape: square, shading: chequered",
    "shape: square, cut: corners(2)",
    "shape: square, cut: ring(0) ring(1)",
    "shape: square, links: corners@0/4-corners@2/4",
    "shape: points, diagonals: all",
    "shape: points, cut: corners(2)",
    "shape: points, regions: {r: all}, marks: {r: arc}",
    "shape: square, spacing: 2x3",
    "shape: points, style: pits, beyond: {home: right}",
    "shape: points, style: holes, regions: {r: top}, marks: {r: edge red}",
    "shape: points, arcs: {all: corners@0-corners@0}",
    "shape: rings",
    "shape: rings, style: points",
};

typedef struct {
    const char *about;
    const Board *board;
    BoardPage page;
    double cell;
    const TilePlan *plan;
} Trial;

#define require(trial, truth) ((truth) ? (void)0 : fail_with(trial, #truth))

static void fail_with(const Trial *trial, const char *truth) {
    fail_msg("not so: %s\nfor %s", truth, trial->about);
}

static bool box_holds(Box outer, Box inner) {
    outer = box_grow(outer, SLACK);
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
}

static Box cell_box(const Trial *trial, Cell cell) {
    return box_scale(board_cell_box(trial->board, cell), trial->cell);
}

/* A GPtrArray of GArrays of Segment: a closed loop round each thing that is printed. */
static GPtrArray *outline_ink(const Trial *trial) {
    GPtrArray *loops = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func((GDestroyNotify)path_free);
    const Board *board = trial->board;
    const BoardView *view = &trial->page.view;
    if (view->ground)
        g_ptr_array_add(
            paths, path_box(path_new(), box_grow(board_view_trim(view, trial->cell), view->bleed)));
    if (view->edition->bands)
        g_ptr_array_add(
            paths, path_stamp(path_new(), view->edition->bands->rim, (Point){0, 0}, trial->cell));
    if (board->style != STYLE_CELLS)
        g_ptr_array_add(paths, contour_of_board(board, trial->cell));
    for (Cell cell = 0; board->style == STYLE_CELLS && cell < board->cell_count; cell++)
        g_ptr_array_add(paths, contour_add_cell(path_new(), board, cell, 0, trial->cell));
    for (guint i = 0; view->names == NAMES_AT_EDGE && i < board->labels->len; i++) {
        Box label = board_label_box(&g_array_index(board->labels, EdgeLabel, i));
        g_ptr_array_add(paths, path_box(path_new(), box_scale(label, trial->cell)));
    }
    for (guint i = 0; i < paths->len; i++)
        g_ptr_array_add(loops, path_segments(paths->pdata[i]));
    return loops;
}

static bool segment_meets(Segment segment, Box box) {
    if (!boxes_meet(box_grow(box_include(box_at(segment.from), segment.to), SLACK), box))
        return false;
    int on_the_left = 0;
    for (int i = 0; i < 4; i++) {
        Point corner = {i % 2 ? box.left : box.right, i / 2 ? box.top : box.bottom};
        on_the_left += point_cross(point_subtract(segment.to, segment.from),
                                   point_subtract(corner, segment.from)) < 0;
    }
    return on_the_left % 4 != 0;
}

static bool loop_meets(const GArray *loop, Box box) {
    Point middle = box_centre(box);
    bool inside = false;
    for (guint i = 0; i < loop->len; i++) {
        Segment side = g_array_index(loop, Segment, i);
        if (segment_meets(side, box))
            return true;
        if ((side.from.y < middle.y) != (side.to.y < middle.y))
            inside ^= point_between(side.from, side.to,
                                    (middle.y - side.from.y) / (side.to.y - side.from.y))
                          .x > middle.x;
    }
    return inside;
}

static int cores_holding(const Trial *trial, Box box) {
    int count = 0;
    for (guint i = 0; i < trial->plan->tiles->len; i++)
        count += box_holds(plan_tile(trial->plan, i)->core, box);
    return count;
}

static void check_ink(const Trial *trial) {
    g_autoptr(GPtrArray) loops = outline_ink(trial);
    for (guint i = 0; i < loops->len; i++) {
        const GArray *loop = loops->pdata[i];
        for (guint j = 0; j < 4 * loop->len; j++) {
            Segment side = g_array_index(loop, Segment, j / 4);
            Box ink = box_at(point_between(side.from, side.to, j % 4 / 4.0));
            /* Short lines stand for arcs here, and stray from them by less than a line's width. */
            require(trial,
                    cores_holding(trial, box_grow(ink, trial->board->curved ? -0.3 : 0)) >= 1);
        }
    }
    double overhang = board_view_overhang(&trial->page.view, trial->cell);
    for (guint i = 0; i < trial->plan->tiles->len; i++) {
        bool has_ink = false;
        for (guint j = 0; j < loops->len && !has_ink; j++)
            has_ink = loop_meets(loops->pdata[j],
                                 box_grow(plan_tile(trial->plan, i)->core, overhang + SLACK));
        require(trial, has_ink);
    }
}

static void check_sheets(const Trial *trial) {
    const Paper *paper = &trial->page.paper;
    const TilePlan *plan = trial->plan;
    require(trial, fabs(fmin(plan->sheet.width, plan->sheet.height) - paper->size.width) < SLACK);
    require(trial, fabs(fmax(plan->sheet.width, plan->sheet.height) - paper->size.height) < SLACK);
    Box room = box_grow(box_of_size(plan->sheet), -paper->margin);
    for (guint i = 0; i < plan->tiles->len; i++) {
        const Tile *tile = plan_tile(plan, i);
        require(trial, box_holds(room, box_shift(tile->window, tile_origin(plan, tile))));
        require(trial, box_holds(tile->window, tile->core));
        for (guint j = 0; j < i; j++) {
            require(trial, !g_str_equal(tile->name, plan_tile(plan, j)->name));
            require(trial, tile->own ||
                               !boxes_meet(box_grow(tile->core, -SLACK), plan_tile(plan, j)->core));
        }
    }
    for (guint i = 0; i < plan->joins->len; i++) {
        const Join *join = plan_join(plan, i);
        Box both = box_intersection(plan_tile(plan, join->first)->window,
                                    plan_tile(plan, join->second)->window);
        require(trial, box_holds(both, path_bounds(join->seam)) || trial->board->curved);
        require(trial, box_holds(both, box_include(box_at(join->marks[0]), join->marks[1])));
        require(trial, point_length(point_subtract(join->marks[0], join->marks[1])) > 0.2);
        require(trial,
                (join->upright ? box_width(both) : box_height(both)) > paper->overlap - SLACK);
    }
}

static int sheets_along(double length, double room, double overlap) {
    return MAX(1, (int)ceil((length - overlap) / (room - overlap)));
}

static void check_count(const Trial *trial) {
    const Paper *paper = &trial->page.paper;
    Size print = box_size(box_grow(board_view_trim(&trial->page.view, trial->cell), paper->bleed));
    Size room = box_size(box_grow(box_of_size(paper->size), -paper->margin));
    int upright = sheets_along(print.width, room.width, paper->overlap) *
                  sheets_along(print.height, room.height, paper->overlap);
    int sideways = sheets_along(print.width, room.height, paper->overlap) *
                   sheets_along(print.height, room.width, paper->overlap);
    require(trial, (int)trial->plan->tiles->len <= MIN(upright, sideways));
}

static void check_cells_are_whole(const Trial *trial) {
    for (Cell cell = 0; cell < trial->board->cell_count; cell++) {
        Box hole = box_scale(box_grow(box_at(trial->board->cells[cell].centre), 0.24), trial->cell);
        Box box = trial->board->style == STYLE_CELLS ? cell_box(trial, cell) : hole;
        int owners = 0;
        for (guint i = 0; i < trial->plan->tiles->len; i++) {
            const Tile *tile = plan_tile(trial->plan, i);
            owners += box_holds(tile->core, box) && (!tile->own || cells_contain(tile->own, cell));
        }
        require(trial, owners == 1);
    }
}

/* No line is 2 mm wide, and an arc passes its cell by 0.22 pitches. A link or curve goes with one
 * of its cells, wherever that is. */
static void check_contents(const Trial *trial) {
    for (guint i = 0; i < trial->plan->tiles->len; i++) {
        const Tile *tile = plan_tile(trial->plan, i);
        for (Cell cell = 0; cell < trial->board->cell_count; cell++) {
            bool has_arc = trial->page.view.edition->looks[cell].mark;
            Box banded = bands_cell_box(trial->page.view.edition->bands, trial->board, cell);
            Box ink = box_scale(box_grow(banded, has_arc ? 0.22 : 0), trial->cell);
            if (!cells_search(tile->cells, cell))
                require(trial, !boxes_meet(ink, tile->window));
            else if (trial->board->links->len + trial->board->curves->len == 0)
                require(trial, boxes_meet(box_grow(ink, 2), tile->window));
        }
        for (guint c = 0; c < trial->board->curves->len; c++) {
            const Curve *curve = &g_array_index(trial->board->curves, Curve, c);
            Point middle = point_scale(curve_at(trial->board, curve, 0.5), trial->cell);
            require(trial, !box_holds(tile->window, box_at(middle)) ||
                               cells_search(tile->cells, curve->link.from));
        }
    }
}

/* What is left of a sheet's paper once its dashed lines are cut, about the board's origin. */
static Box paper_after_cuts(const TilePlan *plan, const Tile *tile, const Figure *page) {
    Box paper = box_shift(page->box, point_scale(tile_origin(plan, tile), -1));
    g_autoptr(GArray) shapes = flatten(page);
    for (guint i = 0; i < shapes->len; i++) {
        const Shape *shape = placed_at(shapes, i)->shape;
        g_autoptr(GArray) cuts = shape->ink.dash > 0 ? path_segments(shape->path) : NULL;
        for (guint j = 0; cuts && j < cuts->len; j++) {
            Segment cut = g_array_index(cuts, Segment, j);
            paper.left = cut.from.x == cut.to.x ? cut.from.x : paper.left;
            paper.top = cut.from.y == cut.to.y ? cut.from.y : paper.top;
        }
    }
    return box_grow(paper, -SLACK);
}

static bool mentions(const char *texts, const char *name) {
    g_autofree char *pattern = g_strdup_printf("\\b%s\\b", name);
    return g_regex_match_simple(pattern, texts, 0, 0);
}

static void check_pages(const Trial *trial, const Palette *palette) {
    const TilePlan *plan = trial->plan;
    g_autoptr(GArray) pages = pages_new();
    tile_pages_add(pages, &trial->page, plan, trial->cell, palette, palette_report());
    require(trial, pages->len == plan->tiles->len + 1);
    g_autofree char *map = texts_of(pages_at(pages, 0)->figure);
    for (guint i = 0; i < plan->tiles->len && plan->tiles->len > 1; i++) {
        const Tile *tile = plan_tile(plan, i);
        g_autofree char *texts = texts_of(pages_at(pages, i + 1)->figure);
        require(trial, mentions(map, tile->name) && mentions(texts, tile->name));
        for (guint j = 0; j < tile->joins->len; j++) {
            const Join *join = plan_join(plan, g_array_index(tile->joins, guint, j));
            Box seam = path_bounds(join->seam);
            if ((join->upright ? box_height(seam) : box_width(seam)) > 20)
                require(trial,
                        mentions(texts, plan_tile(plan, join->first + join->second - i)->name));
        }
        Box paper = paper_after_cuts(plan, tile, pages_at(pages, i + 1)->figure);
        for (guint earlier = 0; earlier < i && !tile->own; earlier++)
            require(trial, !boxes_meet(paper, plan_tile(plan, earlier)->core));
    }
}

#define PICK(dice, ...)                                                                            \
    ((const double[]){                                                                             \
        __VA_ARGS__})[g_rand_int_range(dice, 0, sizeof((double[]){__VA_ARGS__}) / sizeof(double))]

static Paper pick_paper(GRand *dice) {
    Paper paper = named_papers[g_rand_int_range(dice, 0, 7)];
    paper.margin = PICK(dice, 0, 5, 10, 10, 17);
    paper.overlap = PICK(dice, 0, 3, 10, 10, 25);
    paper.whole_cells = g_rand_int_range(dice, 0, 3) == 0;
    paper.bleed = paper.whole_cells ? 0 : PICK(dice, 0, 0, 0, 3);
    return paper;
}

static void every_plan_is_sound(void **state) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(545);
    int planned = 0;
    for (int i = 0; i < PLANS; i++) {
        const char *shape = boards[i % G_N_ELEMENTS(boards)];
        bool altered = g_regex_match_simple("cut|links|arcs|beyond", shape, 0, 0);
        int size = g_rand_int_range(dice, altered ? 6 : 1, 9);
        g_autofree char *text =
            g_strdup_printf("format: 1\nname: T\nboard: {%s, size: %d}\n", shape, size);
        g_autoptr(Table) table = table_open(text);
        const Board *board = table->game->board;
        Paper paper = pick_paper(dice);
        CellNames names = board_choose_names(board, g_rand_int_range(dice, 0, 3) == 0, false);
        BoardView view = {table->edition, .names = names, .ground = paper.bleed > 0,
                          .bleed = paper.bleed};
        double cell =
            round(g_rand_double_range(dice, 1.2, 5) * paper.size.width / box_width(board->bounds));
        g_autoptr(Tiler) tiler = tiler_new(&view, &paper);
        int count = tiler_count(tiler, cell);
        const char *about = table_format(
            table, "%s, size %d, cell %g, %s, margin %g, overlap %g, bleed %g, names %d, whole %d",
            shape, size, cell, paper.name, paper.margin, paper.overlap, paper.bleed, names,
            paper.whole_cells);
        Trial trial = {about, board, {view, {"T", NULL}, paper}, cell, NULL};
        if (count == TILES_IMPOSSIBLE) {
            require(&trial, paper.whole_cells);
            continue;
        }
        g_autoptr(TilePlan) plan = tiler_plan(tiler, cell);
        trial.plan = plan;
        require(&trial, (int)plan->tiles->len == count);
        check_sheets(&trial);
        check_ink(&trial);
        check_contents(&trial);
        (paper.whole_cells ? check_cells_are_whole : check_count)(&trial);
        if (planned++ % PLANS_TO_A_DRAWING == 0)
            check_pages(&trial, *state);
    }
    assert_true(planned > 0.8 * PLANS);
}

/* A cell of a metre has hundreds of hatching lines, of which a sheet of A5 crosses about 100. */
static void a_sheet_holds_only_the_hatching_that_shows(void **state) {
    Palette mono = *(const Palette *)*state;
    assert_true(theme_read((Phrase){"mono", NOWHERE}, &mono.theme, palette_report()));
    static const char *const shaded[] = {"shape: square, shading: chequered",
                                         "shape: points, regions: {r: all}, marks: {r: tint}"};
    for (size_t i = 0; i < G_N_ELEMENTS(shaded); i++) {
        g_autofree char *text =
            g_strdup_printf("format: 1\nname: T\nboard: {%s, size: 2}\n", shaded[i]);
        g_autoptr(Table) table = table_open(text);
        BoardPage page = {{.edition = table->edition}, .paper = {.size = {148, 210}}};
        g_autoptr(Tiler) tiler = tiler_new(&page.view, &page.paper);
        g_autoptr(TilePlan) plan = tiler_plan(tiler, 1000);
        g_autoptr(GArray) pages = pages_new();
        tile_pages_add(pages, &page, plan, 1000, &mono, palette_report());
        guint most = 0;
        for (guint sheet = 1; sheet < pages->len; sheet++) {
            g_autoptr(GArray) shapes = flatten(pages_at(pages, sheet)->figure);
            for (guint j = 0; j < shapes->len; j++) {
                const Path *path = placed_at(shapes, j)->shape->path;
                most = MAX(most, path ? path->steps->len / 2 : 0);
            }
        }
        assert_in_range(most, 50, (148 + 210) / 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_plan_is_sound),
        cmocka_unit_test(a_sheet_holds_only_the_hatching_that_shows),
    };
    return cmocka_run_group_tests(tests, palette_set_up, palette_tear_down);
}
