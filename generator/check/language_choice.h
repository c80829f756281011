/* Chooses the language of a job's printed words, and that of each text. */
#pragma once

#include "check/game_cache.h"
#include "document/markdown.h"

/* Makes --lang the cache's language; without it, the `lang` of the Markdown file or of the text
 * beside the user's template. `template` is NULL when the subject is a file or there is none. */
void language_choice_make(GameCache *cache, const Options *options, Phrase file,
                          const Template *template, Report *report);

/* A game's text in the language of --lang, or else with a warning its own. `*written_in` is the
 * language that it is known to be in. NULL if it has none. */
Source *language_choice_rules_text(GameCache *cache, const Template *template,
                                   const Options *choice, const Language **written_in,
                                   Report *report);

/* Gives a document the language that its front matter names, or else `otherwise`. */
void language_choice_apply(GameCache *cache, Document *document, const char *folder,
                           const Language *otherwise, Report *report);

/* The language of --lang. */
const Language *language_choice_asked(GameCache *cache, const Options *options, Report *report);
