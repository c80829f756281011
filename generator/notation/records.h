/* Reads a file of games, one at a time, so that its length costs no memory.
 *
 * A game is a line of moves, which may be followed by a spreadsheet's fields of numbers and a
 * result; a row of a table whose heading names a `moves` column; a game in SGF; or an OpenTafl
 * game, which is lines of [tag:value] and then its moves. */
#pragma once

#include "input/lines.h"

typedef struct {
    Report *report; /* its own, which owns the phrases and takes its messages */
    Span where;
    Phrase moves;
    Phrase result; /* as recorded; may be absent */
    Phrase size;   /* of the board; may be absent */
    Phrase rules;  /* OpenTafl's tag; may be absent */
} Record;

void record_free(Record *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Record, record_free)

/* Where a table keeps things, counting from 1; 0 for a column that it lacks. */
typedef struct {
    char separator;
    int moves, size, result;
} RecordColumns;

typedef struct {
    LineReader *lines;
    const char *const *sides; /* that a result may name */
    Report *report;           /* for what is wrong with the file as a whole */
    const char *unread;       /* a line, or the rest of one, that belongs to the next game */
    bool begun, in_sgf;
    RecordColumns columns;
} RecordReader;

/* NULL at the end of the file, and on failure. */
Record *records_next(RecordReader *reader);
