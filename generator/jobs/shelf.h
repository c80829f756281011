/* The templates and editions that one job has opened. Each is read once, and the shelf owns it. */
#pragma once

#include "read/edition.h"

typedef struct Shelf Shelf;

Shelf *shelf_new(void);
void shelf_free(Shelf *shelf);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Shelf, shelf_free)

/* As template_open() and edition_read(). */
const Template *shelf_template(Shelf *shelf, Phrase game, const char *folder, Report *report);
const Edition *shelf_edition(Shelf *shelf, const Template *template, const Options *choice,
                             Report *report);
