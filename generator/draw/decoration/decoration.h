/* Draws a board's decoration, under its grid. Lengths are in millimetres from the board's origin.
 *
 * Decoration never changes a board's size. It stays within the view's extent and `room`, and what
 * does not fit there is made narrower or left out. */
#pragma once

#include "draw/board.h"
#include "draw/decoration/convex.h"

/* How the frame lies. */
typedef enum {
    FRAME_NONE,
    FRAME_ROUND,  /* all round the board */
    FRAME_BEHIND, /* round a rectangle, which the board overlaps */
    FRAME_ABOVE_AND_BELOW,
    FRAME_BESIDE,
} FramePlace;

/* The ground that a decorated board lies on, with its frame. */
typedef struct {
    FramePlace frame;
    Convex edge;  /* outside the frame */
    Convex body;  /* the board, with its names: what the frame must not cover */
    double width; /* of the frame */
    Box box;      /* round all of the decoration and the board */
} Panel;

/* The edition's decoration, if the view shows this much of it; or NULL. */
static inline const Decoration *view_decoration(const BoardView *view, Decor part) {
    return view->decor >= part ? view->edition->decoration : NULL;
}

/* The theme, with the game's colours if the view is decorated and the theme allows them. */
Theme decoration_theme(const BoardView *view, const Theme *theme);

/* The view, for a board that is centred in a space of this size. One that is cut out along its
 * ground gets no more room. */
BoardView view_with_room(const BoardView *view, Size space, double cell);

/* The same where the space is as large as the frame wants, up to the largest page. */
BoardView view_with_any_room(const BoardView *view, double cell);

Panel panel_lay_out(const BoardView *view, double cell);

/* Draws the pen's `panel` (the ground, frame and ornaments) and its `inlay` (walls and lettering),
 * once for all the parts that the pen will draw. */
void decorate(BoardPen *pen);
