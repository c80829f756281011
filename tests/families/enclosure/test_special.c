/* Fortresses, speeds by piece, jumps, roles and berserk moves. */
#include "support/soundness.h"

#define HEAD "format: 1\nname: Mine\nsides: [red, blue]\n"
#define MEN "pieces:\n  A: {side: red, count: start}\n  D: {side: blue, count: start}\n"
#define KING "  K: {side: blue, name: king, count: 1}\n"
#define OTHERS "  c: {side: red, count: 4}\n  N: {side: blue, count: 4}\n"
#define SEVEN                                                                                      \
    HEAD MEN KING OTHERS "board: {shape: square, size: 7}\n"                                       \
                         "start: 'A:top!corners D:bottom!corners K:d4 c:a4,g4 N:c4,e4'\n"

/* Each row is rules, a fragment, moves, and then the broken rule, the ending or the position. */
static void assert_rows(const char *const rows[][4], size_t count) {
    for (size_t i = 0; i < count; i++) {
        g_autofree char *text = g_strdup_printf(
            SEVEN "rules: {family: enclosure, throne: d4, corners: corners, escape: corners, %s}\n",
            rows[i][0]);
        g_autoptr(Table) table = table_open(text);
        const Finding *finding =
            ask(table, "claim: fragment", table_format(table, "position: %s king=free", rows[i][1]),
                table_format(table, "moves: %s", rows[i][2]));
        const char *result = finding->problems->len ? ((Problem *)finding->problems->pdata[0])->rule
                             : finding->outcome.over ? finding->outcome.ending
                                                     : list_form(table, finding->position);
        if (!g_str_equal(result, rows[i][3]))
            fail_msg("'%s', %s: %s, not %s", rows[i][0], rows[i][2], result, rows[i][3]);
    }
}

static void special_cells_may_be_closed_from_outside(G_GNUC_UNUSED void **state) {
#define CAMP "fortresses: {red: b2 c2 e2}, "
    static const char *const rows[][4] = {
        {CAMP "fortress-entry: none", "A:b2", "b2-c2", "A:c2"},
        {CAMP "fortress-entry: none", "A:c2", "c2-f2", "A:f2"},
        {CAMP "fortress-entry: none", "A:b3", "b3-b2", "fortress"},
        {CAMP "fortress-entry: none", "A:b3", "b3-b1", "fortress"},
        {CAMP "fortress-entry: c", "c:b3", "b3-b2", "c:b2"},
        {CAMP "fortress-stop: attackers", "D:b3", "b3-b2", "fortress"},
        {CAMP "fortress-stop: attackers", "N:b3", "b3-b1", "N:b1"},
        {CAMP "fortress-pass: {red: D}", "N:b3", "b3-b1", "fortress"},
        {CAMP "fortress-pass: {blue: D}", "N:b3", "b3-b1", "N:b1"},
        {CAMP "fortress-hostile: defenders", "A:a4 D:b3", "a4-b4", "A:b4"},
        {CAMP "fortress-hostile: defenders", "A:a4 D:b2,b3", "a4-b4", "A:b4 D:b2"},
        {CAMP "fortress-hostile: N", "A:a4 D:b3", "a4-b4", "A:b4 D:b3"},
        {"throne-entry: none", "K:d3", "d3-d4", "throne"},
        {"corner-entry: none", "K:a3", "a3-a1", "corner"},
    };
    assert_rows(rows, G_N_ELEMENTS(rows));
}

static void a_piece_may_have_its_own_pace(G_GNUC_UNUSED void **state) {
    static const char *const rows[][4] = {
        {"steps: {blue: 2, K: 1}", "K:b2", "b2-b4", "too-far"},
        {"steps: {blue: 2, K: 1}", "N:b2", "b2-b4", "N:b4"},
        {"steps: {blue: 2, K: 1}", "N:b2", "b2-b5", "too-far"},
        {"steps: {blue: 2, K: 1}", "A:b2", "b2-b7", "A:b7"},
    };
    assert_rows(rows, G_N_ELEMENTS(rows));
}

