/* Arrows. One is straight unless it passes over something or runs along an earlier one; then it
 * bows, as a jump does. Lengths are in pitches until a path is made. */
#include "draw/diagram_layers.h"

enum { SAMPLES = 32 };

#define JUMP_BOW 0.46
#define PASSING_BOW 0.3

typedef struct {
    double shaft, head, barb; /* the shaft's width; the head's length and half its width */
    bool broken;
} Build;

static const Build bold = {0.09, 0.3, 0.15, false};
static const Build broken = {0.07, 0.24, 0.13, true};
static const Build fine = {0.045, 0.2, 0.095, false};

typedef struct {
    Cell from, to;
    Point start, end;
    double bow; /* to the left of its way, or if negative to the right */
} Leg;

static Point heading_of(Leg leg) {
    Point span = point_subtract(leg.end, leg.start);
    return point_scale(span, 1 / point_length(span));
}

/* In x along the leg from its start, and in y to its left. */
static Point seen_from(Leg leg, Point point) {
    Point offset = point_subtract(point, leg.start);
    return (Point){point_dot(heading_of(leg), offset), point_cross(offset, heading_of(leg))};
}

/* A long leg rises early and stays up, to clear what stands near its ends. */
static Point point_on(Leg leg, double share) {
    Point along = heading_of(leg);
    double power = fmax(2, point_length(point_subtract(leg.end, leg.start)));
    double rise = leg.bow * (1 - pow(fabs(2 * share - 1), power));
    return point_add(point_between(leg.start, leg.end, share),
                     point_scale((Point){along.y, -along.x}, rise));
}

/* The radius that an arrow keeps out of; 0 on a bare cell. */
static double clearance(const Sketch *sketch, Cell cell) {
    const Spot *spot = &sketch->spots[cell];
    Stack stack = sketch->diagram->position->cells[cell];
    stack = stack ? stack : spot->ghost;
    if (stack)
        return stack_height(stack) > 1 ? 0.38 : spot->numbered || spot->lettered ? 0.36 : 0.26;
    return spot->numbered || spot->lettered ? 0.29 : spot->crossed || spot->dotted ? 0.24 : 0;
}

static bool passes_over(const Sketch *sketch, Leg leg) {
    double length = seen_from(leg, leg.end).x;
    for (Cell cell = 0; cell < sketch->board->cell_count; cell++) {
        if (clearance(sketch, cell) == 0 || cell == leg.from || cell == leg.to)
            continue;
        Point at = seen_from(leg, sketch->board->cells[cell].centre);
        if (fabs(at.y) < 0.2 && at.x > 0 && at.x < length)
            return true;
    }
    return false;
}

/* The bow of a leg that shares some of this one's line, as seen from this one; else NAN. */
static double shared_bow(Leg leg, Leg other) {
    Point start = seen_from(leg, other.start);
    Point end = seen_from(leg, other.end);
    double shared =
        fmin(fmax(start.x, end.x), seen_from(leg, leg.end).x) - fmax(fmin(start.x, end.x), 0);
    if (fabs(start.y) > 0.05 || fabs(end.y) > 0.05 || shared < 0.1)
        return NAN;
    return end.x > start.x ? other.bow : -other.bow;
}

/* 1 for the left: the outside of any turn that a chain makes there, and else toward the middle. */
static double better_side(const Sketch *sketch, Leg leg, const GArray *arrows, guint i) {
    double turn = 0;
    if (i + 2 < arrows->len && cells_at(arrows, i + 2) == leg.to)
        turn += seen_from(leg, sketch->board->cells[cells_at(arrows, i + 3)].centre).y;
    if (i > 0 && cells_at(arrows, i - 1) == leg.from)
        turn += seen_from(leg, sketch->board->cells[cells_at(arrows, i - 2)].centre).y;
    if (fabs(turn) > 0.01)
        return turn > 0 ? -1 : 1;
    Point middle = point_scale(box_centre(sketch->figure->box), 1 / sketch->cell);
    /* Through the very middle it bows downward, away from any letters and numbers. */
    return seen_from(leg, point_add(middle, (Point){0, 0.05})).y < 0 ? -1 : 1;
}

/* The first lane that is free. */
static double choose_bow(const Sketch *sketch, Leg leg, double side, const GArray *earlier) {
    bool jumps = passes_over(sketch, leg);
    double wide = side * (jumps ? JUMP_BOW : PASSING_BOW);
    const double lanes[] = {0, wide, -wide, 1.5 * wide};
    for (size_t lane = jumps; lane < G_N_ELEMENTS(lanes); lane++) {
        bool taken = false;
        for (guint i = 0; i < earlier->len && !taken; i++)
            taken = fabs(shared_bow(leg, g_array_index(earlier, Leg, i)) - lanes[lane]) < 0.1;
        if (!taken)
            return lanes[lane];
    }
    return wide;
}

