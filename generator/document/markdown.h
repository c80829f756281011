/* A rules text or article: CommonMark with front matter and diagram blocks, as a flat list of
 * blocks. Whatever cannot be set is kept as a block that says so, never dropped.
 * Phrases borrow from the report; the document owns the rest. */
#pragma once

#include "base/limits.h"
#include "input/artwork.h"
#include "options/options.h"

typedef struct Language Language;

typedef enum {
    INLINE_ITALIC = 1,
    INLINE_BOLD = 2,
    INLINE_CODE = 4,
    INLINE_REFERENCE = 8, /* written [](#name): its text is a diagram's name */
    INLINE_NOTE = 16,     /* its text is the number of a footnote */
} InlineStyle;

typedef struct {
    char *text;
    unsigned style; /* InlineStyle flags */
    char *address;  /* that it links to, or NULL. "#name" is a diagram, or a heading in lower case
                       with dashes */
} Inline;

typedef enum {
    BLOCK_HEADING,
    BLOCK_PARAGRAPH,
    BLOCK_BREAK,
    BLOCK_CODE, /* its one inline holds its lines */
    BLOCK_TABLE,
    BLOCK_PICTURE, /* its inlines are its caption */
    BLOCK_DIAGRAM,
    BLOCK_MOVES,     /* a game's score; its lines of moves are its option `moves` */
    BLOCK_BOARD,     /* a page to play on */
    BLOCK_UNCHECKED, /* it may make a claim about a game, and cannot be checked or set */
    BLOCK_UNSETTABLE,
} BlockKind;

typedef struct {
    guint columns;
    char *alignments; /* for each column: l, c, r or 0 */
    GPtrArray *cells; /* each a GArray of Inline, row by row; the first row is the heading */
} Grid;

typedef struct {
    BlockKind kind;
    Span span;
    int level; /* of a heading; for others, how many lists and quotations hold it */
    /* What holds it, outermost first: q a quotation, u a list, o a numbered list. */
    char within[LIMIT_NESTING + 2];
    char *marker;     /* the bullet or number that a list item opens with, or NULL */
    char *name;       /* a heading's link name, saved before its spacing changes */
    GArray *inlines;  /* Inline */
    Options *options; /* of a diagram, a score or a board */
    Grid *table;
    Artwork *picture;    /* NULL if it could not be read */
    const char *what;    /* the name of what cannot be set */
    bool follows_unread; /* the diagram, score or board before it could not be read */
} Block;

typedef struct {
    Phrase title, author, lang, game, columns;
    const Language *language; /* borrowed */
    GPtrArray *blocks;
    GPtrArray *notes; /* for each footnote in order, a GPtrArray of its paragraphs */
} Document;

/* The plain text of some inlines. Caller frees. */
char *inlines_text(const GArray *inlines);

/* The name by which a link reaches a heading: "setting-up". Caller frees. */
char *heading_name(const Block *heading);

/* Which variant a game's own text is read for. */
typedef struct {
    const char *chosen;       /* NULL for the default */
    const char *const *known; /* without the default; NULL for a text that is no game's own */
    int players;              /* "4-players" names a section too; 0 if not known */
} TextVariant;

/* The source's text from line `first` on, less what lies between "<!-- only: VARIANTS -->" and
 * "<!-- end -->" for other variants. Every line keeps its number. Caller frees (sections.c). */
char *markdown_choose_sections(Source *source, int first, TextVariant variant, Report *report);

/* A copy for cmark, with an ordinary space for each no-break space that would hide a heading, list,
 * fence or blank line from it. Every line keeps its number. Caller frees (markdown_tidy.c). */
char *markdown_tidy_spaces(const char *text);

/* A line without the spaces round it or the marks of any quotation that holds it (fence.c). */
Phrase markdown_line(Source *source, int number);

/* Errors in its diagram blocks go to the report; a block with one is left out. */
Document *markdown_read(Source *source, TextVariant variant, Report *report);
void document_free(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)

/* Also gives the title, the text and the captions that language's quotation marks and spacing. */
void document_set_language(Document *document, const Language *language);

/* Reads lines `first` to `last` of "key: value", and then the lines that are the value of `body`: a
 * picture of a position, or moves. NULL on failure (fence.c). */
Options *markdown_read_fence(Source *source, int first, int last, OptionId body, Report *report);

/* Fills in the document's fields, and returns the number of lines that it takes up (fence.c). */
int markdown_read_front_matter(Source *source, Document *document, Report *report);
