/* What worked with a release still works: each release's transcript is played again.
 *
 * With a folder as its argument, this records that folder's transcript from $BOARDPRESS instead.
 * README.md describes transcripts. */
#include <string.h>

#include "support/cli_assert.h"
#include "support/cli_json.h"
#include "support/studio_client.h"

/* Fields that hold wording or layout, which may improve. Only their types are promised. */
static const char *const free_fields[] = {
    "message",    "messages",    "summary", "line",   "board", "pages",   "rules_page",
    "board_page", "pieces_page", "booklet", "sheets", "tiles", "smaller", "cell_mm",
    "board_mm",   "paper_mm",    "x",       "y",      "width", NULL};

/* Leaves only the types of the free fields: "", 0, and an array's first element. */
static void blank_free_fields(cJSON *value, bool is_free) {
    is_free |= value->string && g_strv_contains(free_fields, value->string);
    if (is_free && cJSON_IsString(value))
        cJSON_SetValuestring(value, "");
    if (is_free && cJSON_IsNumber(value))
        cJSON_SetNumberValue(value, 0);
    while (is_free && cJSON_IsArray(value) && cJSON_GetArraySize(value) > 1)
        cJSON_DeleteItemFromArray(value, 1);
    for (cJSON *part = value->child; part; part = part->next)
        blank_free_fields(part, is_free);
}

/* An object may gain fields. With `may_grow`, an array may gain elements and change its order. */
static bool keeps(const cJSON *now, const cJSON *then, bool may_grow) {
    if (!now || now->type != then->type)
        return false;
    if (!cJSON_IsObject(then) && !cJSON_IsArray(then))
        return cJSON_Compare(now, then, true);
    if (cJSON_IsArray(then) && !may_grow && cJSON_GetArraySize(now) != cJSON_GetArraySize(then))
        return false;
    int index = 0;
    for (const cJSON *part = then->child; part; part = part->next, index++) {
        const cJSON *same = cJSON_IsObject(then)
                                ? cJSON_GetObjectItemCaseSensitive(now, part->string)
                                : cJSON_GetArrayItem(now, index);
        bool kept = keeps(same, part, may_grow);
        bool anywhere = may_grow && cJSON_IsArray(then);
        for (const cJSON *other = now->child; anywhere && other && !kept; other = other->next)
            kept = keeps(other, part, may_grow);
        if (!kept)
            return false;
    }
    return true;
}

/* An answer is an array with a value for each line: its JSON object, or else its text. */
static void add_line(cJSON *answer, const char *line) {
    cJSON *object = *line == '{' ? cJSON_Parse(line) : NULL;
    if (object)
        blank_free_fields(object, false);
    cJSON_AddItemToArray(answer, object ? object : cJSON_CreateString(line));
}

static char *write_answer(const cJSON *answer) {
    GString *text = g_string_new("");
    for (const cJSON *line = answer->child; line; line = line->next) {
        g_autofree char *json = cJSON_PrintUnformatted(line);
        g_string_append_printf(text, "  %s\n", cJSON_IsString(line) ? line->valuestring : json);
    }
    return g_string_free(text, FALSE);
}

static char *run_command(const char *command) {
    g_autofree char *script = g_strdup_printf(
        "boardpress() { \"$BOARDPRESS\" \"$@\"; }; set -o pipefail; %s; echo \"exit $?\"", command);
    g_autofree char *quoted = g_shell_quote(script);
    return cli_tool("bash -c %s", quoted);
}

static char *run_request(Studio studio, const char *target) {
    g_autoptr(Response) response = studio_get(studio, target);
    /* What is under /view/ serves the page alone, and changes with it. */
    bool shown = *response->body->str == '{' && !g_str_has_prefix(target, "/view/");
    const char *json = shown ? g_strdelimit(response->body->str, "\n", ' ') : "";
    return g_strdup_printf("%s\nstatus %d", json, response->status);
}

static cJSON *ask(Studio studio, const char *step) {
    const char *rest = strchr(step, ' ') + 1;
    g_autofree char *text = *step == 'G' ? run_request(studio, rest) : run_command(rest);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    cJSON *answer = cJSON_CreateArray();
    for (char **line = lines; *line; line++) {
        if (**line)
            add_line(answer, *line);
    }
    return answer;
}

