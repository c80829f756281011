/* `check`: the three verdicts, and the problems that it names. */
#include "support/cli_agon.h"
#include "support/cli_assert.h"
#include "support/cli_json.h"

static const char start_picture[] = "     B . w . b .\n"
                                    "    . . . . . . w\n"
                                    "   w . . . . . . .\n"
                                    "  . . . . . . . . .\n"
                                    " b . . . . . . . . b\n"
                                    ". . . . . . . . . . .\n"
                                    " w . . . . . . . . w\n"
                                    "  . . . . . . . . .\n"
                                    "   . . . . . . . b\n"
                                    "    b . . . . . .\n"
                                    "     . w . b . W\n";

static void assert_illegal(const char *options, const char *rule, const char *cell) {
    g_autoptr(cJSON) finding = cli_json(EXIT_ILLEGAL, "check agon %s", options);
    assert_string_equal(json_text(finding, "verdict"), "illegal");
    const cJSON *problem = json_find(json_field(finding, "problems"), "rule", rule);
    assert_true(json_lists(problem, "cells", cell));
    assert_string_not_equal(json_text(problem, "message"), "");
}

static void the_start_is_proved_and_every_field_is_given(void **state G_GNUC_UNUSED) {
    g_autoptr(cJSON) finding = cli_json(EXIT_DONE, "check agon --position '" AGON_START "'");
    assert_string_equal(json_text(finding, "verdict"), "proved");
    assert_same_position(json_text(finding, "position"), AGON_START);
    assert_string_equal(json_text(finding, "turn"), "white");
    assert_true(cJSON_IsFalse(json_field(finding, "over")));
    assert_true(cJSON_IsNull(json_field(finding, "winner")));
    assert_true(cJSON_IsNull(json_field(finding, "claim_holds")));
    assert_int_equal(cJSON_GetArraySize(json_field(finding, "problems")), 0);
    assert_int_equal(cJSON_GetArraySize(json_field(finding, "warnings")), 0);
    assert_non_null(json_field(finding, "moves"));
    assert_non_null(json_field(finding, "file"));
    assert_non_null(json_field(finding, "line"));
}

static void a_picture_is_read_from_a_file_or_standard_input(void **state G_GNUC_UNUSED) {
    cli_write_file("start.txt", start_picture);
    g_autoptr(cJSON) finding = cli_json(EXIT_DONE, "check agon --position-file start.txt");
    assert_same_position(json_text(finding, "position"), AGON_START);
    g_autoptr(CliRun) run = cli_run_under((CliConditions){.input = "start.txt"}, EXIT_DONE,
                                          "check agon --position-file - --claim start");
    assert_contains(run->out, "proved");
}

static void moves_prove_the_position_that_they_reach(void **state G_GNUC_UNUSED) {
    g_autoptr(cJSON) finding = cli_json(EXIT_DONE, "check agon --moves '1. A6-B6! {inward} k1-j2'");
    assert_string_equal(json_text(finding, "verdict"), "proved");
    assert_string_equal(json_text(finding, "moves"), "a6-b6 k1-j2");
    assert_string_equal(json_text(finding, "turn"), "white");
    assert_same_position(json_text(finding, "position"),
                         "W:b6 w:a2,e1,e10,i1,j7,k3 B:j2 b:a4,b1,c8,g1,g10,k5");
}

static void a_proof_must_end_in_the_position(void **state G_GNUC_UNUSED) {
    const char *position = "--position 'W:b6 w:a2,e1,e10,i1,j7,k3 " BLACK_AT_HOME "'";
    g_autoptr(cJSON) finding = cli_json(EXIT_DONE, "check agon %s --proof a6-b6", position);
    assert_string_equal(json_text(finding, "verdict"), "proved");
    g_autofree char *wrong = g_strconcat(position, " --proof a6-b7", NULL);
    assert_illegal(wrong, "proof", "b7");
}

static void a_position_with_no_known_game_is_plausible(void **state G_GNUC_UNUSED) {
    g_autoptr(cJSON) finding = cli_json(EXIT_DONE, "check agon --position '" WHITE_HAS_WON "'");
    assert_string_equal(json_text(finding, "verdict"), "plausible");
    assert_true(cJSON_IsNull(json_field(finding, "moves")));
    assert_true(cJSON_IsTrue(json_field(finding, "over")));
    assert_string_equal(json_text(finding, "winner"), "white");
    assert_string_equal(json_text(finding, "turn"), "black");
}

