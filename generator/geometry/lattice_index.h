/* A map from the lattice points of a board to numbers: an array that holds each row from its
 * leftmost point to its rightmost. A hash table would make printing a large board 14% slower. */
#pragma once

#include "geometry/shape.h"

typedef struct LatticeIndex LatticeIndex;

/* Covers the centres and corners of the planned cells. Every slot starts as -1. */
LatticeIndex *lattice_index_new(const BoardPlan *plan);
void lattice_index_free(LatticeIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LatticeIndex, lattice_index_free)

/* NULL for a point that is not covered. */
int32_t *lattice_index_slot(const LatticeIndex *index, Lattice point);
