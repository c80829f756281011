/* The templates, editions and languages that one job has opened. Each is read once, and the shelf
 * owns it. */
#pragma once

#include "template/edition.h"

typedef struct Shelf Shelf;

Shelf *shelf_new(void);
void shelf_free(Shelf *shelf);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Shelf, shelf_free)

/* As template_open() and edition_read(). */
const Template *shelf_template(Shelf *shelf, Phrase game, const char *folder, Report *report);
const Edition *shelf_edition(Shelf *shelf, const Template *template, const Options *choice,
                             Report *report);

/* For going through every game: one of the user's that has a fault is left out, with a warning. */
const Template *shelf_template_if_sound(Shelf *shelf, const char *id, Report *report);

/* As language_open(); English if `name` is absent. It warns once of a code that has no file, as
 * soon as it knows where that was written. */
const Language *shelf_language(Shelf *shelf, Phrase name, const char *folder, Report *report);

/* Editions opened from now on are in this language. One that has no translation is a warning at
 * `blame`, unless that is NOWHERE. */
void shelf_translate(Shelf *shelf, const Language *language, Span blame);
const Language *shelf_printed_language(const Shelf *shelf);

/* Notes that a game's text has no translation. One warning names all such games, and is added to
 * the report when the shelf is freed. */
void shelf_lack_text(Shelf *shelf, const Template *template, const Language *language, Span blame,
                     Report *report);
