/* A game's printed names in another language: from its template's `languages:`, or for a built-in
 * game from the language's `games:`. */
#pragma once

#include "template/edition.h"

/* Changes the edition's name, subtitle, summary, origin, scores and captions, and what the
 * functions below say. The game itself, and so every message and JSON field, stays as it is.
 * Returns false if there is no translation. The language must outlive the edition. */
bool edition_translate(Edition *edition, const Template *template, const Language *language,
                       Report *report);

/* What a variant is called in print: its `variant-name`, or else its `name`, or else the words of
 * its id. `language` is NULL for English. Caller frees. */
char *template_variant_name(const Template *template, const char *id, const Language *language,
                            Report *report);

/* As it stands in a printed sentence: "White", "the geese", "les oies". Caller frees. */
char *edition_side_name(const Edition *edition, int side);

/* As it stands alone: "White", "Geese", "Les oies". Caller frees. */
char *edition_side_title(const Edition *edition, int side);

/* Without the owner: "guards", "gardes". Caller frees. */
char *edition_piece_noun(const Edition *edition, Piece piece, int count);

/* As game_name_piece(), to be printed: "white guards", "gardes blancs". Caller frees. */
char *edition_piece_name(const Edition *edition, Piece piece, int count);

/* The rules text in this language, or NULL: NAME.fr.md beside the template or beside the language's
 * own file, or else rules-text/fr/NAME.md. */
Source *translation_rules_text(const Template *template, const Language *language, Report *report);
