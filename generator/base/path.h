/* An outline of straight lines and curves, in whatever unit its user says. */
#pragma once

#include <glib.h>

#include "base/plane.h"

/* A curve is two PATH_CONTROL steps and then PATH_CURVE. */
typedef enum { PATH_MOVE, PATH_LINE, PATH_CONTROL, PATH_CURVE, PATH_CLOSE } PathVerb;

typedef struct {
    PathVerb verb;
    Point to;
} PathStep;

typedef struct {
    GArray *steps; /* PathStep */
} Path;

Path *path_new(void);
void path_free(Path *path);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Path, path_free)

/* Each adds to the path and returns it. */
Path *path_move(Path *path, Point to);
Path *path_line(Path *path, Point to);
Path *path_curve(Path *path, Point first_control, Point second_control, Point to);
Path *path_close(Path *path);
Path *path_segment(Path *path, Point from, Point to);
Path *path_polygon(Path *path, const Point *corners, int count);
Path *path_circle(Path *path, Point centre, double radius);

/* Adds `other`, scaled about its origin, with that origin moved to `at`. */
Path *path_stamp(Path *path, const Path *other, Point at, double scale);
