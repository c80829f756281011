/* The reasons why a position cannot arise. Each function adds a problem for each that it finds. */
#pragma once

#include "game/family.h"

/* What is wrong with the pieces as they stand, whoever is to move. */
void faults_in_board(const Game *game, const Position *position, bool fragment,
                     GPtrArray *problems);

/* Why no game leads here. It needs a family, a known turn and a board without faults. */
void faults_in_past(const Game *game, const Position *position, GPtrArray *problems);

/* ---- Faults that many families look for */

/* In a game where no piece is ever taken: some of this kind are gone. */
void faults_in_count(const Game *game, const Position *position, Piece piece, GPtrArray *problems);

/* In a game where no piece is ever in hand. */
void faults_in_hands(const Game *game, const Position *position, GPtrArray *problems);

/* Of two sides, the one to move has already won. `cells` may be NULL. */
void faults_add_turn_after_win(const Game *game, int winner, const GArray *cells,
                               GPtrArray *problems);
