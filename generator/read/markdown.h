/* A rules text or article: CommonMark with front matter and diagram blocks, as a flat list of
 * blocks. Whatever cannot be set is kept as a block that says so, never dropped.
 * Phrases borrow from the report; the document owns the rest. */
#pragma once

#include "read/options.h"

typedef enum {
    INLINE_ITALIC = 1,
    INLINE_BOLD = 2,
    INLINE_CODE = 4,
    INLINE_REFERENCE = 8
} InlineStyle;

typedef struct {
    char *text;     /* for a reference, written [](#name), the diagram's name */
    unsigned style; /* InlineStyle flags */
} Inline;

typedef enum {
    BLOCK_HEADING,
    BLOCK_PARAGRAPH,
    BLOCK_BREAK,
    BLOCK_DIAGRAM,
    BLOCK_UNCHECKED, /* it makes a claim about a game, and cannot be checked or set */
    BLOCK_UNSETTABLE,
} BlockKind;

typedef struct {
    BlockKind kind;
    Span span;
    int level;        /* of a heading; for a paragraph, how many lists and quotations hold it */
    char *marker;     /* the bullet or number that a list item opens with, or NULL */
    GArray *inlines;  /* Inline */
    Options *options; /* of a diagram */
    const char *what; /* the name of what cannot be set */
} Block;

typedef struct {
    Phrase title, author, lang, game;
    GPtrArray *blocks;
} Document;

/* Which variant a game's own text is read for. */
typedef struct {
    const char *chosen;       /* NULL for the default */
    const char *const *known; /* without the default; NULL for a text that is no game's own */
} TextVariant;

/* The source's text from line `first` on, less what lies between "<!-- only: VARIANTS -->" and
 * "<!-- end -->" for other variants. Every line keeps its number. Caller frees (sections.c). */
char *markdown_choose_sections(Source *source, int first, TextVariant variant, Report *report);

/* Errors in its diagram blocks go to the report; a block with one is left out. */
Document *markdown_read(Source *source, TextVariant variant, Report *report);
void document_free(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)

/* Reads lines `first` to `last` of "key: value", then a picture. NULL on failure (fence.c). */
Options *markdown_read_diagram(Source *source, int first, int last, Report *report);

/* Fills in the document's fields, and returns the number of lines that it takes up (fence.c). */
int markdown_read_front_matter(Source *source, Document *document, Report *report);
