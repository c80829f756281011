/* What one move captures, and how it ends the game, in each set of rules. */
#include "support/games.h"

typedef struct {
    const char *position, *move, *taken;
    const char *ending; /* NULL if the game goes on */
} Case;

static void assert_cases(const char *id, const char *variant, const Case *cases) {
    g_autoptr(Table) table = table_open(id, variant);
    const Game *game = table->game;
    for (const Case *c = cases; c->position; c++) {
        const Finding *finding = ask(table, "claim: fragment",
                                     table_format(table, "position: %s king=free", c->position),
                                     table_format(table, "moves: %s", c->move));
        assert_verdict(finding, VERDICT_PLAUSIBLE);
        g_autoptr(GArray) taken =
            family_captures(game, finding->origin, moves_at(&finding->played, 0));
        assert_cells(game->board, taken, c->taken);
        /* These are whole boards, called fragments only so that their past is not asked. */
        g_autoptr(Position) whole = position_copy(finding->position);
        whole->partial = false;
        Outcome outcome = family_outcome(game, whole);
        if (g_strcmp0(outcome.ending, c->ending) != 0)
            fail_msg("%s after %s: the ending is %s", c->position, c->move,
                     outcome.ending ? outcome.ending : "not reached");
        if (c->ending)
            assert_int_equal(outcome.winner, finding->origin->turn);
    }
}

#define CASES(...) ((const Case[]){__VA_ARGS__, {NULL, NULL, NULL, NULL}})

static void men_fall_between_two_enemies(G_GNUC_UNUSED void **state) {
    assert_cases("hnefatafl", "variant: fetlar",
                 CASES({"A:b3,d5 D:c3", "d5-d3", "c3", NULL},
                       {"A:b3,d1,f3,d7 D:c3,d2,e3", "d7-d3", "c3 d2 e3", NULL},
                       {"A:b3,d3 D:c5", "c5-c3", "", NULL}, {"A:a3,d5 D:b3,c3", "d5-d3", "", NULL},
                       {"A:b2,d6 D:c3", "d6-d4", "", NULL}, {"A:e2 D:d1", "e2-d2", "", NULL},
                       {"A:c4 D:b1", "c4-c1", "b1", NULL}, {"A:d4 D:f5", "d4-f4", "f5", NULL},
                       {"A:d4 D:f5 K:f6", "d4-f4", "", NULL},
                       {"A:f5,j9 D:d4 K:f6", "d4-f4", "f5", NULL},
                       {"A:c3,j9 D:b3 K:d5", "d5-d3", "c3", NULL}));
}

static void the_fetlar_king_needs_four_and_a_corner(G_GNUC_UNUSED void **state) {
    assert_cases(
        "hnefatafl", "variant: fetlar",
        CASES({"A:b3,d5 K:c3", "d5-d3", "", NULL},
              {"A:b3,c2,c4,d5 K:c3", "d5-d3", "c3", "king-captured"},
              {"A:e5,g5,d4 K:f5", "d4-f4", "f5", "king-captured"},
              {"A:c1,e1,f2 D:j9 K:d1", "f2-d2", "", NULL}, {"A:b2,c4 D:j9 K:b1", "c4-c1", "", NULL},
              {"A:c1,e1,f2 K:d1", "f2-d2", "", "no-move"}, {"A:j9 K:c3", "c3-c1", "", NULL},
              {"A:j9 K:c1", "c1-a1", "", "king-escaped"}, {"A:b2,c2,d4 D:b1,c1", "d4-d1", "", NULL},
              {"A:j9 D:d1,e2,f4,g1 K:e1", "f4-f2", "", NULL}));
}

static void a_ring_must_hold_every_defender_off_the_edge(G_GNUC_UNUSED void **state) {
    assert_cases("hnefatafl", "variant: fetlar",
                 CASES({"A:b3,c2,c4,d2,d4,e5 K:c3", "e5-e3", "", "encircled"},
                       {"A:b3,c2,c4,d2,d4,e5 D:j9 K:c3", "e5-e3", "", NULL},
                       {"A:b3,c2,c4,d2,d4,e5 K:c3", "e5-e4", "", NULL},
                       {"A:b1,c2,d2,e5 K:c1", "e5-e1", "", NULL}));
    assert_cases("ard-ri", "variant: default",
                 CASES({"A:a2,b1,b3,c1,c3,d3 K:b2", "d3-d2", "", NULL}));
}

static void a_shieldwall_is_closed_from_the_flank(G_GNUC_UNUSED void **state) {
    assert_cases("hnefatafl", "variant: copenhagen",
                 CASES({"A:c1,d2,e2,f4 D:d1,e1", "f4-f1", "d1 e1", NULL},
                       {"A:b2,c2,d4 D:b1,c1", "d4-d1", "b1 c1", NULL},
                       {"A:c1,d2,e2,f4 D:d1 K:e1", "f4-f1", "d1", NULL},
                       {"A:b2,c2,e2,f2,g1,d4 D:b1,c1,e1,f1", "d4-d1", "b1 c1 e1 f1", NULL},
                       {"A:k4,k5,c9 D:j4,j5,k3 K:h6", "h6-k6", "k4 k5", NULL},
                       {"A:c1,d2,f4 D:d1,e1", "f4-f1", "", NULL},
                       {"A:d2,e2,f4 D:d1,e1", "f4-f1", "", NULL},
                       {"A:c1,d2,e4,f1 D:d1,e1", "e4-e2", "", NULL}));
}

