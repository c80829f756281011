/* Reads the command line. It becomes a source like any file, so errors can point into it. */
#pragma once

#include "cli/commands.h"

/* Fills `request`, whose options the caller has made. Returns the command, or NULL if none is
 * named. */
const Command *arguments_read(int count, char **arguments, Request *request, Report *report);
