/* A book's index. Its page numbers come from searching the words on the finished pages, without
 * regard to accents, spaces or punctuation, and across a hyphen at the end of a line. */
#pragma once

#include "typeset/book/pages.h"

/* ---- concordance.c */

typedef struct Concordance Concordance;

Concordance *concordance_new(void);
void concordance_free(Concordance *concordance);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Concordance, concordance_free)

/* Pages come in rising order. A page's running head and folio are left out. */
void concordance_add(Concordance *concordance, const Figure *page, int folio);

/* Adds to a rising GArray of int the pages from `first` to `last` that hold these whole words.
 * If they begin with a capital, so must the page's. If they end in "…", the last word may go on. */
void concordance_find(const Concordance *concordance, const char *words, int first, int last,
                      GArray *folios);

/* The letters and digits of a text, in lower case and without accents, and with `spaced` a space
 * between words. Entries are ordered by it. Caller frees. */
char *concordance_key(const char *text, bool spaced);

/* ---- index.c */

typedef struct {
    StyledText *label;
    GArray *folios;      /* int, rising */
    int first, last;     /* the pages that are all about it, which are set in bold; or 0 */
    const char *see;     /* the entry to turn to, or NULL */
    const char *place;   /* that `see` leads to */
    GPtrArray *subjects; /* IndexEntry, under it */
} IndexEntry;

/* A GPtrArray that owns its entries. */
GPtrArray *index_entries_new(void);

/* Takes the label. */
IndexEntry *index_entries_add(GPtrArray *entries, StyledText *label);

/* Sorts the entries. A number links to the place "page:N". */
GPtrArray *book_set_index(BookPart part, GPtrArray *entries, const BookDesign *design);
