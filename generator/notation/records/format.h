/* What each format of record provides, and uses. For the files of this folder alone. */
#pragma once

#include "notation/position.h"
#include "notation/records/record.h"

/* How far the lines read so far have got through one game. Begin with only the first two set. */
typedef struct {
    const Game *game;
    bool in_option; /* where, unlike in a file, a new line of moves is not a new game */

    int lines, depth; /* lines that are not blank; brackets that are open */
    char closer;      /* of a comment or value that is still open, or 0 */
    bool after_blank, after_number;
    bool in_pgn, has_moves, has_result, has_ended;
    int number;    /* the latest move number of the main line, or 0 */
    GString *tags; /* their names, each between spaces; NULL if there are none */
} GameEnd;

void game_end_clear(GameEnd *state);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GameEnd, game_end_clear)

/* Given each line in turn, returns where the game ends in it, or NULL if it may go on. That is the
 * start of the line if the line belongs to the next game. */
typedef const char *FindGameEnd(GameEnd *state, const char *line);

struct RecordFormat {
    const char *name;
    bool (*begins)(const char *text); /* which has no spaces before it */
    FindGameEnd *find_end;
    /* Fills in a new record from its text, which is one game. False on failure. */
    bool (*read)(Record *record, const Game *game, Report *report);
    /* Reads the `position` tag. NULL for a format that sets up stones on a grid instead. */
    PositionText *(*read_position)(const Game *game, Phrase position, Report *report);
};

extern const RecordFormat format_ggf, format_sgf, format_senseis, format_opentafl, format_pgn;

/* PGN is the last resort, since a plain list of moves is PGN without tags. */
const RecordFormat *record_format_of(const char *text);

/* Reads text that is exactly one game. NULL on failure. */
Record *record_read(const Game *game, Phrase text, Report *report);

/* Returns the index of the new item. */
int record_add(Record *record, int parent, RecordItem item);

/* Does nothing if the value is empty or "?", or the record already has that tag. */
void record_add_tag(Record *record, Phrase name, Phrase value);

/* The same for a value in the record's text, in which a backslash escapes the next character. */
void record_add_escaped_tag(Record *record, const char *name, Extent value);

static inline RecordItem item_of_text(ItemKind kind, Extent written) {
    return (RecordItem){kind, .at = {written, .column = POINT_NAMED}};
}

/* Reports, and returns false, if a move follows an ITEM_ENDING. */
bool record_refuse_after_ending(const Record *record, Extent ending, Report *report);
