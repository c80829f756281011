/* Runs commands in the current folder, in turn, so that a busy machine slows them all alike. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* One or more commands that are timed together. Each writes at most out.pdf. */
typedef struct {
    GPtrArray *commands;  /* GStrv */
    int every;            /* it runs in one round of so many, if it is slow */
    GArray *milliseconds; /* double */
    double peak_mb, file_kb;
} Timing;

Timing *timing_new(int every);
void timing_free(Timing *timing);

/* `arguments` are split as a shell would split them. */
void timing_add(Timing *timing, const char *program, const char *arguments);

/* False, with a message, if a command fails. */
bool timings_measure(const GPtrArray *timings, int rounds);

/* Of the wall time, in milliseconds. */
double timing_median(const Timing *timing);
