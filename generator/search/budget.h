/* The time and memory that searches may use, and which of them ran out. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* What a user allows for searching. */
typedef struct {
    double seconds;
    int megabytes; /* 0 for the usual cap */
} Allowance;

enum { USUAL_MEGABYTES = 200, MEGABYTE = 1000000 };

/* Why searches stopped. With neither `time` nor `memory`, more of either would not help. */
typedef struct {
    bool time, memory;
    size_t granted; /* the bytes that were used, if the system refused the budget's; else 0 */
} Shortage;

typedef struct {
    gint64 deadline;    /* in g_get_monotonic_time() microseconds */
    size_t bytes;       /* for any one search's tables */
    Shortage *shortage; /* where to record what runs out, or NULL */
} Budget;

Budget budget_from_now(Allowance allowance);

/* The same budget with this fraction of the time that is left. */
Budget budget_share(Budget budget, double fraction);

/* The same budget with no more memory than the system will give. Each search begins with this,
 * since a failed allocation is fatal. */
Budget budget_within_system(Budget budget);

/* These two record the shortage when they return false. */
bool budget_has_time(Budget budget);
bool budget_has_room(Budget budget, size_t bytes);

/* The end of a message such as "no game was found": why, and what may help. Caller frees. */
char *shortage_explain(Shortage shortage);
