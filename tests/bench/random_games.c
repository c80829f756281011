/* Prints 1,200 seeded random games of Copenhagen Hnefatafl, one a line, for the benchmark to check.
 * They stop after 48 moves on average, as games between people do. */
#include <stdio.h>

#include "support/games.h"

enum { GAMES = 1200, FEWEST_MOVES = 4, MOST_MOVES = 92, SEED = 1 };

static void print_game(const Game *game, GRand *chance) {
    g_autoptr(Position) position = position_copy(game->start);
    for (int left = g_rand_int_range(chance, FEWEST_MOVES, MOST_MOVES + 1); left > 0; left--) {
        g_auto(MoveList) legal = {0};
        family_legal_moves(game, position, &legal);
        if (legal.count == 0)
            break;
        Move move = moves_at(&legal, g_rand_int_range(chance, 0, legal.count));
        g_autofree char *text = move_write(game, move);
        printf("%s ", text);
        family_play(game, position, move);
    }
    printf("\n");
}

int main(void) {
    g_autoptr(Table) table = table_open("hnefatafl", "variant: copenhagen");
    g_autoptr(GRand) chance = g_rand_new_with_seed(SEED);
    for (int i = 0; i < GAMES; i++)
        print_game(table->game, chance);
    return fflush(stdout) != 0;
}
