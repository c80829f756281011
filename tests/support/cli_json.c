#include "support/cli_json.h"

cJSON *cli_json_lines(int status, const char *arguments) {
    g_autoptr(CliRun) run = cli_run(status, "%s --json", arguments);
    assert_true(g_str_has_suffix(run->out, "\n"));
    g_auto(GStrv) lines = g_strsplit(run->out, "\n", -1);
    cJSON *objects = cJSON_CreateArray();
    for (char **line = lines; line[1]; line++) {
        cJSON *object = cJSON_ParseWithOpts(*line, NULL, true);
        if (!cJSON_IsObject(object))
            fail_msg("%s printed a line that is not a JSON object: %s", arguments, *line);
        cJSON_AddItemToArray(objects, object);
    }
    return objects;
}

cJSON *cli_json(int status, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *arguments = g_strdup_vprintf(format, values);
    va_end(values);
    g_autoptr(cJSON) objects = cli_json_lines(status, arguments);
    assert_int_equal(cJSON_GetArraySize(objects), 1);
    return cJSON_DetachItemFromArray(objects, 0);
}

const cJSON *json_field(const cJSON *object, const char *name) {
    const cJSON *field = cJSON_GetObjectItemCaseSensitive(object, name);
    if (!field)
        fail_msg("no \"%s\" in %s", name, cJSON_PrintUnformatted(object));
    return field;
}

static const cJSON *field_of_type(const cJSON *object, const char *name,
                                  cJSON_bool has_type(const cJSON *)) {
    const cJSON *field = json_field(object, name);
    if (!has_type(field))
        fail_msg("\"%s\" has the wrong type in %s", name, cJSON_PrintUnformatted(object));
    return field;
}

const char *json_text(const cJSON *object, const char *name) {
    return cJSON_GetStringValue(field_of_type(object, name, cJSON_IsString));
}

int json_integer(const cJSON *object, const char *name) {
    return (int)cJSON_GetNumberValue(field_of_type(object, name, cJSON_IsNumber));
}

Millimetres json_size(const cJSON *object, const char *name) {
    const cJSON *pair = field_of_type(object, name, cJSON_IsArray);
    assert_int_equal(cJSON_GetArraySize(pair), 2);
    return (Millimetres){cJSON_GetNumberValue(cJSON_GetArrayItem(pair, 0)),
                         cJSON_GetNumberValue(cJSON_GetArrayItem(pair, 1))};
}

bool json_lists(const cJSON *object, const char *name, const char *item) {
    const cJSON *array = field_of_type(object, name, cJSON_IsArray);
    for (int i = 0; i < cJSON_GetArraySize(array); i++) {
        if (g_strcmp0(cJSON_GetStringValue(cJSON_GetArrayItem(array, i)), item) == 0)
            return true;
    }
    return false;
}

const cJSON *json_find(const cJSON *array, const char *name, const char *text) {
    for (int i = 0; i < cJSON_GetArraySize(array); i++) {
        const cJSON *object = cJSON_GetArrayItem(array, i);
        if (g_str_equal(json_text(object, name), text))
            return object;
    }
    fail_msg("no \"%s\" is \"%s\" in %s", name, text, cJSON_PrintUnformatted(array));
    return NULL;
}
