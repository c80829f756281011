/* A figure is a drawing held as data: shapes in layers, bottom first, in millimetres, y downward.
 * A page is a figure too. A figure owns all that is added to it. */
#pragma once

#include "base/path.h"
#include "read/theme.h"
#include "text/fonts.h"

typedef struct {
    Colour fill, stroke;
    double width; /* of the stroke */
    bool round;   /* its ends and corners */
} Ink;

typedef struct Figure Figure;

/* Exactly one of `path`, `text` and `figure` is set. */
typedef struct {
    Path *path;
    TextLine *text;
    Figure *figure;
    Point at;    /* the left end of a text's baseline, or where a figure's origin goes */
    double size; /* a text's em */
    Ink ink;
} Shape;

struct Figure {
    Box box;        /* the room that it takes up */
    GArray *shapes; /* Shape */
};

/* What drawing needs besides its subject. */
typedef struct {
    Theme theme;
    Fonts *fonts;
} Palette;

typedef struct {
    double size;
    unsigned style; /* TextStyle flags */
    Colour colour;
} Lettering;

/* Each is the share of the spare width that goes on the left, in halves. */
typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

Figure *figure_new(Box box);
void figure_free(Figure *figure);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Figure, figure_free)

/* A GPtrArray that owns its figures. */
GPtrArray *figures_new(void);

void figure_add_path(Figure *figure, Path *path, Ink ink);
void figure_add_line(Figure *figure, TextLine *line, Point at, Lettering lettering);

/* One line of text whose baseline is at `at`. */
void figure_add_text(Figure *figure, const Palette *palette, const char *text, Point at,
                     Align align, Lettering lettering);

/* Puts the top left corner of the child's box at `corner`, and returns the y of its bottom. */
double figure_place(Figure *figure, Figure *child, Point corner);
void figure_place_centred(Figure *figure, Figure *child, Box within);

static inline Ink ink_fill(Colour colour) { return (Ink){.fill = colour}; }
static inline Ink ink_stroke(Colour colour, double width) {
    return (Ink){.stroke = colour, .width = width};
}
