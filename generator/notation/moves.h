/* Reads one move in the notation of game/move.h. Whether it is legal is not asked here. Several
 * moves, with their numbers and comments, are a record (records/record_line.h). */
#pragma once

#include "base/report.h"
#include "game/move.h"

/* Appends the move that is this word of the phrase. False on failure. */
bool move_read(const Game *game, Phrase phrase, Extent word, MoveList *moves, Report *report);

typedef struct {
    Phrase phrase;
    MoveList moves;
    GArray *written; /* Extent: where each move stands in the phrase */
    GArray *movers;  /* int: what `moves.movers` points to */
} MovesText;

/* It has no moves yet. */
MovesText *moves_text_new(Phrase phrase);
void moves_text_free(MovesText *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MovesText, moves_text_free)

/* Where a move stands; for -1, the whole text. */
Span moves_text_locate(const MovesText *text, int move);
