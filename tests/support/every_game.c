#include "support/every_game.h"

#include "base/words.h"

void each_game_and_variant(GameVisitor *visit) {
    g_auto(GStrv) ids = template_ids();
    const char *wanted = g_getenv("GAME") ? g_getenv("GAME") : "";
    int visited = 0;
    for (char **id = ids; *id; id++) {
        if (!g_str_has_prefix(*id, wanted))
            continue;
        g_autoptr(Table) usual = table_open(*id);
        if (!family_has_moves(usual->game))
            continue;
        visited++;
        visit(usual, *id);
        g_autofree const char **counts = template_players(usual->template);
        for (const char **count = counts; *count; count++) {
            g_autoptr(Table) table = table_open(*id, table_format(usual, "players: %s", *count));
            visit(table, table_format(usual, "%s --players %s", *id, *count));
        }
        g_autofree const char **variants = template_variants(usual->template);
        for (const char **variant = variants; *variant; variant++) {
            g_autoptr(Table) table = table_open(*id, table_format(usual, "variant: %s", *variant));
            visit(table, table_format(usual, "%s --variant %s", *id, *variant));
        }
    }
    if (visited == 0)
        fail_msg("GAME=%s begins the id of no game whose moves are checked", wanted);
}

int test_rounds(void) {
    int rounds = 1;
    if (g_getenv("ROUNDS") && (!words_read_count(g_getenv("ROUNDS"), &rounds) || rounds == 0))
        fail_msg("ROUNDS takes a whole number from 1");
    return rounds;
}

void random_set_up(const Game *game, Position *position, GRand *chance) {
    g_auto(MoveList) setups = {0};
    if (!game->family->setup.generate)
        return;
    game->family->setup.generate(game, &setups);
    int which = g_rand_int_range(chance, 0, setups.count + 1);
    if (which < setups.count)
        family_play(game, position, moves_at(&setups, which));
}

bool random_move(const Game *game, Position *position, GRand *chance) {
    g_auto(MoveList) legal = {0};
    family_legal_moves(game, position, &legal);
    if (legal.count > 0)
        family_play(game, position, moves_at(&legal, g_rand_int_range(chance, 0, legal.count)));
    return legal.count > 0;
}
