#include "jobs/shared/json.h"

void json_add_text(cJSON *object, const char *key, const char *text) {
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    cJSON_AddItemToObject(object, key, valid ? cJSON_CreateString(valid) : cJSON_CreateNull());
}

void json_add_texts(cJSON *object, const char *key, const char *const *texts) {
    cJSON *array = cJSON_AddArrayToObject(object, key);
    for (; *texts; texts++)
        cJSON_AddItemToArray(array, cJSON_CreateString(*texts));
}

void json_add_number_if(cJSON *object, const char *key, bool known, double number) {
    cJSON_AddItemToObject(object, key, known ? cJSON_CreateNumber(number) : cJSON_CreateNull());
}

void json_append_moves(cJSON *array, const Game *game, const MoveList *moves, int from, int to) {
    for (int i = from; i < to; i++) {
        g_autofree char *text = move_write(game, moves_at(moves, i));
        cJSON_AddItemToArray(array, cJSON_CreateString(text));
    }
}

void json_add_size(cJSON *object, const char *key, Size size) {
    const double pair[] = {round(size.width * 1000) / 1000, round(size.height * 1000) / 1000};
    cJSON_AddItemToObject(object, key, cJSON_CreateDoubleArray(pair, 2));
}

void json_append_line(GString *out, cJSON *object) {
    char *line = cJSON_PrintUnformatted(object);
    g_string_append_printf(out, "%s\n", line);
    cJSON_free(line);
    cJSON_Delete(object);
}

cJSON *json_add_object(cJSON *array) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}
