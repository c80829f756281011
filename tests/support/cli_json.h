/* Reads what the program prints under --json. A missing or mistyped field fails the test. */
#pragma once

#include <cJSON.h>

#include "support/cli_run.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)

typedef struct {
    double width, height;
} Millimetres;

/* Runs the program with --json added. It must end with this status and print one object. */
cJSON *cli_json(int status, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The same for any number of objects, one a line. Returns them as an array. */
cJSON *cli_json_lines(int status, const char *arguments);

const cJSON *json_field(const cJSON *object, const char *name);
const char *json_text(const cJSON *object, const char *name);
int json_integer(const cJSON *object, const char *name);
Millimetres json_size(const cJSON *object, const char *name);

/* Whether a field that is an array of strings holds this one. */
bool json_lists(const cJSON *object, const char *name, const char *item);

/* The first object in an array whose field has this text. */
const cJSON *json_find(const cJSON *array, const char *name, const char *text);
