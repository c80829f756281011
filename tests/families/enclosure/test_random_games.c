/* Seeded games that favour captures, under the built-in rules and under random ones. $ROUNDS plays
 * more of them. */
#include <string.h>

#include "search/search.h"
#include "support/soundness.h"

enum { MOST_PLIES = 120 };

static int count_pieces(const Position *position) {
    int count = 0;
    for (Cell cell = 0; cell < position->cell_count; cell++)
        count += position->cells[cell] != NO_PIECE;
    return count;
}

/* The best of a few random moves: one that takes most, and ends the game only now and then. */
static bool greedy_move(const Game *game, Position *position, GRand *chance) {
    g_auto(MoveList) legal = {0};
    family_legal_moves(game, position, &legal);
    g_autoptr(Position) before = position_copy(position);
    g_autoptr(Position) trial = position_copy(position);
    int cost_of_ending = g_rand_int_range(chance, 0, 4) ? 2 : -2;
    for (int i = 0, least = G_MAXINT; i < 8 && legal.count > 0; i++) {
        position_assign(trial, before);
        family_play(game, trial, moves_at(&legal, g_rand_int_range(chance, 0, legal.count)));
        int cost = count_pieces(trial) + cost_of_ending * family_outcome(game, trial).over;
        if (cost < least)
            position_assign(position, trial);
        least = MIN(least, cost);
    }
    return legal.count > 0;
}

/* Adds the endings that it meets to a set. */
static void play_soundly(Table *table, GRand *chance, GHashTable *endings) {
    const Game *game = table->game;
    g_autoptr(Position) position = position_copy(game->start);
    g_autoptr(Position) before = position_copy(position);
    for (int ply = 0; ply < MOST_PLIES && greedy_move(game, position, chance); ply++) {
        assert_may_arise(table, position);
        if (game->family->backward.each_predecessor)
            assert_predecessor(table, before, position, 0);
        Outcome outcome = family_outcome(game, position);
        if (outcome.over)
            g_hash_table_add(endings, (char *)outcome.ending);
        position_assign(before, position);
    }
}

static const char *const editions[][3] = {
    {"hnefatafl", "variant: copenhagen", "size: 9"}, {"hnefatafl", "first: defenders", "size: 13"},
    {"tablut", "first: defenders", "size: 11"},      {"tablut", "variant: smith", "size: 9"},
    {"tawlbwrdd", "variant: lewis", "size: 13"},     {"ard-ri", "first: defenders", "size: 9"},
    {"brandubh", "first: defenders", "size: 7"},     {"brandubh", "variant: default", "size: 21"},
};

static void other_sizes_and_openers_are_judged_soundly(G_GNUC_UNUSED void **state) {
    g_autoptr(GRand) chance = g_rand_new_with_seed(1732);
    g_autoptr(GHashTable) endings = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < G_N_ELEMENTS(editions); i++) {
        g_autoptr(Table) table = table_open(editions[i][0], editions[i][1], editions[i][2]);
        for (int game = 0; game < 3 * test_rounds(); game++)
            play_soundly(table, chance, endings);
    }
    assert_true(g_hash_table_contains(endings, "king-captured"));
    assert_true(g_hash_table_contains(endings, "king-escaped"));
}

static void append_choice(GString *text, const char *key, const char *choices, GRand *chance) {
    g_auto(GStrv) list = g_strsplit(choices, "|", -1);
    g_string_append_printf(text, "%s%s\n", key,
                           list[g_rand_int_range(chance, 0, (int)g_strv_length(list))]);
}

