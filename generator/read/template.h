/* A template: one game as a YAML file, built in or a user's own.
 * It borrows from the report that it was read with. */
#pragma once

#include "read/yaml.h"

typedef struct {
    char *id;     /* the file's name without its ending */
    char *folder; /* NULL for a built-in one */
    Node *root;
} Template;

/* `game` is a built-in id or alias in any letter case, or a path, which is taken from `folder`
 * unless that is NULL. Returns NULL on failure. */
Template *template_open(Phrase game, const char *folder, Report *report);
Template *template_read(Source *source, const char *id, const char *folder, Report *report);
void template_free(Template *template);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Template, template_free)

/* The built-in ids. Free with g_strfreev(). */
char **template_ids(void);

/* NULL-terminated, without the default. Free the list with g_free(). */
const char **template_variants(const Template *template);

/* Likewise the numbers of players that it has beside its usual one. */
const char **template_players(const Template *template);

/* The rules text: the file that `text` names (by default, ID.md) beside the template, or else
 * among those built in. NULL if there is none, which is an error only if `text` names one. */
Source *template_rules_text(const Template *template, Report *report);
