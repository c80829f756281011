/* The front page of a library: a card for each game, with links to the files beside the page. */
#pragma once

#include "draw/diagram.h"
#include "html/html.h"

/* The files for one variant in one language. */
typedef struct {
    const char *variant;         /* NULL for the default */
    const char *label;           /* of a variant: what sets it apart */
    const char *lang, *language; /* its code, and its own name for itself */
    const char *rules, *kit;     /* files' names; `rules` is NULL for a game with no text */
} IndexFiles;

typedef struct {
    const char *chapter; /* games that share one are neighbours */
    Diagram start;
    const char *description; /* of that position */
    GArray *file_sets;       /* IndexFiles: the default's first, and each variant's together */
} IndexGame;

typedef struct {
    const char *title;
    const char *paper; /* the name of that which the kits are for */
    const char *book;  /* its file's name */
    GArray *games;     /* IndexGame */
} LibraryIndex;

GBytes *html_index(const LibraryIndex *index, const Palette *palette, Report *report);
