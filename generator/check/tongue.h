/* Chooses the language of a job's printed words, and that of each text. */
#pragma once

#include "check/shelf.h"
#include "document/markdown.h"

/* Makes --lang the shelf's language; without it, the `lang` of the Markdown file or of the text
 * beside the user's template. `template` is NULL when the subject is a file or there is none. */
void tongue_choose(Shelf *shelf, const Options *options, Phrase file, const Template *template,
                   Report *report);

/* A game's text in the language of --lang, or else with a warning its own. `*written_in` is the
 * language that it is known to be in. NULL if it has none. */
Source *tongue_rules_text(Shelf *shelf, const Template *template, const Options *choice,
                          const Language **written_in, Report *report);

/* Gives a document the language that its front matter names, or else `otherwise`. */
void tongue_apply(Shelf *shelf, Document *document, const char *folder, const Language *otherwise,
                  Report *report);

/* The language of --lang. */
const Language *tongue_asked(Shelf *shelf, const Options *options, Report *report);
