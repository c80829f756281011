#include "rules/family.h"

static const Family *const families[] = {&family_agon};

const Family *family_find(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(families); i++) {
        if (g_ascii_strcasecmp(name, families[i]->name) == 0)
            return families[i];
    }
    return NULL;
}

const char **family_names(void) {
    const char **names = g_new0(const char *, G_N_ELEMENTS(families) + 1);
    for (size_t i = 0; i < G_N_ELEMENTS(families); i++)
        names[i] = families[i]->name;
    return names;
}

void family_legal_moves(const Game *game, const Position *position, MoveList *moves) {
    moves_truncate(moves, 0);
    if (!game->family->outcome(game, position).over)
        game->family->generate(game, position, moves);
}
