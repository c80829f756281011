/* Measures what share of random positions --prove proves within a second. Fails if a game's share
 * is under its goal. With $GAME set, measures only the games whose id begins so, and lists the
 * misses. */
#include <stdio.h>
#include <stdlib.h>

#include "support/every_game.h"

enum { POSITIONS = 50, AGON_POSITIONS = 100, SEED = 1981 };

static bool all_met = true;

/* A game that ends sooner is played afresh; if none lasts so long, the last try serves. */
static Position *random_position(const Game *game, int plies, GRand *chance) {
    enum { TRIES = 100 };
    Position *position = position_copy(game->start);
    for (int tries = 0, played = -1; played < plies && tries < TRIES; tries++) {
        position_assign(position, game->start);
        random_set_up(game, position, chance);
        for (played = 0; played < plies && random_move(game, position, chance);)
            played++;
    }
    return position;
}

static void measure(const Game *game, const char *label, int plies, int positions, int goal) {
    g_autoptr(GRand) chance = g_rand_new_with_seed(SEED + plies);
    int proved = 0;
    for (int i = 0; i < positions; i++) {
        g_autoptr(Position) position = random_position(game, plies, chance);
        Question question = {
            .position = position, .turn = position->turn, .prove = true, .allowance.seconds = 1};
        g_autoptr(Finding) finding = verdict_find(game, &question);
        proved += finding->verdict == VERDICT_PROVED;
        g_autofree char *text = game_write_position(game, position);
        if (finding->verdict != VERDICT_PROVED && g_getenv("GAME"))
            printf("    not proved: --position '%s' --turn %s\n", text,
                   game->sides[position->turn]);
    }
    int share = 100 * proved / positions;
    printf("%-44s %5d %5d/%-4d %3d%%  %d%% %s\n", label, plies, proved, positions, share, goal,
           share >= goal ? "met" : "MISSED");
    (void)fflush(stdout);
    all_met &= share >= goal;
}

static void measure_game(Table *table, const char *label) {
    static const int agon_plies[] = {20, 60, 150};
    for (size_t i = 0; g_str_equal(label, "agon") && i < G_N_ELEMENTS(agon_plies); i++)
        measure(table->game, label, agon_plies[i], AGON_POSITIONS, 98);
    if (!g_str_equal(label, "agon"))
        measure(table->game, label, 20, POSITIONS, 90);
}

int main(void) {
    printf("\nRandom positions proved within a second\n\n%-44s %5s %15s  %s\n", "game", "plies",
           "proved", "goal");
    each_game_and_variant(measure_game);
    return all_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
