/* The table of families. A new family is a folder here, and a row in families.c. */
#pragma once

#include "game/family.h"

/* NULL if there is none of this name. */
const Family *families_find(const char *name);

/* Both lists are NULL-terminated. Free them with g_free(); the names are static. */
const char **families_names(void);
/* What a template may write under `rules:`: "family", and then this family's options. */
const char **families_rule_keys(const Family *family);
