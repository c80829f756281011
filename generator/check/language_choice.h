/* Chooses the language of a job's printed words, and that of each text. */
#pragma once

#include "check/game_cache.h"
#include "document/markdown.h"

/* Sets the cache's language to --lang. Without that option, it uses the `lang` of `file` or of the
 * rules text of a user's `template`. Either of those may be absent. */
void language_choose_for_job(GameCache *cache, const Options *options, Phrase file,
                             const Template *template, Report *report);

/* Gives a document the language that its front matter names, or else `otherwise`. */
void language_choose_for_text(GameCache *cache, Document *document, const char *folder,
                              const Language *otherwise, Report *report);

/* The language of --lang. */
const Language *language_of_option(GameCache *cache, const Options *options, Report *report);
