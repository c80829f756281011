/* A batch is the counters of one grid: those of one side, or of NO_SIDE. Tiles are larger, so they
 * form a separate batch. In millimetres. */
#pragma once

#include "typeset/counters.h"

typedef struct {
    int side;
    bool tiles;
} Batch;

CounterForm batch_form(const CounterSpec *spec, bool tiles);

/* The size of a rectangle that can hold any counter of any batch. */
Size batch_largest_size(const CounterSpec *spec);

/* A new array of the batch's Pieces, spares last. Sets `label` to a description of the counts. */
GByteArray *batch_gather(const CounterSpec *spec, Batch batch, const Language *language,
                         GString *label);
