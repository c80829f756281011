/* Sets a rules text or article as pages: a title, columns of text, numbered figures and footers. */
#pragma once

#include "draw/diagram.h"
#include "read/markdown.h"
#include "read/paper.h"
#include "read/scale.h"
#include "typeset/heading.h"

typedef struct {
    Diagram diagram;
    const char *name, *caption; /* each may be NULL */
    Scale scale;                /* zeroed, the column decides */
} Illustration;

typedef struct {
    const char *label;
    char *value;
} Fact;

typedef struct {
    const Document *document;
    const GArray *illustrations; /* an Illustration for each diagram block, in order */
    Heading heading;
    const char *summary;  /* under the title, or NULL */
    const GArray *facts;  /* Fact, in a band under the title; may be empty */
    bool title_from_text; /* the first block is the heading that gave the title */
    Paper paper;
} Article;

/* NULL, with errors, if the text holds something that cannot be set or the paper is too small. */
GPtrArray *article_set(const Article *article, const Palette *palette, Report *report);

/* A diagram with its caption centred under it, in a figure `width` wide (galley.c).
 * `number` is 0 for a figure that has none. */
Figure *article_set_illustration(const Illustration *illustration, int number, double cell,
                                 double width, double caption_size, const Palette *palette);
