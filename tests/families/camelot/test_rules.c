/* The rules of Camelot, one at a time. */
#include "designs.h"
#include "search/search.h"
#include "support/games.h"

static void the_start_has_a_hundred_moves(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("camelot");
    const Game *game = table->game;
    assert_int_equal(game->board->cell_count, 160);
    assert_string_equal(list_form(table, game->start),
                        "K:c6,d7,i7,j6 M:d6,e6,e7,f6,f7,g6,g7,h6,h7,i6 k:c11,d10,i10,j11 "
                        "m:d11,e10,e11,f10,f11,g10,g11,h10,h11,i11");
    g_auto(MoveList) legal = {0};
    family_legal_moves(game, game->start, &legal);
    int plain = 0;
    for (int i = 0; i < legal.count; i++) {
        Move move = moves_at(&legal, i);
        plain += board_adjacent(game->board, move_cell_at(move, 0), move_cell_at(move, 1));
    }
    assert_int_equal(legal.count, 100);
    assert_int_equal(plain, 52);
}

/* The figure comes from a program that lets a knight canter past a capture. */
static void two_plies_lead_to_10026_positions(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("camelot", "variant: free-canter");
    assert_int_equal(search_count_sequences(table->game, table->game->start, 2), 10026);
}

static const Finding *try_moves(Table *table, const char *position, const char *moves) {
    return ask(table, "claim: fragment", "turn: white",
               table_format(table, "position: %s", position),
               table_format(table, "moves: %s", moves));
}

static void good_moves_leave_what_the_rules_say(G_GNUC_UNUSED void **state) {
    static const char *const cases[][3] = {
        {"M:e6,d7,b8", "E6-C8-A8", "M:a8,b8,d7"},
        {"M:h4 m:i4,k5", "H4xJ4xL6", "M:l6"},
        {"M:h4 m:i4,k5", "h4-j4-l6", "M:l6"},
        {"K:f6 M:f7,g8 m:h9,i11", "F6-F8-H8xH10xJ12", "K:j12 M:f7,g8"},
        {"M:f6 m:f7,g8,g7", "f6xf8xh8xf6", "M:f6"},
        {"M:f6,f7 m:f9", "f6-f8", "M:f7,f8 m:f9"},                   /* a man need not jump */
        {"K:f6 M:f7 m:f9", "f6-e5", "K:e5 M:f7 m:f9"},               /* nor a knight charge */
        {"K:f6 M:f7,a8 m:f9,b8", "f6-f8xf10", "K:f10 M:a8,f7 m:b8"}, /* a charge meets the duty */
        {"K:f6 M:f7,g8 m:e9,i9", "f6-f8-h8xj10", "K:j10 M:f7,g8 m:e9"},
        {"M:f3,a8 m:f2,b9,c10,k8", "f3xf1 k8-k7 f1-g2", "M:a8,g2 m:b9,c10,k7"},
        {"M:d14 m:e15,g15", "d14xf16", "M:f16 m:g15"}, /* the enemy's castle ends a chain */
        {"M:f16 m:g15 castle-moves=1-0", "f16-g16", "M:g16 m:g15 castle-moves=2-0"},
    };
    g_autoptr(Table) table = table_open("camelot");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const Finding *finding = try_moves(table, cases[i][0], cases[i][1]);
        assert_verdict(finding, VERDICT_PLAUSIBLE);
        assert_string_equal(list_form(table, finding->position), cases[i][2]);
    }
}

static void each_bad_move_is_named(G_GNUC_UNUSED void **state) {
    static const char *const cases[][4] = {
        {"M:f6,f7", "f6-f7", "occupied", "f6 f7"},
        {"M:f6", "f6-f8", "nothing-to-leap", "f6 f7 f8"},
        {"M:f6,f7,g8", "f6-h9", "no-route", "f6 h9"},
        {"M:f6,f7", "f6-f8-f9", "step-and-leap", "f6 f8 f9"},
        {"M:f6,f7", "f6xf8", "captures", "f6 f8"},
        {"M:f6,f7,g8,g7", "f6-f8-h8-f6", "revisit", NULL},
        {"M:f6,f7 m:f9", "f6-f8xf10", "charge", "f6 f8 f9 f10"},
        {"K:f6 M:f9 m:f7", "f6xf8-f10", "charge", "f6 f8 f9 f10"},
        {"M:f6 m:f7,f9", "f6xf8", "unfinished-chain", "f6 f8 f9"},
        {"M:f6,a8 m:f7", "a8-a9", "must-capture", "a8 a9 f6 f7"},
        {"K:f6 M:f7 m:f9", "f6-f8", "must-charge", "f6 f8 f9"},
        {"K:f6 M:f7,g8 m:e9", "f6-f8-h8", "must-charge", "e9 f6 f8 h8"},
        {"M:f2", "f2-f1", "own-castle", "f1 f2"},
        {"M:d3,e2,g2", "d3-f1-h3", "own-castle", "d3 f1 h3"},
        {"M:f1", "f1-g1", "own-castle", "f1 g1"},
        {"M:d3 m:e2,g2", "d3xf1", "unfinished-chain", "d3 f1 g2"},
        {"M:f1,a8 m:b8", "a8xc8", "leave-castle", "a8 c8 f1"},
        {"M:f1 m:g2", "f1-e2", "must-capture", "e2 f1 g2"},
        {"M:f16", "f16-f15", "enemy-castle", "f15 f16"},
        {"M:d14 m:e15,g15", "d14xf16xh14", "enemy-castle", "d14 f16 h14"},
        {"M:f16,a8 castle-moves=2-0", "f16-g16", "castle-moves", "f16 g16"},
        {"M:f16,a8 m:b8", "f16-g16", "must-capture", "a8 b8 f16 g16"},
        {"M:f6 m:a8", "a8-a7", "turn", "a7 a8"},
        {"M:f6", "pass", "pass", ""},
    };
    g_autoptr(Table) table = table_open("camelot");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_problem(table, try_moves(table, cases[i][0], cases[i][1]), cases[i][2], cases[i][3]);
}