static bool is_step(const char *line) { return g_regex_match_simple("^([$+]|GET) ", line, 0, 0); }

/* Plays the folder's transcript in a copy of the folder. Appends it to `record` with the answers
 * of now, or with no `record` fails if any has changed. */
static void play(const char *folder, GString *record) {
    g_autofree char *quoted = g_shell_quote(folder);
    g_free(cli_tool("cp -R %s/. .", quoted));
    g_autofree char *transcript = cli_read_file("transcript.txt");
    g_auto(GStrv) lines = g_strsplit(g_strchomp(transcript), "\n", -1);
    Studio studio = studio_start("");
    int steps = 0, broken = 0;
    for (char **next = lines; *next;) {
        const char *step = *next++;
        if (record)
            g_string_append_printf(record, "%s\n", step);
        if (!*step || *step == '#')
            continue;
        if (!is_step(step))
            fail_msg("this line of %s is no command or request: %s", folder, step);
        g_autoptr(cJSON) then = cJSON_CreateArray();
        while (*next && g_str_has_prefix(*next, "  "))
            add_line(then, *next++ + 2);
        g_autoptr(cJSON) now = ask(studio, step);
        g_autofree char *said = write_answer(now);
        steps++;
        if (record) {
            g_string_append(record, said);
        } else if (!then->child || !keeps(now, then, *step != '$')) {
            g_autofree char *promised = write_answer(then);
            g_printerr("%s\nThe release gave:\n%sThis gives:\n%s\n", step, promised, said);
            broken++;
        }
    }
    studio_stop(studio);
    assert_true(steps > 0);
    assert_int_equal(broken, 0);
}

static void release_0_1_0(void **state G_GNUC_UNUSED) {
    g_autofree char *folder = cli_project_path("tests/promises/0.1.0");
    play(folder, NULL);
}

static bool texts_keep(const char *now, const char *then, bool may_grow) {
    g_autoptr(cJSON) new_answer = cJSON_CreateArray(), old_answer = cJSON_CreateArray();
    add_line(new_answer, now);
    add_line(old_answer, then);
    return keeps(new_answer, old_answer, may_grow);
}

static void only_additions_and_rewording_pass(void **state G_GNUC_UNUSED) {
    static const char then[] = "{\"a\":[1,2],\"message\":\"old\"}";
    static const struct {
        const char *now;
        bool passes, passes_if_it_may_grow;
    } cases[] = {
        {"{\"b\":0,\"a\":[1,2],\"message\":\"new\"}", true, true},
        {"{\"a\":[2,1],\"message\":\"\"}", false, true},
        {"{\"a\":[1,2,3],\"message\":\"\"}", false, true},
        {"{\"a\":[1,3],\"message\":\"\"}", false, false},
        {"{\"a\":[1],\"message\":\"\"}", false, false},
        {"{\"A\":[1,2],\"message\":\"\"}", false, false},
        {"{\"a\":[1,2],\"message\":null}", false, false},
        {"{\"a\":[1,2]}", false, false},
        {"exit 2", false, false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_int_equal(texts_keep(cases[i].now, then, false), cases[i].passes);
        assert_int_equal(texts_keep(cases[i].now, then, true), cases[i].passes_if_it_may_grow);
    }
}

static const char *folder_to_record;

static void record_transcript(void **state G_GNUC_UNUSED) {
    g_autofree char *folder = cli_project_path(folder_to_record);
    g_autofree char *path = g_build_filename(folder, "transcript.txt", NULL);
    g_autoptr(GString) record = g_string_new("");
    play(folder, record);
    cli_write_file(path, record->str);
}

int main(int count, char **arguments) {
    const struct CMUnitTest recording[] = {cli_test(record_transcript)};
    const struct CMUnitTest tests[] = {
        cli_test(release_0_1_0),
        cmocka_unit_test(only_additions_and_rewording_pass),
    };
    folder_to_record = arguments[1];
    return count > 1 ? cmocka_run_group_tests(recording, NULL, NULL)
                     : cmocka_run_group_tests(tests, NULL, NULL);
}
