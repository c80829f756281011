/* Reads moves in the notation of game/move.h. Move numbers, commas, "!", "?", {comments} and a
 * closing "resign" or "timeout" are skipped. Whether the moves are legal is not asked here. */
#pragma once

#include "base/report.h"
#include "game/move.h"

typedef struct {
    Phrase phrase;
    MoveList moves;
    GArray *written; /* Extent: where each move stands in the phrase */
} MovesText;

/* NULL on failure. */
MovesText *moves_read(const Game *game, Phrase phrase, Report *report);
void moves_text_free(MovesText *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MovesText, moves_text_free)

/* Where a move stands; for -1, the whole text. */
Span moves_text_locate(const MovesText *text, int move);
