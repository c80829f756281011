/* Writes --json output: one object a line. */
#pragma once

#include <cjson/cJSON.h>
#include <glib.h>

#include "base/plane.h"
#include "game/move.h"

/* NULL gives null. Bytes that are not UTF-8, as a file's name may hold, become U+FFFD. */
void json_add_text(cJSON *object, const char *key, const char *text);

/* `texts` is NULL-terminated. */
void json_add_texts(cJSON *object, const char *key, const char *const *texts);

/* Adds null unless it is `known`. */
void json_add_number_if(cJSON *object, const char *key, bool known, double number);

/* Appends the moves from index `from` up to `to` as texts. */
void json_append_moves(cJSON *array, const Game *game, const MoveList *moves, int from, int to);

/* [width, height], to a thousandth. */
void json_add_size(cJSON *object, const char *key, Size size);

/* Appends a new object to an array, and returns it. */
cJSON *json_add_object(cJSON *array);

/* Frees the object. */
void json_append_line(GString *out, cJSON *object);
