/* The counters of one grid: a side's or nobody's, with tiles apart because they are larger. */
#pragma once

#include "typeset/counters.h"

typedef struct {
    int side;
    bool tiles;
} Batch;

CounterForm batch_form(const CounterSpec *spec, bool tiles);

/* The rectangle that holds any one counter of any batch. */
Size batch_largest_size(const CounterSpec *spec);

/* Its Pieces, spares last. Sets `label` to words that count them. */
GByteArray *batch_gather(const CounterSpec *spec, Batch batch, const Language *language,
                         GString *label);
