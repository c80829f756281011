/* The user's own folder of templates, themes, languages and texts: $XDG_DATA_HOME/boardpress.
 *
 * It is laid out as the built-in files are, except that "templates/" may be left out, and a game
 * may have a folder to itself, as `new` writes it. A name there is taken before a built-in one. */
#pragma once

#include "base/report.h"

/* The path of NAME and the suffix, in any letter case, in a folder such as "templates/themes"; or
 * NULL. Caller frees. */
char *own_files_find(const char *folder, const char *name, const char *suffix);

/* The user's file of that name, or else the built-in one. NULL, with no error, if neither exists.
 */
Source *own_files_read(const char *folder, const char *name, const char *suffix, Report *report);

/* The sorted names of both kinds, each once. Free with g_strfreev(). */
char **own_files_list_with_builtin(const char *folder, const char *suffix);
