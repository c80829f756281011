/* A book's index. Its page numbers come from searching the words on the finished pages, without
 * regard to accents, spaces or punctuation, and across a hyphen at the end of a line. */
#pragma once

#include "typeset/book/pages.h"

/* ---- concordance.c */

typedef struct Concordance Concordance;

Concordance *concordance_new(void);
void concordance_free(Concordance *concordance);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Concordance, concordance_free)

/* Add pages in ascending order. A page's running head and folio are not searched. */
void concordance_add(Concordance *concordance, const Figure *page, int folio);

/* Inserts into `folios`, an ascending GArray of int, the pages from `first` to `last` that contain
 * `words` as whole words. An initial capital must match. A final "…" matches any ending. */
void concordance_find(const Concordance *concordance, const char *words, int first, int last,
                      GArray *folios);

/* The letters and digits of a text, in lower case and without accents, and with `spaced` a space
 * between words. Entries are ordered by it. Caller frees. */
char *concordance_key(const char *text, bool spaced);

/* ---- index.c */

typedef struct {
    StyledText *label;
    GArray *folios;      /* int, ascending */
    int first, last;     /* the entry's main pages, set in bold; or 0 */
    const char *see;     /* the entry to turn to, or NULL */
    const char *place;   /* the place that `see` links to */
    GPtrArray *subjects; /* IndexEntry: its subentries */
} IndexEntry;

/* A GPtrArray that owns its entries. */
GPtrArray *index_entries_new(void);

/* Takes ownership of `label`. */
IndexEntry *index_entries_add(GPtrArray *entries, StyledText *label);

/* Sorts the entries. A number links to the place "page:N". */
GPtrArray *book_set_index(BookPart part, GPtrArray *entries, const BookDesign *design);
