/* `check --claim`: what a caption says is held to the rules. */
#include "support/cli_agon.h"
#include "support/cli_json.h"

static void assert_claim(const char *position, const char *claim, bool holds) {
    g_autoptr(cJSON) finding = cli_json(holds ? EXIT_DONE : EXIT_ILLEGAL,
                                        "check agon --position '%s' --claim '%s'", position, claim);
    const cJSON *answer = json_field(finding, "claim_holds");
    assert_true(holds ? cJSON_IsTrue(answer) : cJSON_IsFalse(answer));
    if (!holds) {
        assert_string_equal(json_text(finding, "verdict"), "illegal");
        assert_true(cJSON_GetArraySize(json_field(finding, "problems")) > 0);
    }
}

static void start_is_true_only_of_the_start(void **state G_GNUC_UNUSED) {
    assert_claim(AGON_START, "start", true);
    assert_claim(WHITE_WINS_BY_D5_E5, "start", false);
}

static void a_result_must_be_the_one_on_the_board(void **state G_GNUC_UNUSED) {
    assert_claim(WHITE_HAS_WON, "win white", true);
    assert_claim(WHITE_HAS_WON, "win black", false);
    assert_claim(WHITE_HAS_WON, "draw", false);
    assert_claim(WHITE_HAS_WON, "ongoing", false);
    assert_claim(WHITE_RINGS_EMPTY_THRONE, "win black", true);
    assert_claim(WHITE_WINS_BY_D5_E5, "ongoing", true);
    assert_claim(WHITE_WINS_BY_D5_E5, "win white", false);
}

static void a_forced_win_takes_exactly_the_moves_claimed(void **state G_GNUC_UNUSED) {
    assert_claim(WHITE_WINS_BY_D5_E5, "win white in 1", true);
    assert_claim(WHITE_WINS_BY_D5_E5, "win white in 2", false);
    assert_claim(AGON_START, "win white in 1", false);
}

static void a_fragment_may_lack_pieces_but_keeps_the_other_rules(void **state G_GNUC_UNUSED) {
    assert_claim("w:c3,c5 b:c4", "fragment", true);
    assert_claim("w:f6", "fragment", false);
    assert_claim("W:c3,c5", "fragment", false);
}

static void illegal_is_true_only_of_a_forbidden_position(void **state G_GNUC_UNUSED) {
    assert_claim(GUARD_ON_THRONE, "illegal", true);
    assert_claim(AGON_START, "illegal", false);
}

static void claims_combine_with_commas(void **state G_GNUC_UNUSED) {
    assert_claim(AGON_START, "start, ongoing", true);
    assert_claim(WHITE_WINS_BY_D5_E5, "ongoing, start", false);
}

static void several_solutions_are_named_though_the_turn_is_not(G_GNUC_UNUSED void **state) {
    /* The king has four ways to an edge from which he threatens two corners. */
    g_autoptr(cJSON) puzzle = cli_json(
        EXIT_DONE, "check brandubh --position 'K:c3 A:g5,f6' --claim 'win defenders in 2'");
    assert_non_null(json_find(json_field(puzzle, "warnings"), "rule", "several-solutions"));
}

static void a_draw_by_repetition_is_left_undecided(G_GNUC_UNUSED void **state) {
    const char *round = "d1-c1 e3-d3 c1-d1 d3-e3";
    g_autoptr(cJSON) twice =
        cli_json(EXIT_ILLEGAL, "check tablut --claim draw --moves '%s'", round);
    assert_true(cJSON_IsFalse(json_field(twice, "claim_holds")));
    g_autoptr(cJSON) thrice =
        cli_json(EXIT_DONE, "check tablut --claim draw --moves '%s %s'", round, round);
    assert_true(cJSON_IsNull(json_field(thrice, "claim_holds")));
    assert_non_null(json_find(json_field(thrice, "warnings"), "rule", "claim"));
}

static void a_win_is_found_on_a_vast_board(G_GNUC_UNUSED void **state) {
    cli_succeed("check fox-and-hounds --size 120 --claim 'win hounds' --find --time 60");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(start_is_true_only_of_the_start),
        cli_test(a_result_must_be_the_one_on_the_board),
        cli_test(a_forced_win_takes_exactly_the_moves_claimed),
        cli_test(a_fragment_may_lack_pieces_but_keeps_the_other_rules),
        cli_test(illegal_is_true_only_of_a_forbidden_position),
        cli_test(claims_combine_with_commas),
        cli_test(several_solutions_are_named_though_the_turn_is_not),
        cli_test(a_draw_by_repetition_is_left_undecided),
        cli_test(a_win_is_found_on_a_vast_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