static void append_places(GString *text, GRand *chance) {
    static const char *const options[][2] = {
        {"  throne-entry: ", "all|none|king"},
        {"  corner-entry: ", "all|king"},
        {"  fortresses: ", "none|b2 c2 d2|{a: b4 b5 e2, d: b1 c1 d3}"},
        {"  fortress-stop: ", "all|{a: attackers, d: defenders king}|none"},
        {"  fortress-pass: ", "all|A|K D"},
        {"  fortress-entry: ", "all|none|{a: A}"},
        {"  fortress-hostile: ", "none|all|{a: D K, d: A}"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++)
        append_choice(text, options[i][0], options[i][1], chance);
}

static void append_special_pieces(GString *text, GRand *chance) {
    append_choice(
        text, "  roles: ",
        "man|officer|{c: officer, N: guard}|{c: guard, N: officer}|{c: mercenary, N: mercenary}",
        chance);
    append_choice(text, "  jumps: ", "none|plain|capturing|{c: plain, N: capturing, K: limited}",
                  chance);
    append_choice(text, "  berserk: ", "no|capturing|moving", chance);
}

/* A small, crowded board, where walls and rings are common. */
static char *random_template(GRand *chance, bool places, bool special) {
    static const char who[] = "none|king|all|attackers|defenders|attackers defenders";
    static const char *const options[][2] = {
        {"  throne: ", "none|c3|c3 a2"},
        {"  throne-stop: ", "none|king|all"},
        {"  throne-pass: ", who},
        {"  throne-hostile: ", who},
        {"  held-throne-hostile: ", who},
        {"  corners: ", "none|a1 e5"},
        {"  corner-stop: ", who},
        {"  corner-pass: ", who},
        {"  corner-hostile: ", who},
        {"  escape: ", "none|a1 e5|rim"},
        {"  king-armed: ", "yes|no|standing|moving"},
        {"  king-taken: ",
         "two|surrounded|surrounded-on-throne|surrounded-near-throne|surrounded-or-edge"},
        {"  steps: ", "0|0|1|2"},
        {"  linnaean-capture: ", "yes|no"},
        {"  exit-fort: ", "yes|no"},
        {"  encirclement: ", "yes|no"},
        {"  no-move: ", "loses|draws"},
        {"  shieldwall-flank: ", "yes|no"},
    };
    GString *text = g_string_new("format: 1\nname: Any\npieces:\n"
                                 "  A: {side: a, count: start}\n  D: {side: d, count: start}\n"
                                 "  K: {side: d, count: 1}\n");
    if (special)
        g_string_append(text, "  c: {side: a, count: 2}\n  N: {side: d, count: 2}\n");
    g_string_append(text, "rules:\n  family: enclosure\n");
    if (places)
        append_places(text, chance);
    if (special)
        append_special_pieces(text, chance);
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        bool by_piece = places && strstr(options[i][0], "steps");
        append_choice(text, options[i][0], by_piece ? "0|{K: 1}|{a: 1, D: 2}" : options[i][1],
                      chance);
    }
    if (g_rand_int_range(chance, 0, 3)) {
        append_choice(text, "  shieldwall: ", "yes|without-corners", chance);
        append_choice(text, "board: {shape: square, size: ", "5}|6x5}|6, cut: d4}", chance);
    } else {
        append_choice(text, "board: {size: 5, shape: ",
                      "rhombus}|points, diagonals: alternate}|points, diagonals: all}", chance);
    }
    append_choice(text, "sides: ", "[a, d]|[d, a]", chance);
    append_choice(text, special ? "start: K:c3 c:a5 N:d1 " : "start: K:c3 ",
                  "D:b1,c1,a3,a4,d3 A:b2,c2,d2,b4,b5,e2,e3|D:d3 A:b2,b4,c1,c5,d2,a3,e2,e4|"
                  "D:b1,b2,c2,d2,e1,e2,e3 A:a4,b5,d5|D:d3 A:b3,c2,c4,d2,d5,e3",
                  chance);
    return g_string_free(text, FALSE);
}

/* Returns how many kinds of ending were met. */
static guint play_random_rules(int count, bool places, bool special) {
    g_autoptr(GRand) chance = g_rand_new_with_seed(1587);
    g_autoptr(GHashTable) endings = g_hash_table_new(g_str_hash, g_str_equal);
    for (int i = 0; i < count * test_rounds(); i++) {
        g_autofree char *text = random_template(chance, places, special);
        g_autoptr(Table) table = table_open(text);
        for (int game = 0; game < 3; game++)
            play_soundly(table, chance, endings);
    }
    return g_hash_table_size(endings);
}

static void random_rules_are_judged_soundly(G_GNUC_UNUSED void **state) {
    assert_int_equal(play_random_rules(300, false, false), 5);
}

/* An exit fort is too rare to count on in so few games. */
static void fortresses_and_special_pieces_are_judged_soundly(G_GNUC_UNUSED void **state) {
    assert_in_range(play_random_rules(60, true, false), 4, 5);
    assert_in_range(play_random_rules(120, true, true), 4, 5);
}

static void assert_proved(Table *table, const Position *position) {
    const char *words = table_format(table, "position: %s", list_form(table, position));
    assert_verdict(ask(table, words,
                       table_format(table, "turn: %s", table->game->sides[position->turn]),
                       "prove: yes", "time: 60"),
                   VERDICT_PROVED);
}

static void positions_with_captures_are_proved(G_GNUC_UNUSED void **state) {
    g_autoptr(GRand) chance = g_rand_new_with_seed(1140);
    for (const char *const *id = WORDS("hnefatafl", "tablut", "ard-ri", "brandubh"); *id; id++) {
        g_autoptr(Table) table = table_open(*id);
        g_autoptr(Position) position = position_copy(table->game->start);
        for (int ply = 0; ply < 24; ply++)
            greedy_move(table->game, position, chance);
        assert_true(count_pieces(position) < count_pieces(table->game->start));
        assert_proved(table, position);
    }
}

static void a_win_is_found_for_each_side_and_proved_again(G_GNUC_UNUSED void **state) {
    for (size_t i = 0; i < G_N_ELEMENTS(editions); i++) {
        g_autoptr(Table) table = table_open(editions[i][0], editions[i][1], editions[i][2]);
        for (const char *const *claim = WORDS("claim: win attackers", "claim: win defenders");
             *claim; claim++) {
            const Finding *finding = ask(table, *claim, "find: yes", "time: 60");
            assert_verdict(finding, VERDICT_PROVED);
            assert_proved(table, finding->position);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_sizes_and_openers_are_judged_soundly),
        cmocka_unit_test(random_rules_are_judged_soundly),
        cmocka_unit_test(fortresses_and_special_pieces_are_judged_soundly),
        cmocka_unit_test(positions_with_captures_are_proved),
        cmocka_unit_test(a_win_is_found_for_each_side_and_proved_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
