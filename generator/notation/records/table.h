/* Games as rows of a spreadsheet: under headings that name a `moves` column, or as a line of moves
 * with fields of numbers and a result after it. Extents are parts of the line. */
#pragma once

#include "base/source.h"
#include "game/game.h"

typedef struct {
    char separator;
    int moves;   /* which column, from 0 */
    GStrv names; /* of every column, as the tags that they give; NULL if there is no table */
} RecordTable;

/* The table whose headings this line is. The caller frees its names. */
RecordTable table_read_headings(const char *line);

/* An Extent for each field of a row. */
GArray *table_split_row(const RecordTable *table, const char *line);

/* For a line that is in no table: its moves, and in `*result` any field that names a result or one
 * of the game's sides. */
Extent table_take_fields(const char *line, const Game *game, Extent *result);

/* Such as a title or a spreadsheet's headings: nothing in it looks like a cell. */
bool table_is_heading(const char *line);

/* Whether a row has only separators and quotes. */
bool table_row_is_blank(const char *line);
