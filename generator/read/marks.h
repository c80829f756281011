/* What a diagram adds to a position: marks that its author wrote, and marks that the rules work
 * out. */
#pragma once

#include "read/options.h"
#include "rules/verdict.h"

typedef enum { MARK_CROSS, MARK_RING, MARK_DOT, MARK_KINDS } MarkKind;

typedef struct {
    GArray *on_cells[MARK_KINDS];
    GArray *arrows; /* cells in pairs: from, to */
    GArray *crop;   /* the cells to draw, or NULL for all */
} Marks;

/* A diagram of something forbidden that has no marks of its own gets rings on the fault.
 * NULL on failure. */
Marks *marks_read(const Game *game, const Options *options, const Finding *finding, Report *report);
void marks_free(Marks *marks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Marks, marks_free)
