/* The Paper and Physical size options, in millimetres. */
#pragma once

#include "base/plane.h"
#include "read/options.h"

typedef struct {
    const char *name;
    Size size; /* upright, unless the user wrote it otherwise; for `fit`, what text is set on */
    bool fit;  /* one page, as large as its content */
    double margin;
} Paper;

/* With no --paper, the locale's paper, or else one that is safe on both A4 and Letter. */
bool paper_read(const Options *options, Paper *paper, Report *report);

/* At most one of the fields is not zero. */
typedef struct {
    double cell;
    double width;
    int pixels; /* a width, for an image */
    Span span;
} Scale;

bool scale_read(const Options *options, Scale *scale, Report *report);
