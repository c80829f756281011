/* The counters of one grid: a side's or nobody's, with tiles apart because they are larger. */
#pragma once

#include "typeset/counters.h"

typedef struct {
    int side;
    bool tiles;
} Batch;

CounterForm batch_form(const CounterOrder *order, bool tiles);

/* The rectangle that holds any one counter of any batch. */
Size batch_largest_size(const CounterOrder *order);

/* Its Pieces, spares last. Sets `label` to words that count them. */
GByteArray *batch_gather(const CounterOrder *order, Batch batch, const Language *language,
                         GString *label);