static void jumps_go_over_one_enemy(G_GNUC_UNUSED void **state) {
    static const char *const rows[][4] = {
        {"jumps: {c: plain}, steps: 1", "c:b2 D:b3", "b2-b4", "D:b3 c:b4"},
        {"jumps: {c: plain}", "c:b2 D:b3,b5 A:b6", "b2-b4xb5", "A:b6 D:b3 c:b4"},
        {"jumps: {c: plain}", "c:b2 D:b3", "b2-b5", "blocked"},
        {"jumps: {c: plain}", "A:b2 D:b3", "b2-b4", "blocked"},
        {"jumps: {c: plain}", "c:b2 A:b3", "b2-b4", "jump"},
        {"jumps: {c: plain}", "c:b2 K:b3", "b2-b4", "jump"},
        {"jumps: {c: plain}", "c:b2 D:b3,b4", "b2-b4", "occupied"},
        {"jumps: {c: plain}", "c:d2 D:d3", "d2-d4", "throne"},
        {"jumps: {c: plain}, roles: {N: officer}", "c:b2 N:b3", "b2-b4", "jump"},
        {"jumps: {N: capturing}", "N:b2 A:b3,c4 K:d4", "b2-b4xb3/c4", "K:d4 N:b4"},
        {"jumps: {N: capturing}, roles: {c: guard}", "N:b2 c:b3", "b2-b4", "c:b3 N:b4"},
        {"jumps: {K: limited}", "K:b2 A:b3", "b2-b4", "jump"},
        {"jumps: {K: limited}", "K:a3 A:a2", "a3-a1", "king-escaped"},
        /* The throne that he has left is hostile. */
        {"jumps: {K: limited}", "K:d4 A:d5", "d4-d6", "K:d6"},
        {"jumps: {K: limited}, fortresses: {blue: b4}", "K:b2 A:b3", "b2-b4", "A:b3 K:b4"},
        {"jumps: {K: limited}, fortresses: {red: b4}", "K:b2 A:b3", "b2-b4", "jump"},
    };
    assert_rows(rows, G_N_ELEMENTS(rows));
}

static void roles_change_who_captures_and_is_captured(G_GNUC_UNUSED void **state) {
#define OFFICERS "roles: {c: officer}"
#define HIRED "roles: {c: mercenary, N: mercenary}"
    static const char *const rows[][4] = {
        {OFFICERS, "c:b2,d3 K:c2", "d3-d2", "king-captured"},
        {OFFICERS, "c:c3 K:b1", "c3-c1", "king-captured"},
        {OFFICERS, "c:d3 A:b2 K:c2", "d3-d2", "A:b2 K:c2 c:d2"},
        {OFFICERS, "c:b2 A:d3 K:c2", "d3-d2", "A:d2 K:c2 c:b2"},
        {OFFICERS, "c:c4,e5 K:d4", "e5-e4", "K:d4 c:c4,e4"},
        {OFFICERS, "c:a2 K:d3", "a2-d2", "K:d3 c:d2"},
        {OFFICERS, "c:b2 A:c1,c3,d3 K:c2", "d3-d2", "king-captured"},
        {OFFICERS ", officer-capture: no", "c:b2,d3 K:c2", "d3-d2", "K:c2 c:b2,d2"},
        {"roles: {N: guard}", "A:b2,d3 N:c2", "d3-d2", "A:b2,d2 N:c2"},
        {"roles: {c: guard}", "A:b2 c:d3 D:c2", "d3-d2", "A:b2 D:c2 c:d2"},
        {"roles: {c: guard}", "c:b2 A:d3 D:c2", "d3-d2", "A:d2 D:c2 c:b2"},
        {"roles: {N: guard}, shieldwall: yes", "A:b2,c2,d3 D:b1 N:c1", "d3-d1", "A:b2,c2,d1 N:c1"},
        {HIRED, "A:b2,d3 N:c2", "d3-d2xc2", "A:b2,d2 c:c2"},
        {HIRED, "D:b2,d3 c:c2", "d3-d2xc2", "D:b2,d2 N:c2"},
    };
    assert_rows(rows, G_N_ELEMENTS(rows));
}

static void a_berserk_piece_moves_again(G_GNUC_UNUSED void **state) {
    static const char *const rows[][4] = {
        {"berserk: capturing", "A:a2,a5,c1 D:b2,b5,f6", "c1-c2", "A:a2,a5,c2 D:b5,f6 berserk=c2"},
        {"berserk: capturing", "A:a2,a5,c1 D:b2,b5,f6", "c1-c2 c2=c5 f6-f5", "A:a2,a5,c5 D:f5"},
        {"berserk: capturing", "A:a2,a5,c1 D:b2,b5,f6", "c1-c2 f6-f5", "berserk"},
        {"berserk: capturing", "A:a2,a5,c1 D:b2,b5,f6", "c1-c2 a2-a3", "berserk"},
        {"berserk: capturing", "A:a2,a5,c1 D:b2,b5,f6", "c1-c2 c2-c3", "berserk"},
        {"berserk: capturing", "A:a2,c1 D:b2,f6", "c1-c2 f6-f5", "A:a2,c2 D:f5"},
        {"berserk: moving", "A:a2,c1 D:b2,f6", "c1-c2 f6-f5", "berserk"},
        {"berserk: moving", "A:a2,c1 D:b2,f6", "c1-c2 c2-c3 f6-f5", "A:a2,c3 D:f5"},
        {"berserk: capturing", "A:b2,b5,f6 D:c2,c5 K:a3", "a3-a2 a2-a1", "king-escaped"},
        {"berserk: capturing", "A:a2 D:f6 berserk=a2", "a2-a3", "berserk"},
    };
    assert_rows(rows, G_N_ELEMENTS(rows));
}

