/* A position that has been read and judged. Nothing is drawn from anything else.
 * Its problems go to the report as errors, each at the words that caused it. */
#pragma once

#include "draw/diagram.h"
#include "jobs/shelf.h"
#include "read/markdown.h"
#include "read/marks.h"
#include "read/question.h"
#include "read/scale.h"

typedef struct {
    const Edition *edition; /* the shelf's */
    Options *options;
    const char *name; /* or NULL */
    Span where;
    Scale scale; /* that its own options ask for */
    Finding *finding;
    Marks *marks;       /* NULL unless it may be drawn */
    const Block *block; /* of a text, that it comes from; or NULL */
    char *caption;      /* with any note that its marks need; or NULL */
    char *score;        /* of a `moves` block: its moves, numbered; otherwise NULL */
} Checked;

/* NULL if the options cannot be read. */
Checked *checked_new(Shelf *shelf, const Template *template, const Options *options, Span where,
                     Report *report);
void checked_free(Checked *checked);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Checked, checked_free)

/* Whether the command line describes a position. */
bool checked_is_given(const Options *options);

/* The position of a command line, which may be in a --position-file; by default, the start. */
Checked *checked_from_command(Shelf *shelf, const Template *template, const Options *options,
                              Span command, Report *report);

/* The same, for a job that plays on from it: legal, in a game with rules, and with its turn known.
 * Otherwise NULL. */
Checked *checked_to_play(Shelf *shelf, Phrase game, const Options *options, Span command,
                         Report *report);

/* For one that has marks. Borrows from it. */
Diagram checked_diagram(const Checked *checked, bool coordinates);

/* Its pieces, whose turn it is and its marks, in sentences, for a reader who cannot see it. Caller
 * frees (checked_words.c). */
char *checked_describe(const Checked *checked, const Language *language);
