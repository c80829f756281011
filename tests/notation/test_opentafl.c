#include "notation/opentafl.h"

#include "search/search.h"
#include "support/games.h"

#define SEVEN "start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/"
#define NINE "start:/3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3/"

#define BERSERK                                                                                    \
    "dim:11 surf:n atkf:n kj:r ber:c "                                                             \
    "start:/3ttttt3/5c5/11/t4T4t/t3NTT3t/tc1TTKTT1ct/t3TTT3t/t4T4t/11/5c5/3ttttt3/"

static Table *open_rules(const char *rules) {
    Table *table = table_open("blank-square");
    edition_free(table->edition);
    template_free(table->template);
    Node *keys = opentafl_template(phrase_of(table->report, rules), table->report);
    table->template = template_of_keys(keys, "opentafl", table->report);
    assert_non_null(table->template);
    table->edition = edition_read(table->template, (GameChoice){0}, table->report);
    g_autofree char *messages = report_format(table->report);
    assert_string_equal(messages, "");
    table->game = table->edition->game;
    return table;
}

static guint64 count(const char *rules, int depth) {
    g_autoptr(Table) table = open_rules(rules);
    return search_count_sequences(table->game, table->game->start, depth);
}

static void known_games_have_their_move_counts(G_GNUC_UNUSED void **state) {
    assert_int_equal(count("dim:7 " SEVEN, 3), 39512);
    assert_int_equal(count("dim:9 name:Tablut esc:e ks:c nj:n cj:n cor: cens: cenh: " NINE, 3),
                     353200);
    assert_int_equal(
        count("dim:7 esc:e cor: spd:1 start:/2ttt2/3t3/t1TTT1t/ttTKTtt/t1TTT1t/3t3/2ttt2/", 4),
        41368);
}

static void the_first_rank_is_the_bottom_one_unless_inverted(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) plain = open_rules("dim:5 start:/1t3/5/2K2/3T1/5/");
    assert_string_equal(list_form(plain, plain->game->start), "A:b1 D:d4 K:c3");
    g_autoptr(Table) inverted = open_rules("dim:5 starti:/1t3/5/2K2/3T1/5/");
    assert_string_equal(list_form(inverted, inverted->game->start), "A:b5 D:d2 K:c3");
}

static void either_side_may_open(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = open_rules("dim:7 atkf:n name:A_\"quoted\"_name " SEVEN);
    assert_verdict(ask(table, "moves: c4-c5 b4-b5"), VERDICT_PROVED);
    assert_problem(table, ask(table, "moves: b4-b5"), "turn", "b4 b5");
}

