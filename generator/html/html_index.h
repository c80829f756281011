/* The front page of a library: a card for each game, with links to the files beside the page. */
#pragma once

#include "draw/diagram.h"
#include "html/html.h"

/* The files for one variant in one language. */
typedef struct {
    const char *variant;         /* NULL for the default */
    const char *label;           /* how the variant differs from the default */
    const char *lang, *language; /* the language's code, and its name in that language */
    const char *rules, *kit;     /* file names; `rules` is NULL for a game with no text */
} IndexFiles;

typedef struct {
    const char *chapter; /* the games of one chapter must be consecutive */
    Diagram start;
    const char *description; /* of that position */
    GArray *file_sets;       /* IndexFiles: the default's first, and each variant's together */
} IndexGame;

typedef struct {
    const char *title;
    const char *paper; /* the name of the kits' paper size */
    const char *book;  /* the book's file name */
    GArray *games;     /* IndexGame */
} LibraryIndex;

GBytes *html_index(const LibraryIndex *index, const Palette *palette, Report *report);
