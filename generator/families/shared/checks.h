/* For `check_board` and `check_past`: the faults that many games look for. */
#pragma once

#include "game/family.h"

/* Unless `cells` is empty, adds a problem about them. Their names are put after the message. */
void checks_report_cells(const Game *game, GPtrArray *problems, const char *rule,
                         const GArray *cells, const char *format, ...) G_GNUC_PRINTF(5, 6);

/* Where no such piece ever leaves the board. Not for a fragment. */
void checks_none_missing(const Game *game, const Position *position, Piece piece,
                         GPtrArray *problems);

/* Where a set may hold more such pieces than the `at_start` that are used. */
void checks_none_added(const Game *game, const Position *position, Piece piece, int at_start,
                       GPtrArray *problems);

/* The same, where also the game ends once `to_win` of them have left the board. Returns whether
 * just so many are known to have. */
bool checks_number_gone(const Game *game, const Position *position, bool fragment, Piece piece,
                        int at_start, int to_win, GPtrArray *problems);

void checks_none_in_hand(const Game *game, const Position *position, GPtrArray *problems);

/* Where pieces leave the board only when others capture them. Not for a fragment. */
void checks_not_empty(const Position *position, GPtrArray *problems);

/* For two sides, where a capture takes several pieces to make. Whoever made the last one has lost
 * nothing since, so it still has them. Not for a fragment. */
typedef struct {
    bool has_captured;
    int left, needed; /* pieces that can take part in a capture */
} Captors;
void checks_last_capture(const Captors sides[2], GPtrArray *problems);

/* Adds that the turn is wrong, since the game ended with a move by `winner`. `deed` is what that
 * side did, such as "won", and `cells` may be NULL. */
Problem *checks_report_turn_after_win(const Game *game, int winner, const char *deed,
                                      const GArray *cells, GPtrArray *problems);
