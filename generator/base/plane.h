/* Points and boxes in the plane, in the caller's unit. x runs right and y runs down. */
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct {
    double x, y;
} Point;

typedef struct {
    double width, height;
} Size;

typedef struct {
    double left, top, right, bottom;
} Box;

/* The box to start from when accumulating with box_include() or box_union(). */
#define BOX_EMPTY ((Box){INFINITY, INFINITY, -INFINITY, -INFINITY})

/* -1, 0 or 1, for sorting. */
static inline int compare_doubles(double a, double b) { return (a > b) - (a < b); }

static inline Point point_add(Point a, Point b) { return (Point){a.x + b.x, a.y + b.y}; }
static inline Point point_subtract(Point a, Point b) { return (Point){a.x - b.x, a.y - b.y}; }
static inline Point point_scale(Point a, double by) { return (Point){a.x * by, a.y * by}; }
static inline double point_length(Point a) { return hypot(a.x, a.y); }

static inline double point_cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
static inline double point_dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
static inline double point_angle(Point a) { return atan2(a.y, a.x); }

/* Angles are in radians, clockwise from east. */
static inline Point point_polar(double radius, double angle) {
    return (Point){radius * cos(angle), radius * sin(angle)};
}

/* From -π to π: the turn that takes the direction of `from` to that of `to`. */
static inline double point_angle_between(Point from, Point to) {
    return atan2(point_cross(from, to), point_dot(from, to));
}

static inline Point point_turn(Point a, double angle) {
    Point east = point_polar(1, angle);
    return (Point){a.x * east.x - a.y * east.y, a.x * east.y + a.y * east.x};
}

/* Linear interpolation: `a` when `share` is 0, and `b` when it is 1. */
static inline Point point_between(Point a, Point b, double share) {
    return point_add(a, point_scale(point_subtract(b, a), share));
}

static inline double box_width(Box box) { return box.right - box.left; }
static inline double box_height(Box box) { return box.bottom - box.top; }
static inline Size box_size(Box box) { return (Size){box_width(box), box_height(box)}; }
static inline Box box_of_size(Size size) { return (Box){0, 0, size.width, size.height}; }

static inline Point box_centre(Box box) {
    return (Point){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

static inline Box box_union(Box a, Box b) {
    return (Box){fmin(a.left, b.left), fmin(a.top, b.top), fmax(a.right, b.right),
                 fmax(a.bottom, b.bottom)};
}

static inline Box box_intersection(Box a, Box b) {
    return (Box){fmax(a.left, b.left), fmax(a.top, b.top), fmin(a.right, b.right),
                 fmin(a.bottom, b.bottom)};
}

static inline bool box_has_area(Box box) { return box.left < box.right && box.top < box.bottom; }
static inline bool boxes_meet(Box a, Box b) { return box_has_area(box_intersection(a, b)); }
static inline Box box_at(Point point) { return (Box){point.x, point.y, point.x, point.y}; }

static inline Box box_include(Box box, Point point) { return box_union(box, box_at(point)); }

static inline Box box_grow(Box box, double by) {
    return (Box){box.left - by, box.top - by, box.right + by, box.bottom + by};
}

static inline Box box_scale(Box box, double by) {
    return (Box){box.left * by, box.top * by, box.right * by, box.bottom * by};
}

static inline Box box_shift(Box box, Point by) {
    return (Box){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}
