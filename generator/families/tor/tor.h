/* What the files of the Tor family share.
 *
 * Discs of several colours, which nobody owns, lie one or two to a cell, and each side's rings
 * stand on them. No ring may stand on a colour that an enemy ring is on. A turn steps a ring, lifts
 * the top disc that it left for the other side, and lays the disc that was handed over before on a
 * single one of another colour. A side that cannot step loses.
 *
 * A cell's Stack is its discs and then any ring. State word TOR_HELD is the disc that the side to
 * move has been handed. A move is a placed ring "d4", a step "d4-e5", a step and the cell for the
 * held disc "d4-e5;c3", or a deal: "O@a1;P@b1;..." for the cells that differ from Game.start. */
#pragma once

#include "families/shared/arrangement.h"

enum { TOR_HELD = 0, TOR_MOST_RINGS = 4, TOR_MOST_COLOURS = 8, TOR_MOST_CELLS = 256 };

/* The colours are the first Pieces. */
typedef struct {
    int colours;
    Piece ring[2];
    int rings;                                    /* a side */
    bool dealt;                                   /* any order of the discs is a start */
    bool discards;                                /* a lifted disc leaves the game */
    guint8 apart[TOR_MOST_CELLS][TOR_MOST_CELLS]; /* steps between two cells, up to 255 */
} Tor;

/* What a pass over the board finds. */
typedef struct {
    int ring_count[2];
    Cell rings[2][TOR_MOST_RINGS];
    unsigned colours[2];               /* a bit for each Piece under that side's rings */
    int missing[TOR_MOST_COLOURS + 1]; /* by Piece: discs that are not on the board */
    int missing_in_all;
    int emptied, piles;
} Tally;

static inline int tor_ring_side(const Tor *tor, Stack stack) {
    Piece top = stack_top(stack);
    return top <= tor->colours ? NO_SIDE : top == tor->ring[1];
}

static inline Stack tor_without_top(Stack stack) {
    return stack & ((1U << 8 * MAX(stack_height(stack) - 1, 0)) - 1);
}

static inline Stack tor_discs(const Tor *tor, Stack stack) {
    return tor_ring_side(tor, stack) == NO_SIDE ? stack : tor_without_top(stack);
}

/* Whether a ring may come here, if the enemy's are on these colours. */
static inline bool tor_is_open(const Tor *tor, Stack stack, unsigned barred) {
    return stack && tor_ring_side(tor, stack) == NO_SIDE && !(barred >> stack_top(stack) & 1);
}

static inline bool tor_takes_disc(const Tor *tor, Stack stack, Piece disc) {
    return stack && stack <= (Stack)tor->colours && stack != disc;
}

/* moves.c */
Tally tor_tally(const Game *game, const Position *position);

/* Whether the side to move has a ring still to place, and no disc has moved. */
bool tor_is_placing(const Tor *tor, const Position *position, const Tally *tally);

/* Whether a held disc can be laid once the ring on `from` has gone to `to`. */
bool tor_has_room(const Tor *tor, const Position *position, Cell from, Cell to);
GenerateMoves tor_generate;
PlayMove tor_play;
FindOutcome tor_outcome;

/* explain.c */
ExplainMove tor_explain;

/* check.c */
WordMayBe tor_word_may_be;

CheckBoard tor_check_board;
CheckPast tor_check_past;

/* past.c */
EachPredecessor tor_each_predecessor;

/* distance.c */
DistanceFromStart tor_distance_from_start;
guint64 tor_similarity_hash(const Game *game, const Position *position);
DistanceToWin tor_distance_to_win;