static void an_exit_fort_is_closed_unbreakable_and_roomy(G_GNUC_UNUSED void **state) {
    assert_cases("hnefatafl", "variant: copenhagen",
                 CASES({"A:j9 D:d1,e2,f4,g1 K:e1", "f4-f2", "", "exit-fort"},
                       {"A:j9 D:e1,e2,e3,f5,g2,g1 K:f1", "f5-f3", "", "exit-fort"},
                       {"A:j9 D:d1,e2,f5,g1,g2 K:e1", "f5-f3", "", NULL},
                       {"A:j9 D:d1,e2,f4,h1 K:e1", "f4-f2", "", NULL},
                       {"A:j9 D:d1,d2,e2,f2,h1 K:e1", "h1-f1", "", NULL},
                       {"A:g1 D:d1,e2,f2,g4,h1 K:e1", "g4-g2", "", NULL},
                       {"A:j9 D:d1,d2,e3,f3,g2,g4 K:e2", "g4-g3", "", NULL}));
}

static void linnaeus_makes_the_king_strong_only_at_home(G_GNUC_UNUSED void **state) {
    assert_cases("tablut", "variant: default",
                 CASES({"A:d5,g4 K:e5", "g4-g5", "", NULL}, {"A:d5,e6,f3 K:e5", "f3-f5", "", NULL},
                       {"A:d5,e6,f5,g4 K:e5", "g4-e4", "e5", "king-captured"},
                       {"A:d4,f2 K:e4", "f2-f4", "", NULL},
                       {"A:d4,f4,c3 K:e4", "c3-e3", "e4", "king-captured"},
                       {"A:b3,d5 K:c3", "d5-d3", "c3", "king-captured"},
                       {"A:b3,d3 K:c5", "c5-c3", "", NULL},
                       {"A:d5,e6,f5,c3 D:e4 K:e5", "c3-e3", "e4", NULL},
                       {"A:d5,e6,c3 D:e4 K:e5", "c3-e3", "", NULL},
                       {"A:h8 K:c3", "c3-c1", "", "king-escaped"}));
    assert_cases("tablut", "variant: smith", CASES({"A:b3,d5 K:c3", "d5-d3", "", NULL}));
    assert_cases("tablut", "variant: open-throne", CASES({"A:h8 K:e3", "e3-e5", "", NULL}));
    assert_cases("hnefatafl", "variant: default",
                 CASES({"A:b3,d5 K:c3", "d5-d3", "c3", "king-captured"},
                       {"A:j9 K:f4", "f4-f6", "", NULL}, {"A:a3 K:f4", "a3-a1", "", NULL},
                       {"A:j9 K:c3", "c3-a3", "", "king-escaped"}));
}

static void the_other_games_have_their_own_thrones(G_GNUC_UNUSED void **state) {
    assert_cases("brandubh", "variant: default",
                 CASES({"A:c4,e2 K:d4", "e2-e4", "", NULL},
                       {"A:c3,e1 K:d3", "e1-e3", "d3", "king-captured"},
                       {"A:b2 K:d3", "b2-d2", "", NULL}, {"A:b2 D:d3", "b2-d2", "d3", NULL},
                       {"A:c4 K:b1", "c4-c1", "b1", "king-captured"}));
    assert_cases("tawlbwrdd", "variant: default",
                 CASES({"A:d4 D:f5", "d4-f4", "", NULL}, {"A:c4 D:b1", "c4-c1", "", NULL},
                       {"A:e6,g4 K:f6", "g4-g6", "f6", "king-captured"}));
    assert_cases("ard-ri", "variant: default",
                 CASES({"A:d1 D:d3", "d1-d2", "", NULL}, {"A:d1 K:d3", "d1-d2", "", NULL},
                       {"A:c3,e3,d1 K:d3", "d1-d2", "d3", "king-captured"}));
    assert_cases("ard-ri", "variant: weak-king",
                 CASES({"A:d1 K:d3", "d1-d2", "d3", "king-captured"}));
    assert_cases("alea-evangelii", "variant: default",
                 CASES({"A:d5 D:c2", "d5-d2", "c2", NULL}, {"A:c1,c3,d5 K:c2", "d5-d2", "", NULL},
                       {"A:j9 K:b7", "b7-b2", "", "king-escaped"}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(men_fall_between_two_enemies),
        cmocka_unit_test(the_fetlar_king_needs_four_and_a_corner),
        cmocka_unit_test(a_ring_must_hold_every_defender_off_the_edge),
        cmocka_unit_test(a_shieldwall_is_closed_from_the_flank),
        cmocka_unit_test(an_exit_fort_is_closed_unbreakable_and_roomy),
        cmocka_unit_test(linnaeus_makes_the_king_strong_only_at_home),
        cmocka_unit_test(the_other_games_have_their_own_thrones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