/* Going from `share` to `limit`, where the leg first is `distance` from a point. */
static double share_at(Leg leg, double share, double limit, Point from, double distance) {
    for (int i = 0; i < 24 && distance > 0; i++) {
        double middle = (share + limit) / 2;
        *(point_length(point_subtract(point_on(leg, middle), from)) < distance ? &share : &limit) =
            middle;
    }
    return share;
}

static void draw_leg(const Sketch *sketch, Leg leg, Build build, double start_gap, double end_gap) {
    double cell = sketch->cell;
    double first = share_at(leg, 0, 0.5, leg.start, start_gap);
    double last = share_at(leg, 1, 0.5, leg.end, end_gap);
    /* A step between two bare cells would be a stub. */
    double overshoot = end_gap == 0 && leg.bow == 0 ? 0.1 : 0;
    Point tip = point_add(point_on(leg, last), point_scale(heading_of(leg), overshoot));
    double head = fmin(build.head, 0.8 * point_length(point_subtract(tip, point_on(leg, first))));
    double neck = share_at(leg, last, first, tip, 0.85 * head);
    Point along = point_subtract(tip, point_on(leg, neck));
    if (point_length(along) < 1e-6)
        return;
    along = point_scale(along, 1 / point_length(along));
    Point barbs = point_subtract(tip, point_scale(along, head));
    Point across = point_scale((Point){-along.y, along.x}, build.barb);
    Point corners[] = {tip, point_add(barbs, across), point_on(leg, neck),
                       point_subtract(barbs, across)};
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
        corners[i] = point_scale(corners[i], cell);
    Path *point = path_polygon(path_new(), corners, G_N_ELEMENTS(corners));
    Path *shaft = path_move(path_new(), corners[2]);
    for (int samples = leg.bow == 0 ? 1 : SAMPLES, i = 1; i <= samples; i++)
        path_line(shaft, point_scale(point_on(leg, neck + (first - neck) * i / samples), cell));
    Colour colour = sketch->palette->theme.mark;
    sketch_add_halo(sketch, path_copy(shaft), build.shaft * cell);
    sketch_add_halo(sketch, path_copy(point), 0);
    figure_add_path(sketch->figure, shaft,
                    (Ink){.stroke = colour,
                          .width = build.shaft * cell,
                          .round = !build.broken,
                          .dash = build.broken ? 0.075 * cell : 0});
    figure_add_path(sketch->figure, point, ink_fill(colour));
}

/* Where arrows both arrive and leave, as along a chain, each stops short of the others. */
static double gap_at(const Sketch *sketch, const GArray *arrows, Cell cell) {
    bool met[2] = {false, false};
    for (guint i = 0; i < arrows->len; i++)
        met[i % 2] |= cells_at(arrows, i) == cell;
    return fmax(clearance(sketch, cell), met[0] && met[1] ? 0.14 : 0);
}

/* Of an arrow that is in several lists, only the first is drawn. */
static void draw_list(const Sketch *sketch, const GArray *arrows, Build build, GArray *drawn) {
    for (guint i = 0; i < arrows->len; i += 2) {
        Leg leg = {.from = cells_at(arrows, i), .to = cells_at(arrows, i + 1)};
        leg.start = sketch->board->cells[leg.from].centre;
        leg.end = sketch->board->cells[leg.to].centre;
        bool wanted = sketch->spots[leg.from].shown && sketch->spots[leg.to].shown &&
                      point_length(point_subtract(leg.end, leg.start)) > 1e-6;
        for (guint d = 0; d < drawn->len && wanted; d++)
            wanted = g_array_index(drawn, Leg, d).from != leg.from ||
                     g_array_index(drawn, Leg, d).to != leg.to;
        if (!wanted)
            continue;
        leg.bow = choose_bow(sketch, leg, better_side(sketch, leg, arrows, i), drawn);
        g_array_append_val(drawn, leg);
        draw_leg(sketch, leg, build, gap_at(sketch, arrows, leg.from),
                 gap_at(sketch, arrows, leg.to));
    }
}

void sketch_arrows(const Sketch *sketch) {
    const Marks *marks = sketch->diagram->marks;
    g_autoptr(GArray) drawn = g_array_new(FALSE, FALSE, sizeof(Leg));
    draw_list(sketch, marks->refused, broken, drawn);
    draw_list(sketch, marks->arrows, bold, drawn);
    draw_list(sketch, marks->trails, fine, drawn);
}
