/* The convex hull of points in the plane. */
#pragma once

#include <glib.h>

#include "base/plane.h"

/* Given a GArray of Point, returns a new one of guint: the indexes of its corners, clockwise. */
GArray *hull_find(const GArray *points);
