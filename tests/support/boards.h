/* Boards written in a line, and what is on them. */
#pragma once

#include "support/games.h"

/* `board` is what goes between the braces of a template's `board:`. The game has sides white and
 * black, with pieces O and X. The first does not fail the test if the board is refused. */
Table *table_try_board(const char *board);
Table *table_of_board(const char *board);

/* Pairs of neighbours. */
int count_links(const Board *board);

/* `expected` is names, sorted and joined by spaces. */
void assert_neighbours_are(const Board *board, const char *name, const char *expected);
void assert_set(Table *table, const char *set, const char *expected);

/* A set of cells as a template writes it, in ascending order. The caller frees it. */
GArray *cells_of(Table *table, const char *set);

double length_of(const Path *path);
