/* The table of commands. A new command is a job and a row in commands.c. */
#pragma once

#include "jobs/job.h"

typedef struct {
    const char *name;
    const char *operands; /* as shown in help */
    int least, most;      /* how many it takes */
    unsigned groups;      /* the OptionGroups that it uses */
    Job *job;
    const char *summary;
    const char *const *examples; /* NULL-terminated */
} Command;

/* It reads command lines itself, so it is here and not in jobs/ (serve.c). */
Job job_serve;

/* Ends with a row whose name is NULL. */
extern const Command commands[];