static void a_game_found_by_search_replays_to_the_position(void **state G_GNUC_UNUSED) {
    g_autoptr(cJSON) found =
        cli_json(EXIT_DONE, "check agon --position '" WHITE_HAS_WON "' --prove --time 200");
    assert_string_equal(json_text(found, "verdict"), "proved");
    g_autoptr(cJSON) replayed =
        cli_json(EXIT_DONE, "check agon --moves '%s'", json_text(found, "moves"));
    assert_same_position(json_text(replayed, "position"), WHITE_HAS_WON);
}

static void ringing_an_empty_throne_loses(void **state G_GNUC_UNUSED) {
    g_autoptr(cJSON) finding =
        cli_json(EXIT_DONE, "check agon --position '" WHITE_RINGS_EMPTY_THRONE "'");
    assert_true(cJSON_IsTrue(json_field(finding, "over")));
    assert_string_equal(json_text(finding, "winner"), "black");
}

static void an_illegal_position_names_its_rule_and_cells(void **state G_GNUC_UNUSED) {
    assert_illegal("--position '" GUARD_ON_THRONE "'", "throne", "f6");
    assert_illegal("--position 'W:a6,c3 w:a2,e1,e10,i1,j7,k3 " BLACK_AT_HOME "'", "piece-count",
                   "c3");
    assert_illegal("--position 'W:a6 w:a2,e1 " BLACK_AT_HOME "'", "piece-count", "e1");
    assert_illegal("--position '" WHITE_HAS_WON "' --turn white", "play-after-end", "f6");
}

static void an_illegal_move_names_its_rule_and_cells(void **state G_GNUC_UNUSED) {
    assert_illegal("--moves a6-c6", "one-step", "c6");
    assert_illegal("--moves k1-j2", "turn", "k1");
    assert_illegal("--moves 'a6-b6 k1-j2 b6-a6'", "no-step-outward", "a6");
    assert_illegal("--moves 'a2-b3 k1-j2 a6-b6 k5-k6 b6-b5 a4-b4'", "between-enemies", "b4");
    assert_illegal("--moves '" MOVES_TO_TRAP_A4 " j2-i3'", "rescue", "a4");
    assert_illegal("--moves '" MOVES_TO_TRAP_A4 " a4-b4'", "rescue-to-rim", "b4");
    assert_illegal("--variant free-start --moves f6", "placing", "f6");
    assert_illegal("--position '" WHITE_WINS_BY_D5_E5 "' --moves 'd5-e5 k1-j2'", "play-after-end",
                   "k1");
}

static void without_json_the_verdict_is_in_words(void **state G_GNUC_UNUSED) {
    g_autoptr(CliRun) legal = cli_run(EXIT_DONE, "check agon --position '" WHITE_HAS_WON "'");
    assert_contains(legal->out, "plausible");
    g_autoptr(CliRun) run = cli_run(EXIT_ILLEGAL, "check agon --position '" GUARD_ON_THRONE "'");
    assert_contains(run->out, "illegal");
    assert_matches(run->err, "^<command-line>:1:\\d+: error: .*f6.*throne");
}

static void with_no_position_every_diagram_of_the_game_is_checked(void **state G_GNUC_UNUSED) {
    g_autoptr(cJSON) findings = cli_json_lines(EXIT_DONE, "check agon");
    bool in_template = false;
    bool in_text = false;
    for (int i = 0; i < cJSON_GetArraySize(findings); i++) {
        const cJSON *finding = cJSON_GetArrayItem(findings, i);
        in_template |= g_str_has_suffix(json_text(finding, "file"), "agon.yaml");
        in_text |= g_str_has_suffix(json_text(finding, "file"), "agon.md");
        assert_true(json_integer(finding, "line") >= 1);
        assert_int_equal(cJSON_GetArraySize(json_field(finding, "warnings")), 0);
    }
    assert_true(in_template);
    assert_true(in_text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(the_start_is_proved_and_every_field_is_given),
        cli_test(a_picture_is_read_from_a_file_or_standard_input),
        cli_test(moves_prove_the_position_that_they_reach),
        cli_test(a_proof_must_end_in_the_position),
        cli_test(a_position_with_no_known_game_is_plausible),
        cli_test(a_game_found_by_search_replays_to_the_position),
        cli_test(ringing_an_empty_throne_loses),
        cli_test(an_illegal_position_names_its_rule_and_cells),
        cli_test(an_illegal_move_names_its_rule_and_cells),
        cli_test(without_json_the_verdict_is_in_words),
        cli_test(with_no_position_every_diagram_of_the_game_is_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