static void a_position_tag_is_where_play_begins(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = open_rules("dim:7 atkf:n " SEVEN);
    Report *report = table->report;
    g_autoptr(PositionText) text =
        opentafl_read_position(table->game, phrase_of(report, " /7/1t5/7/3K3/7/7/4T2/ "), report);
    assert_string_equal(list_form(table, text->position), "A:b2 D:e7 K:d4");
    assert_string_equal(table->game->sides[text->position->turn], "defenders");
    assert_int_equal(text->position->state[0], 0);
    static const char *const faults[][2] = {
        {"/7/1c5/7/3K3/7/7/7/", "1:5: error: no piece of this game has the letter 'c'"},
        {"/7/3K3/7/", "7 ranks, but the string has 3"},
        {"", "7 ranks, but the string has 0"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        assert_null(opentafl_read_position(table->game, phrase_of(report, faults[i][0]), report));
        assert_says(report, faults[i][1]);
    }
}

/* The ending or the broken rule, or else the position, after moves from a fragment. */
static void assert_played(const char *rules, const char *position, const char *moves,
                          const char *expected) {
    g_autoptr(Table) table = open_rules(rules);
    const Finding *finding =
        ask(table, "claim: fragment", table_format(table, "position: %s king=free", position),
            table_format(table, "moves: %s", moves));
    g_autoptr(Position) whole = position_copy(finding->position);
    whole->partial = false;
    Outcome outcome =
        finding->problems->len ? outcome_ongoing() : family_outcome(table->game, whole);
    const char *result = finding->problems->len ? ((Problem *)finding->problems->pdata[0])->rule
                         : outcome.over         ? outcome.ending
                                                : list_form(table, finding->position);
    if (!g_str_equal(result, expected))
        fail_msg("'%s', %s: %s, not %s", rules, moves, result, expected);
}

static void assert_result(const char *keys, const char *position, const char *moves,
                          const char *expected) {
    g_autofree char *rules = g_strconcat("dim:7 ", keys, " " SEVEN, NULL);
    assert_played(rules, position, moves, expected);
}

static void each_key_changes_its_rule(G_GNUC_UNUSED void **state) {
    static const char *const cases[][5] = {
        /* keys, position, moves; the result without the keys, and with them */
        {"esc:e", "A:f6 K:b3", "b3-a3", "A:f6 K:a3", "king-escaped"},
        {"cor:a3,g7", "A:f6 K:b3", "b3-a3", "A:f6 K:a3", "king-escaped"},
        {"cen:", "A:d2", "d2-d4", "throne", "A:d4"},
        {"cens:tK", "A:d2", "d2-d4", "throne", "A:d4"},
        {"cenp:K", "A:d2", "d2-d5", "A:d5", "throne"},
        {"cors:tK", "A:a3", "a3-a1", "corner", "A:a1"},
        {"cor:c2 corp:t", "A:a2", "a2-e2", "A:e2", "A:e2"},
        {"cor:c2", "A:a2", "a2-e2", "A:e2", "corner"},
        {"corh:t", "A:c3 D:b1", "c3-c1", "A:c1", "A:c1 D:b1"},
        {"cenhe:", "A:b2 D:d3", "b2-d2", "A:d2", "A:d2 D:d3"},
        {"cenh:tT", "A:b2 D:d3 K:d4", "b2-d2", "A:d2 D:d3 K:d4", "A:d2 K:d4"},
        {"cenre:tT", "A:f6 K:d2", "d2-d4", "A:f6 K:d4", "throne"},
        {"corre:", "K:a3", "a3-a1", "king-escaped", "corner"},
        {"afor:c2,", "A:c5 D:c3", "c5-c4", "A:c4 D:c3", "A:c4"},
        {"afor:c2 aforh:t", "A:c3 D:c5", "c5-c4", "A:c3 D:c4", "D:c4"},
        {"afor:c2 afors:t", "D:a2", "a2-c2", "D:c2", "fortress"},
        {"afor:c2 aforp:t", "D:a2", "a2-e2", "D:e2", "fortress"},
        {"afor:c2 aforre:", "A:a2", "a2-c2", "A:c2", "fortress"},
        {"dfor:c2", "A:a2", "a2-c2", "A:c2", "fortress"},
        {"dfor:c2", "A:a2", "a2-e2", "A:e2", "A:e2"},
        {"dfor:c2", "A:c3 D:c5", "c5-c4", "A:c3 D:c4", "D:c4"},
        {"dfor:c2 dforh:T", "A:c5 D:c3", "c5-c4", "A:c4 D:c3", "A:c4"},
        {"dfor:c2 dfors:K", "D:a2", "a2-c2", "D:c2", "fortress"},
        {"dfor:c2 dforp:TK", "A:a2", "a2-e2", "A:e2", "fortress"},
        {"dfor:c2 dforre:K", "D:a2", "a2-c2", "D:c2", "fortress"},
        {"kj:j", "A:b3 K:b2", "b2-b4", "blocked", "A:b3 K:b4"},
        {"kj:c", "A:b3,f6 K:b2", "b2-b4", "blocked", "A:f6 K:b4"},
        {"kj:r", "A:b3 K:b2", "b2-b4", "blocked", "jump"},
        {"ber:c", "A:a2,a5,c1 D:b2,b5", "c1-c2 b5-b6", "A:a2,a5,c2 D:b6", "berserk"},
        {"ber:c", "A:a2,c1 D:b2,b5", "c1-c2 b5-b6", "A:a2,c2 D:b6", "A:a2,c2 D:b6"},
        {"ber:m", "A:a2,c1 D:b2,b5", "c1-c2 b5-b6", "A:a2,c2 D:b6", "berserk"},
        {"sw:s", "A:b2,c2,d3,f1 D:b1,c1,e1,f6", "d3-d1xe1", "A:b2,c2,d1,f1 D:b1,c1,f6",
         "A:b2,c2,d1,f1 D:f6"},
        {"sw:s", "A:b2,c2,d3,f1 D:b1,c1,e1,f6", "d3-d1xb1/c1", "captures", "captures"},
        {"linc:y", "A:b2,c4,d5,e4,f2 D:d3,e2 K:d4", "b2-d2xe2", "A:c4,d2,d5,e4,f2 D:d3 K:d4",
         "A:c4,d2,d5,e4,f2 K:d4"},
        {"spd:2", "A:a2", "a2-d2", "A:d2", "too-far"},
        {"ka:n", "A:c2,f6 D:b2 K:d3", "d3-d2", "A:f6 D:b2 K:d2", "A:c2,f6 D:b2 K:d2"},
        {"ka:a", "A:c2,f6 D:b2 K:d3", "d3-d2", "A:f6 D:b2 K:d2", "A:c2,f6 D:b2 K:d2"},
        {"ka:a", "A:c2,f6 D:d3 K:b2", "d3-d2", "A:f6 D:d2 K:b2", "A:f6 D:d2 K:b2"},
        {"ka:h", "A:c2,f6 D:d3 K:b2", "d3-d2", "A:f6 D:d2 K:b2", "A:c2,f6 D:d2 K:b2"},
        {"ks:w", "A:b3,e2 K:c3", "e2-e3 c3-c2 b3-b2 c2-c3 b2-b3 c3-d3 b3-c3", "A:c3,e3 K:d3",
         "king-captured"},
        {"ks:c", "A:b2,d3 K:c2", "d3-d2", "A:b2,d2 K:c2", "king-captured"},
        {"ks:m", "A:c1,e1,f2 D:f6 K:d1", "f2-d2", "A:c1,d2,e1 D:f6 K:d1", "king-captured"},
        {"linc:y", "A:b2,c4,d5,e4 D:d3 K:d4", "b2-d2", "A:c4,d2,d5,e4 D:d3 K:d4",
         "A:c4,d2,d5,e4 K:d4"},
        {"surf:n", "A:b2,c1,c3,d1,d3,e3 K:c2", "e3-e2", "encircled", "A:b2,c1,c3,d1,d3,e2 K:c2"},
        {"sw:s", "A:b2,c2,d3 D:b1,c1", "d3-d1", "A:b2,c2,d1 D:b1,c1", "A:b2,c2,d1"},
        {"sw:w", "A:b2,c2,d3 D:b1,c1", "d3-d1", "A:b2,c2,d1 D:b1,c1", "A:b2,c2,d1 D:b1,c1"},
        {"sw:w", "A:b1,c2,d2,e3 D:c1,d1", "e3-e1", "A:b1,c2,d2,e1 D:c1,d1", "A:b1,c2,d2,e1"},
        {"sw:s swf:n", "A:b2,c3,d1 D:b1,c1", "c3-c2", "A:b2,c2,d1 D:b1,c1", "A:b2,c2,d1"},
        {"efe:y", "A:f6 D:b1,c2,d3,e1 K:c1", "d3-d2", "A:f6 D:b1,c2,d2,e1 K:c1", "exit-fort"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_result("", cases[i][1], cases[i][2], cases[i][3]);
        assert_result(cases[i][0], cases[i][1], cases[i][2], cases[i][4]);
    }
}

/* A lone piece in a corner has two lines to move along. */
static void speeds_are_read_in_every_form(G_GNUC_UNUSED void **state) {
    static const char *const cases[][2] = {
        /* the longest move of each of t c n m g T C N K M G */
        {"-1", "77777777777"},
        {"4", "44444444444"},
        {"3,4,", "33333444444"},
        {"-1,2", "77777222222"},
        {"1,2,3,4,5,6,1,2", "12377561277"},
        {"1,2,3,4,5,6,1,2,3,4,", "12357612347"},
        {"1,2,3,0,5,6,6,5,4,3,2,1,", "12356654321"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *rules = g_strdup_printf(
            "dim:8 cen: cor: esc:e spd:%s start:/tcnmg3/8/8/8/8/8/8/TCNKMG2/", cases[i][0]);
        g_autoptr(Table) table = open_rules(rules);
        for (int kind = 0; kind < table->game->piece_count; kind++) {
            const PieceKind *piece = &table->game->pieces[kind];
            Position *alone = position_of(
                table, table_format(table, "%s:a1 king=free", piece->code), piece->side);
            g_auto(MoveList) moves = {0};
            family_generate(table->game, alone, &moves);
            assert_int_equal(moves.count, 2 * (cases[i][1][kind] - '0'));
        }
    }
}

static void special_pieces_have_their_roles_and_jumps(G_GNUC_UNUSED void **state) {
    static const char *const cases[][4] = {
        {"", "c:b2 D:b3", "cb2^b4", "c:b4 D:b3"},
        {"", "A:b3,f6 N:b2", "Nb2^b4xb3", "A:f6 N:b4"},
        {"", "A:b3,b5 D:b6 N:b2", "Nb2^b4xb5", "captures"},
        {"", "c:b3 N:b2", "b2-b4", "jump"},
        {"cj:n", "c:b2 D:b3", "b2-b4", "blocked"},
        {"nj:j", "A:b3 N:b2", "b2-b4", "A:b3 N:b4"},
        {"", "m:b2 D:b3", "b2-b4", "blocked"},
        {"mj:j", "m:b2 D:b3", "b2-b4", "m:b4 D:b3"},
        {"gj:j", "A:b3 G:b2", "b2-b4", "A:b3 G:b4"},
        {"", "c:b2,d3 K:c2", "cd3-d2xKc2++", "king-captured"},
        {"ks:m", "c:b2,d3 K:c2", "d3-d2", "c:b2,d2 K:c2"},
        {"", "A:b2,d3 G:c2", "d3-d2", "A:b2,d2 G:c2"},
        {"", "A:f6 D:b2,d3 m:c2", "d3-d2xc2", "A:f6 D:b2,d2 M:c2"},
        {"cens:cK", "c:d2", "d2-d4", "c:d4"},
        {"cens:cK", "A:d2", "d2-d4", "throne"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *rules =
            g_strconcat("dim:7 ", cases[i][0], " start:/3t3/3c3/3T3/tcNKGmt/3T3/3t3/3t3/", NULL);
        assert_played(rules, cases[i][1], cases[i][2], cases[i][3]);
    }
}

/* The knight jumps e4, and can then jump d3, so he must. */
static void a_berserk_game_is_replayed(G_GNUC_UNUSED void **state) {
#define OPENING "moves: h6-h9 e1-e4 h9-h8 d1-d3 Ne5^e3xe4 "
    g_autoptr(Table) table = open_rules(BERSERK);
    assert_verdict(ask(table, OPENING "Ne3^=c3xd3 cb6-b5"), VERDICT_PROVED);
    assert_problem(table, ask(table, OPENING "cb6-b5"), "berserk", NULL);
    assert_problem(table, ask(table, OPENING "Ne3=e2"), "berserk", NULL);
}

static void what_cannot_be_honoured_is_refused_where_it_stands(G_GNUC_UNUSED void **state) {
    static const char *const cases[][2] = {
        {"dim:7 ber:x " SEVEN, "1:11: error: 'ber:x' is not a rule that can be checked"},
        {"dim:7 ks:x " SEVEN, "1:10: error: 'ks:x'"},
        {"dim:7 esc: " SEVEN, "error: 'esc:'"},
        {"dim:7 afor:d8 " SEVEN, "1:12: error: there is no square 'd8'"},
        {"dim:7 magic:y " SEVEN, "1:7: error: unknown OpenTafl rule 'magic'"},
        {"dim:7 ks:y ks:n " SEVEN, "1:12: error: 'ks' is given twice"},
        {"dim:7 surf " SEVEN, "1:7: error: a rule is written key:value"},
        {"dim:7 spd:1,2,3 " SEVEN, "1:11: error: 'spd' takes 1, 2, 8, 10 or 12 numbers"},
        {"dim:7 spd:1,-2 " SEVEN, "1:11: error: 'spd' takes"},
        {"dim:7 spd:2,0 " SEVEN, "1:11: error: the speed of 'T' must be 1 or more"},
        {"dim:7 spd: " SEVEN, "error: 'spd' takes"},
        {"dim:7 cor:a1,h1 " SEVEN, "1:14: error: there is no square 'h1'"},
        {"dim:7 cor: " SEVEN, "the king must escape to a corner, but there is none"},
        {"dim:7 cenh:tx " SEVEN, "1:12: error: 'cenh' takes the letters of pieces"},
        {"dim:3 start:/1x1/1K1/3/", "1:15: error: a piece of the start is one letter of"},
        {"dim:3 start:/1k1/1K1/3/", "1:15: error: a start with a king of the attackers"},
        {"dim:3 start:/1t1/1K2/3/", "1:18: error: this rank must have 3 squares"},
        {"dim:3 start:/1t1/1K1/", "the start must have 3 ranks"},
        {"dim:3 start:/1t1/1T1/3/", "one king, not 0"},
        {"dim:4 start:/1t2/1K2/4/4/", "1:5: error: a board of even size has no middle square"},
        {"dim:99 " SEVEN, "1:5: error: the rules need a size"},
        {SEVEN, "the rules need a size"},
        {"dim:7", "either 'start' or 'starti'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Report) report = report_new();
        assert_null(opentafl_template(phrase_of(report, cases[i][0]), report));
        assert_says(report, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_games_have_their_move_counts),
        cmocka_unit_test(the_first_rank_is_the_bottom_one_unless_inverted),
        cmocka_unit_test(either_side_may_open),
        cmocka_unit_test(a_position_tag_is_where_play_begins),
        cmocka_unit_test(each_key_changes_its_rule),
        cmocka_unit_test(speeds_are_read_in_every_form),
        cmocka_unit_test(special_pieces_have_their_roles_and_jumps),
        cmocka_unit_test(a_berserk_game_is_replayed),
        cmocka_unit_test(what_cannot_be_honoured_is_refused_where_it_stands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
