/* What the files of the validator share. Each returns a new finding. */
#pragma once

#include "verdict/verdict.h"

/* How long after its deadline a game that was found may still be replayed, in microseconds. */
enum { REPLAY_GRACE = G_USEC_PER_SEC / 2 };

/* Its verdict starts as illegal, with no problems. */
Finding *finding_new(const Position *position);

/* The position's pieces must have no fault (verdict_one.c). */
Finding *judge_for_turn(const Game *game, const Question *question, int turn, Budget budget);

/* Searches for a proof if the question asks for one. Returns `finding`, or frees it and returns a
 * proved one. A proof that is found is replayed before it counts (verdict_one.c). */
Finding *prove_if_asked(const Game *game, const Question *question, int turn, Finding *finding,
                        Budget budget);

/* Plays the question's moves on a finding, and checks the turn and the claim (verdict_one.c). */
void judge_result(const Game *game, const Question *question, int result_turn, Budget budget,
                  Finding *finding);

/* For a question that has `before` (verdict_continued.c). */
Finding *judge_continuation(const Game *game, const Question *question, Budget budget);

/* If question_finds_a_game(). The budget needs a `shortage` (verdict_found.c). */
Finding *find_claimed_game(const Game *game, const Question *question, Budget budget);

/* Tries every turn, state and hand that the question leaves out (verdict_readings.c). */
Finding *judge_every_reading(const Game *game, const Question *question, Budget budget);
