/* One line of play through a record, read on a game's board.
 *
 * A line is the record's items from its root to an end. A record may set up stones in mid-game,
 * which no move can do, so a line is read in parts: each sets up any stones, and then plays moves.
 */
#pragma once

#include "notation/moves.h"
#include "notation/position.h"
#include "notation/records/record.h"

/* Zeroed, it is absent. It holds a reference to its record and its line. */
typedef struct {
    Record *record;
    GPtrArray *line; /* const RecordItem */
    guint from, to;  /* the part, as places in the line */
} RecordPart;

/* The first part of the main line, for `variation` 0, or else of that variation. */
RecordPart record_part_new(Record *record, int variation);

/* The part of the same line that begins at this place. */
RecordPart record_part_at(const RecordPart *whole, guint from);

RecordPart record_part_copy(const RecordPart *part);
void record_part_clear(RecordPart *part);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RecordPart, record_part_clear)

static inline const RecordItem *record_part_item(const RecordPart *part, guint place) {
    return part->line->pdata[place];
}

static inline bool record_part_is_last(const RecordPart *part) {
    return !part->line || part->to == part->line->len;
}

/* The place after the stones that it sets up and the last `count` moves of `played`, which are its
 * own. They may include forced passes that the record leaves out. */
guint record_part_place_after(const RecordPart *part, const MoveList *played, int count);

/* The place of its first move at or after `place`; or its end. */
guint record_part_find_move(const RecordPart *part, guint place);

/* False, and an error, if it is a record of another game or size. */
bool record_suits_game(const Game *game, const Record *record, Report *report);

/* The first item that sets up anything but the game's start; or NULL. */
const RecordItem *record_find_setup(const Game *game, const RecordPart *part);

/* `from`, with the stones that the part sets up. NULL on failure. */
PositionText *record_read_setup(const Game *game, const RecordPart *part, const Position *from,
                                Report *report);

/* The position of the record's `position` tag, which it must have. NULL on failure. */
PositionText *record_read_position(const Game *game, const Record *record, Report *report);

/* The side that moves first in the part, and where that is written; NO_SIDE if it does not say. */
int record_first_mover(const Game *game, const RecordPart *part, Span *where);

/* NULL on failure. */
MovesText *record_read_moves(const Game *game, const RecordPart *part, Report *report);

/* The main line of some written moves. NULL on failure. */
MovesText *moves_read(const Game *game, Phrase phrase, Report *report);

/* Appends the cell of a point, or those of the rectangle from `at` to `to` if that is not NULL.
 * False, with no message, if the board lacks any of them. */
bool record_find_cells(const Board *board, const Record *record, const RecordPoint *at,
                       const RecordPoint *to, GArray *cells);

typedef enum { SWAP_ABSENT, SWAP_FORBIDDEN, SWAP_SUITS, SWAP_OF_OTHER_KIND } SwapFit;

/* Hex has two kinds of swap, which a record's colours tell apart. For one of the other kind, adds
 * an error unless `report` is NULL (record_swap.c). */
SwapFit record_check_swap(const Game *game, const RecordPart *part, Report *report);
