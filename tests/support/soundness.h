/* Holds the validator against the truth, for any game that has moves. */
#pragma once

#include "search/position_set.h"
#include "support/every_game.h"

/* ---- Positions that play reaches */

/* It is not called illegal or given a wrong outcome, whether its state, hands and turn are given or
 * left out. */
void assert_may_arise(Table *table, const Position *position);

/* `before` is among the predecessors of `after`, and a legal move leads to `after` from each of the
 * first `to_replay` of them. With none to replay, the family may instead give up, which is sound.
 */
void assert_predecessor(Table *table, const Position *before, const Position *after, int to_replay);

typedef enum {
    PLAY_AT_RANDOM,
    PLAY_FOR_CAPTURES,
    PLAY_FOR_WINS, /* all help one side, and after a while the next */
} PlayStyle;

/* Plays one game from `position`, with both checks on every move. Returns the plies played.
 * Predecessors are replayed only with PLAY_FOR_WINS, since that is slow. */
int assert_sound_game(Table *table, Position *position, PlayStyle style, int most_plies,
                      GRand *chance);

/* The same for seeded games from the start. Returns how many ended. */
int assert_sound_games(Table *table, PlayStyle style, int games, int most_plies);

/* Every position of a small game that can arise. */
PositionSet *list_reachable(const Game *game);

/* Both checks on every one of them. Returns how many end the game. */
int assert_sound_throughout(Table *table);

/* ---- All positions of a small game, possible or not */

typedef struct {
    Table *table;
    PositionSet *reached; /* without their state words */
    int possible, impossible, caught;
} Census;

Census census_new(Table *table);
static inline void census_clear(Census *census) { position_set_free(census->reached); }
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Census, census_clear)

/* Judges a board with each set of hands and each turn, and counts the verdicts. Fails the test if
 * one that can arise is called illegal, or one that cannot is proved. */
void census_judge(Census *census, const Position *board);

/* The same for every arrangement of the game's pieces, or some of them, that `wanted` accepts; with
 * NULL, for all.  */
typedef bool BoardFilter(const Game *game, const Position *board);
void census_judge_all(Census *census, BoardFilter *wanted);
BoardFilter has_every_piece;

/* Prints the counts. At least this share of the impossible positions must have been caught. */
void assert_census_catches(const Census *census, int percent);

/* ---- Proofs and counts */

/* A game is found to a position so many random plies deep, whose hands and turn are left out. */
void assert_random_position_provable(Table *table, int plies, guint32 seed);

/* A game is found to the position that these options give. */
#define assert_provable(table, ...)                                                                \
    assert_verdict(ask(table, "prove: yes", "time: 60", __VA_ARGS__), VERDICT_PROVED)

/* `counts` are of the sequences of one move, two and so on, and end with 0. */
void assert_sequences(const Game *game, const Position *from, const guint64 *counts);
#define SEQUENCES(...) ((const guint64[]){__VA_ARGS__, 0})
