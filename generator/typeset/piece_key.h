/* The page that says which of a player's own pieces stands for which, in place of cut-outs. */
#pragma once

#include "options/paper.h"
#include "options/scale.h"
#include "template/edition.h"
#include "typeset/heading.h"

typedef struct {
    const Edition *edition;
    const OwnPieces *own;
    double cell; /* the board's pitch, in millimetres */
    Heading heading;
    Paper paper;
} PieceKey;

GPtrArray *piece_key_set(const PieceKey *key, const Palette *palette, Report *report);
