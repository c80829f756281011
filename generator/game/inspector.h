/* Rules for positions alone, for a game whose sources do not settle its moves.
 *
 * A template chooses an inspector as it would a family. Its game has no Game.family, so nothing is
 * ever played or searched, and only the start is proved. A new one is a row in inspector.c. */
#pragma once

#include "game/family.h"

/* Every way in which the game may stand, for all that a position tells. At least one is set. */
typedef struct {
    bool ongoing, draw;
    unsigned winners;   /* a bit for each side */
    const char *ending; /* a fixed name for how it has ended, if it has */
} Prospects;

struct Inspector {
    const char *name;
    const char *open; /* what its sources leave unsettled, to follow "they do not settle" */
    bool has_hands;   /* `hand=` means something, so it is written out again */

    /* These three are as for a Family, except that the rules are freed with g_free(). */
    const RuleOption *options;
    void *(*prepare)(const Game *game, const RuleValue *values, char **objection);
    void (*check_board)(const Game *game, const Position *position, bool fragment,
                        GPtrArray *problems);

    /* These two are given a position that passed, with its turn known. The first is optional. */
    void (*check_past)(const Game *game, const Position *position, GPtrArray *problems);
    Prospects (*prospects)(const Game *game, const Position *position);
};

/* NULL if there is none of this name. */
const Inspector *inspector_find(const char *name);

/* The names of the families and then the inspectors, NULL-terminated. Free it with g_free(). */
const char **inspector_and_family_names(void);

/* Those of the family or inspector of this name, or NULL. */
const RuleOption *inspector_or_family_options(const char *name);

/* A fragment is never over. */
Prospects inspector_prospects(const Game *game, const Position *position);

/* False, with no winner, unless the game can stand in only one way. */
bool inspector_outcome(const Game *game, const Position *position, Outcome *outcome);

/* One sentence on why a game that has no family cannot have its moves checked. Caller frees. */
char *inspector_explain(const Game *game);

extern const Inspector inspector_tchag, inspector_palanquee;
