/* The Physical size options, in millimetres, and the pieces that people have at home. */
#pragma once

#include "options/options.h"

/* How one side's or kind's pieces can be told from another's. */
typedef enum { OWN_CHESSMEN, OWN_COINS, OWN_STACKING, OWN_LOOSE } OwnKind;

typedef struct {
    const char *id;
    const char *many;         /* the full plural: "Go stones" */
    const char *one, *plural; /* the short noun, as words_plural() takes it */
    double diameter;          /* of the widest */
    OwnKind kind;
} OwnPieces;

/* Ends with a row whose id is NULL. */
extern const OwnPieces own_pieces[];

/* At most one of the numbers is not zero. */
typedef struct {
    double cell;
    double piece;
    double width;
    int pixels; /* a width, for an image */
    int sheets;
    bool automatic;       /* --sheets auto */
    const OwnPieces *own; /* where --piece gave a name */
    Span span;
} Scale;

bool scale_read(const Options *options, Scale *scale, Report *report);

/* A piece's diameter in pitches. Chess's rule of thumb leaves room for fingers; `snug` pieces are
 * never lifted again. */
static inline double scale_piece_share(bool snug) { return snug ? 0.95 : 0.78; }

/* The pitch that the scale asks for of a drawing `pitches` wide, or 0 if it leaves that open. */
double scale_pitch(const Scale *scale, double pitches, bool snug);
