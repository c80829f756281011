#include "game/inspector.h"

static const Inspector *const inspectors[] = {&inspector_tchag, &inspector_palanquee};

const Inspector *inspector_find(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(inspectors); i++) {
        if (g_ascii_strcasecmp(name, inspectors[i]->name) == 0)
            return inspectors[i];
    }
    return NULL;
}

const char **inspector_and_family_names(void) {
    const char **names = family_names();
    guint count = g_strv_length((char **)names);
    names = g_renew(const char *, names, count + G_N_ELEMENTS(inspectors) + 1);
    for (size_t i = 0; i < G_N_ELEMENTS(inspectors); i++)
        names[count++] = inspectors[i]->name;
    names[count] = NULL;
    return names;
}

const RuleOption *inspector_or_family_options(const char *name) {
    const Family *family = family_find(name);
    const Inspector *inspector = inspector_find(name);
    return family ? family->options : inspector ? inspector->options : NULL;
}

Prospects inspector_prospects(const Game *game, const Position *position) {
    return position->partial ? (Prospects){.ongoing = true}
                             : game->inspector->prospects(game, position);
}

bool inspector_outcome(const Game *game, const Position *position, Outcome *outcome) {
    Prospects prospects = inspector_prospects(game, position);
    bool certain = prospects.ongoing + prospects.draw + __builtin_popcount(prospects.winners) == 1;
    *outcome = (Outcome){.winner = NO_SIDE};
    if (certain && !prospects.ongoing)
        *outcome =
            (Outcome){true, g_bit_nth_lsf(prospects.winners, -1), .ending = prospects.ending};
    return certain;
}

char *inspector_explain(const Game *game) {
    if (!game->inspector)
        return g_strdup("Only positions are checked, as its template has no 'rules'.");
    return g_strdup_printf(
        "Only positions are checked, not moves: the game's sources do not settle %s.",
        game->inspector->open);
}
