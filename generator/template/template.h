/* A template: one game as a YAML file, built in or a user's own.
 * It borrows from the report that it was read with. */
#pragma once

#include "input/yaml.h"

typedef struct Template Template;

struct Template {
    char *id;     /* the file's name without its ending */
    char *folder; /* these two are NULL for a built-in one */
    char *path;   /* with links followed */
    Node *root;   /* with all that it inherits */
    Span where;   /* the start of its own file */

    Template *base;        /* the one that it extends, which it owns; or NULL */
    const Template *child; /* the one that extends it, or NULL */
    bool plays_as_base;    /* only names and looks differ, so the base's rules text is still true */
};

/* `game` is an id or alias in any letter case, or a path, which is taken from `folder` unless that
 * is NULL. Returns NULL on failure. */
Template *template_open(Phrase game, const char *folder, Report *report);
Template *template_read(Source *source, const char *id, const char *folder, Report *report);
/* Takes `root`, which may be NULL after an error. */
Template *template_of_keys(Node *root, const char *id, Report *report);
void template_free(Template *template);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Template, template_free)

/* The ids of the built-in games and of those in the user's folder. Free with g_strfreev(). */
char **template_ids(void);

/* NULL-terminated, without the default. Free the list with g_free(). */
const char **template_variants(const Template *template);

/* Likewise its numbers of players, without the usual one. */
const char **template_players(const Template *template);

/* Sets `*changes` to the named variant's keys, or to NULL for the default or no name. */
bool template_find_variant(const Template *template, Phrase name, const Node **changes,
                           Report *report);

/* The rules text: the file that `text` names (by default, ID.md) beside the template, or else in
 * the user's folder or built in. NULL if there is none, which is an error only if `text` names one.
 */
Source *template_rules_text(const Template *template, Report *report);

/* Between template.c and template_extends.c. */
bool template_extend(Template *template, Report *report);
Template *template_open_base(Phrase game, const Template *child, Report *report);
bool template_may_be_base(const Template *base, Span blame, Report *report);
