/* A rules text or article as a web page. */
#pragma once

#include "html/html.h"
#include "typeset/article.h"

/* A diagram and a description of its position. For a `board` block the position is NULL. */
typedef struct {
    Illustration illustration;
    char *description;
} HtmlFigure;

/* `figures` is a GArray of HtmlFigure in the order of their blocks, used instead of the article's
 * illustrations. NULL, with errors, if the text holds something that cannot be set. */
GBytes *html_article(const Article *article, const GArray *figures, HtmlHead head,
                     const Palette *palette, Report *report);

/* One figure alone, with no number. */
GBytes *html_figure_page(const HtmlFigure *figure, Heading heading, HtmlHead head,
                         const Palette *palette, Report *report);
