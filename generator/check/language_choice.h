/* Chooses the language of a job's printed words, and that of each text. */
#pragma once

#include "check/game_cache.h"
#include "document/markdown.h"

/* Makes --lang the cache's language; without it, the `lang` of the Markdown file or of the text
 * beside the user's template. `template` is NULL when the subject is a file or there is none. */
void language_choose_for_job(GameCache *cache, const Options *options, Phrase file,
                             const Template *template, Report *report);

/* Gives a document the language that its front matter names, or else `otherwise`. */
void language_choose_for_text(GameCache *cache, Document *document, const char *folder,
                              const Language *otherwise, Report *report);

/* The language of --lang. */
const Language *language_of_option(GameCache *cache, const Options *options, Report *report);