static void the_turn_follows_from_the_berserk_piece_or_the_ending(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table =
        table_open(SEVEN "rules: {family: enclosure, escape: corners, berserk: moving}\n");
    assert_verdict(ask(table, "position: A:b2,f6 K:e5 berserk=b2", "turn: red"), VERDICT_PLAUSIBLE);
    assert_problem(table, ask(table, "position: A:b2,f6 K:e5 berserk=b2", "turn: blue"), "turn",
                   NULL);
    assert_problem(table, ask(table, "position: A:b2 D:b1,c1,d1,e1,f1 N:c4,e4 K:e5 berserk=b2"),
                   "berserk", "b2");
    assert_problem(table, ask(table, "position: A:b2,f6 K:a1", "turn: blue"), "play-after-end",
                   "a1");
    const Finding *finding = ask(table, "claim: win red", "find: yes", "time: 60");
    assert_verdict(finding, VERDICT_PROVED);
}

static void one_piece_that_captures_by_jumping_needs_no_help(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open(SEVEN "rules: {family: enclosure, jumps: {c: capturing}}");
    assert_verdict(ask(table, "position: c:b2 K:e5"), VERDICT_PLAUSIBLE);
    g_autoptr(Table) plain = table_open(SEVEN "rules: {family: enclosure, jumps: {c: plain}}");
    assert_problem(plain, ask(plain, "position: c:b2 K:e5"), "piece-count", NULL);
}

static void a_ring_is_open_to_a_jump_to_the_edge(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table =
        table_open(SEVEN "rules: {family: enclosure, encirclement: yes, jumps: {N: plain}}\n");
    assert_verdict(ask(table, "position: A:b3,c2,c4,d2,d4 c:e3 N:c3 K:d3", "claim: ongoing"),
                   VERDICT_PLAUSIBLE);
    assert_verdict(ask(table, "position: A:b3,c2,c4,d2,d4 c:e3 D:c3 K:d3", "claim: win red"),
                   VERDICT_PLAUSIBLE);
}

static void moves_are_taken_back_exactly_among_fortresses(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open(
        HEAD MEN KING "board: {shape: square, size: 4x3}\nstart: 'A:a1,b1 D:d2 K:c3'\n"
                      "rules: {family: enclosure, king-taken: two, steps: {K: 1},\n"
                      "  fortresses: {red: a1 b1 d1, blue: b3}, fortress-entry: {red: none},\n"
                      "  fortress-stop: {blue: king}, fortress-hostile: {blue: attackers}}\n");
    assert_true(assert_sound_throughout(table) > 0);
}

static void no_position_of_a_small_game_is_wrongly_refused(G_GNUC_UNUSED void **state) {
    static const char *const rules[] = {
        "jumps: {N: capturing, K: plain}, berserk: capturing",
        "jumps: {c: capturing}, roles: {c: officer, N: guard}, berserk: moving, escape: b1",
        "roles: {c: mercenary, N: mercenary}, king-taken: two",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_autofree char *text = g_strdup_printf(
            HEAD "pieces:\n  A: {side: red, count: 1}\n  c: {side: red, count: 2}\n"
                 "  N: {side: blue, count: 2}\n" KING "board: {shape: square, size: 3}\n"
                 "start: 'A:a1 c:c1 N:b2 K:b3'\nrules: {family: enclosure, %s}\n",
            rules[i]);
        g_autoptr(Table) table = table_open(text);
        assert_true(assert_sound_throughout(table) > 0);
    }
}

static void pieces_that_do_not_suit_the_rules_are_refused(G_GNUC_UNUSED void **state) {
    static const char *const rows[][2] = {
        {SEVEN "rules: {family: enclosure, roles: {c: mercenary}}", "one kind of mercenary"},
        {SEVEN "rules: {family: enclosure, roles: {A: mercenary, D: mercenary}}",
         "a count of at least all the mercenaries"},
        {SEVEN "rules: {family: enclosure, jumps: {Q: plain}}", "unknown key 'Q'"},
        {SEVEN "rules: {family: enclosure, throne-stop: Q}", "unknown throne-stop 'Q'"},
        {HEAD MEN "board: {shape: square, size: 5}\nstart: 'A:a1 D:e5'\n"
                  "rules: {family: enclosure, row-capture: yes, berserk: moving}",
         "berserk moves"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        assert_template_refused(rows[i][0], rows[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(special_cells_may_be_closed_from_outside),
        cmocka_unit_test(a_piece_may_have_its_own_pace),
        cmocka_unit_test(jumps_go_over_one_enemy),
        cmocka_unit_test(roles_change_who_captures_and_is_captured),
        cmocka_unit_test(a_berserk_piece_moves_again),
        cmocka_unit_test(the_turn_follows_from_the_berserk_piece_or_the_ending),
        cmocka_unit_test(one_piece_that_captures_by_jumping_needs_no_help),
        cmocka_unit_test(a_ring_is_open_to_a_jump_to_the_edge),
        cmocka_unit_test(moves_are_taken_back_exactly_among_fortresses),
        cmocka_unit_test(no_position_of_a_small_game_is_wrongly_refused),
        cmocka_unit_test(pieces_that_do_not_suit_the_rules_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
