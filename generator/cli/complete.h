/* What the last word of an unfinished command line could be. The scripts in shell/ ask for it. */
#pragma once

#include "base/report.h"

/* `words` are those after the program's name. Writes one choice a line; none leaves the shell to
 * offer files. */
void complete_words(int count, char **words, GString *out, Report *report);