static void a_variant_lets_a_knight_pass_a_capture_but_not_stop_at_one(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("camelot", "variant: free-canter");
    assert_verdict(try_moves(table, "K:f6 M:f7,g8 m:e9", "f6-f8-h8"), VERDICT_PLAUSIBLE);
    assert_problem(table, try_moves(table, "K:f6 M:f7,g8 m:e9", "f6-f8"), "must-charge", NULL);
}

static void each_ending_has_its_winner(G_GNUC_UNUSED void **state) {
    static const struct {
        const char *position, *move, *ending;
        int winner;
    } cases[] = {
        {"M:f16,g15 m:a8", "g15-g16", "castle", 0},
        {"M:f6,a4 m:f7", "f6xf8", "all-taken", 0},
        {"M:f6 m:f7,a4", "f6xf8", "too-few", NO_SIDE},
        {"M:f6,a4 m:f1 castle-moves=0-2", "f6-f7", "no-move", 0},
        {"M:f6,a4 m:f1 castle-moves=0-1", "f6-f7", NULL, NO_SIDE},
    };
    g_autoptr(Table) table = table_open("camelot");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const Finding *finding = ask(table, table_format(table, "position: %s", cases[i].position),
                                     table_format(table, "moves: %s", cases[i].move));
        assert_verdict(finding, VERDICT_PLAUSIBLE);
        assert_int_equal(finding->over, answer_of(cases[i].ending));
        assert_int_equal(g_strcmp0(finding->outcome.ending, cases[i].ending), 0);
        assert_int_equal(finding->outcome.winner, cases[i].winner);
    }
}

/* The knight is shut in behind its own castle, and the man has used its castle moves. */
static void a_lone_piece_that_leaves_no_move_only_draws(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open(
        DESIGN("shape: square, size: 1x9", "{white: a2 a3, black: a7 a8}", "K:a1 M:a4 k:a9 m:a6"));
    const Finding *finding = ask(table, "position: M:a5 k:a9 m:a2 castle-moves=0-2", "turn: black");
    assert_string_equal(finding->outcome.ending, "no-move");
    assert_int_equal(finding->outcome.winner, NO_SIDE);
}

#define ALL_BLACK "k:c11,d10,i10,j11 m:block(d11,i11),block(e10,h10)"

static void impossible_positions_are_named(G_GNUC_UNUSED void **state) {
    static const char *const cases[][4] = {
        {"K:a4,a5,a6,a7,a8 m:f8", "white", "piece-count", "a4 a5 a6 a7 a8"},
        {"M:f16,g16 m:f1,g1", "white", "both-won", "f1 f16 g1 g16"},
        {"M:f1,g1 m:f8", "white", "own-castle", "f1 g1"},
        {"M:f1,a8 " ALL_BLACK, "white", "own-castle", "f1"},
        {"M:f6,a8 m:f8 castle-moves=1-0", "white", "castle-moves", "f16 g16"},
        {"M:f16,g16 m:f8", "white", "play-after-end", "f16 g16"},
        {"M:f6,g6", "white", "play-after-end", ""},
        {"M:f1,a8 m:g2,f8", "black", "last-move", "f1 g2"},
        {"M:c12,j12 " ALL_BLACK, "black", "last-move",
         "c12 j12"}, /* whichever moved, one could jump */
        {"M:f1,e2,f3,g2 m:f8", "black", "last-move", "f1"},
    };
    g_autoptr(Table) table = table_open("camelot");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_problem(table,
                       ask(table, table_format(table, "position: %s", cases[i][0]),
                           table_format(table, "turn: %s", cases[i][1])),
                       cases[i][2], cases[i][3]);
}

static void games_that_cannot_be_played_are_refused(G_GNUC_UNUSED void **state) {
    static const char *const cases[][2] = {
        {DESIGN("shape: square, size: 5", "{white: c1}", "K:a2 M:b2 k:a4 m:b4"), "needs a castle"},
        {DESIGN("shape: square, size: 5", "c1", "K:a2 M:b2 k:a4 m:b4"), "c1 is not so"},
        {DESIGN("shape: square, size: 5", ENDS, "K:a2 M:b2 k:a4 m:b4"), "too few pieces"},
        {DESIGN("shape: square, size: 33", ENDS, "K:a2 M:b2 k:a4 m:b4"), "1,024 cells"},
        {DESIGN("shape: square, size: 12", ENDS, "K:rim M:b2 k:c4 m:b4"), "32 pieces"},
        {DESIGN("shape: rings, size: 3x4", "{white: c1, black: c3}", "K:b1 M:b2 k:b3 m:b4"),
         "written alike"},
        {"format: 1\nname: Test\nboard: {shape: square, size: 4}\nrules: {family: camelot}\n",
         "two kinds of piece"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_template_refused(cases[i][0], cases[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_start_has_a_hundred_moves),
        cmocka_unit_test(two_plies_lead_to_10026_positions),
        cmocka_unit_test(good_moves_leave_what_the_rules_say),
        cmocka_unit_test(each_bad_move_is_named),
        cmocka_unit_test(a_variant_lets_a_knight_pass_a_capture_but_not_stop_at_one),
        cmocka_unit_test(each_ending_has_its_winner),
        cmocka_unit_test(a_lone_piece_that_leaves_no_move_only_draws),
        cmocka_unit_test(impossible_positions_are_named),
        cmocka_unit_test(games_that_cannot_be_played_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
