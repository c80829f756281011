/* Checks the diagrams that templates and texts store.
 *
 * A stored diagram keeps the variant, size and opener that it was written for, unless it names no
 * cell: then it follows the game that `command`, the command line, chooses, and any proof is
 * searched for again.
 */
#pragma once

#include "check/checked.h"
#include "document/markdown.h"

/* A template's diagram, with the caption, marks, turn and claim of `extra` laid over it. */
Checked *named_diagram_check(GameCache *cache, const Template *template, Phrase name,
                             const Options *command, const Options *extra, Report *report);

/* A Markdown text with its diagrams checked (checked_text.c). */
typedef struct {
    Document *document;
    const Template *template; /* the game that it is about, or NULL */
    GPtrArray
        *diagrams; /* Checked, for its diagrams, scores and boards in order, less the unreadable */
} CheckedText;

/* A game's own rules text. NULL, with no error, if it has none. */
CheckedText *checked_text_of_rules(GameCache *cache, const Template *template,
                                   const Options *command, Report *report);

/* A user's file. NULL if it cannot be read. */
CheckedText *checked_text_of_file(GameCache *cache, Phrase path, const Options *command,
                                  Report *report);

/* A built-in text that is no game's own, written in this language. */
CheckedText *checked_text_of_source(GameCache *cache, Source *source, const Language *language,
                                    Report *report);

/* Whether a command's subject is a Markdown file, not a game. */
bool markdown_is_path(Phrase subject);

void checked_text_free(CheckedText *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CheckedText, checked_text_free)
