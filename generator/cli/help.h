/* Help and the man page, both from the tables of commands and options. */
#pragma once

#include "cli/commands.h"

#define VERSION "0.1.0"

/* For one command, or for NULL the whole program. */
void help_write(const Command *command, GString *out);

/* In troff. */
void help_write_man_page(GString *out);
