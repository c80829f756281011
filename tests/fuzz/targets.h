/* The fuzzers' targets, as ordinary code: each gives an input to one reader, by way of the real
 * commands, and goes on through checking and drawing. What is drawn stays in memory.
 *
 * An input's first line is a built-in game and any options, each as one word:
 *
 *     brandubh --variant=ballinderry '--claim=win attackers'
 *
 * Any other first word picks a game by its hash. The rest of the input is the text for the reader.
 * An option that ends at its '=' has that text for its value. */
#pragma once

#include "base/report.h"

enum { TARGET_MOST_COMMANDS = 6 };

typedef struct {
    const char *name;
    const char *file; /* that the text is saved as, or NULL */

    /* GAME and FILE stand for those. The others run only if the first succeeds. */
    const char *commands[TARGET_MOST_COMMANDS + 1];
} Target;

/* Ends with a row whose name is NULL. */
extern const Target targets[];

/* NULL if there is none. */
const Target *target_find(const char *name);

/* Appends what the commands say to `said`, and returns the status of the first that fails.
 * `folder` is one to write the file in. Unless it is `thorough`, the input's hash picks one command
 * to follow the first. Aborts if a command breaks a promise that all make. */
Status target_run(const Target *target, GBytes *input, const char *folder, bool thorough,
                  GString *said);
