/* Hex: its moves, the two swaps, what is impossible, and small boards in full. */
#include "search/solve.h"
#include "support/every_game.h"

static void every_empty_cell_is_a_move(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) hex = table_open("hex");
    assert_int_equal(search_count_sequences(hex->game, hex->game->start, 2), 121 * 120);
    assert_int_equal(hex->game->pieces[0].count, 61);
    g_autoptr(Table) pieces = table_open("hex", "variant: swap-pieces");
    assert_int_equal(search_count_sequences(pieces->game, pieces->game->start, 2), 121 * 121);
    assert_problem(hex, ask(hex, "moves: f6 f6"), "occupied", "f6");
    assert_problem(hex, ask(hex, "moves: f6 pass"), "pass", NULL);
    assert_problem(hex, ask(hex, "moves: f6 a1 f6-f7"), "placement", "f6 f7");
}

static void the_second_turn_may_be_a_swap(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) sides = table_open("hex");
    assert_string_equal(list_form(sides, ask(sides, "moves: b5 swap f6")->position), "X:b5 O:f6");
    assert_problem(sides, ask(sides, "moves: b5 swap swap"), "swap", NULL);
    assert_problem(sides, ask(sides, "moves: swap"), "swap", NULL);
    assert_problem(sides, ask(sides, "moves: b5 f6 a1 swap"), "swap", NULL);
    assert_verdict(ask(sides, "position: X:b5", "proof: b5 swap"), VERDICT_PROVED);
    assert_problem(sides, ask(sides, "position: X:b5 O:a1 swapped=yes"), "swap", NULL);
    g_autoptr(Table) pieces = table_open("hex", "variant: swap-pieces");
    assert_string_equal(list_form(pieces, ask(pieces, "moves: b5 swap f6")->position), "X:f6 O:e2");
    assert_problem(pieces, ask(pieces, "moves: b5 swap swap"), "swap", NULL);
    g_autoptr(Table) plain = table_open("hex", "variant: no-swap");
    assert_problem(plain, ask(plain, "moves: b5 swap"), "swap", NULL);
}

static void each_side_joins_its_own_edges(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) hex = table_open("hex", "size: 3");
    assert_int_equal(ask(hex, "moves: c1 a1 b2 b1 a3")->outcome.winner, 0);
    assert_int_equal(ask(hex, "moves: a1 c1 b1 b2 c3 a3")->outcome.winner, 1);
    assert_int_equal(ask(hex, "moves: a1 b1 b2 c1 c3")->over, ANSWER_NO);
    assert_problem(hex, ask(hex, "moves: c1 a1 b2 b1 a3 c3"), "play-after-end", "c3");
    const Finding *won = ask(hex, "position: X:c1,b2,a3,c3 O:a1,b1,a2");
    g_autoptr(GArray) chain = cells_new();
    hex->game->family->playing.winning_cells(hex->game, won->position, won->outcome, chain);
    assert_cells(hex->game->board, chain, "a3 b2 c1");
}

static void impossible_positions_are_named(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) hex = table_open("hex", "size: 4");
    assert_problem(hex, ask(hex, "position: X:a1,b2"), "stone-count", NULL);
    assert_problem(hex, ask(hex, "position: O:a1"), "stone-count", NULL);
    assert_verdict(ask(hex, "position: X:a1,b2", "claim: fragment"), VERDICT_PLAUSIBLE);
    assert_problem(hex, ask(hex, "position: X:a1", "turn: black"), "turn", NULL);
    assert_problem(hex, ask(hex, "position: X:a1,a2,a3,a4 O:c1,c2,c3,c4", "turn: black"),
                   "play-after-end", "a1 a2 a3 a4");
    assert_problem(hex, ask(hex, "position: X:block(a1,b4) O:block(c1,d4)!d4"), "play-after-end",
                   NULL);
}

static const char *own_game(Table *owner, const char *board, const char *more) {
    return table_format(owner,
                        "format: 1\nname: A\nboard: {%s}\nsides: [a, b]\n"
                        "pieces: {X: {side: a, count: half}, O: {side: b, count: half}}\n%s\n",
                        board, more);
}

#define EDGES "family: hex, from: {a: top, b: left}, to: {a: bottom, b: right}"

static void other_boards_allow_draws_and_crossings(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) owner = table_open("hex");
    g_autoptr(Table) plain =
        table_open(own_game(owner, "shape: square, size: 2", "rules: {" EDGES "}"));
    assert_verdict(ask(plain, "moves: a1 a2 b2 b1", "claim: draw"), VERDICT_PROVED);
    g_autoptr(Table) crossed =
        table_open(own_game(owner, "shape: square, size: 2, diagonals: all", "rules: {" EDGES "}"));
    assert_problem(crossed, ask(crossed, "position: X:a1,b2 O:a2,b1"), "both-won", "a1 a2 b1 b2");
    static const char *const refused[][2] = {
        {"rules: {family: hex}", "two edges to join"},
        {"rules: {" EDGES ", swap: pieces}", "as many rows as columns"},
        {"rules: {" EDGES "}\nstart: X:a1", "an empty board"}};
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
        g_autoptr(Table) table =
            table_try(own_game(owner, "shape: square, size: 3x2", refused[i][0]));
        assert_says(table->report, refused[i][1]);
    }
}

static void small_boards_have_their_known_winning_moves(void **state G_GNUC_UNUSED) {
    static const char *const cases[][2] = {
        {"size: 2", "b1 a2"}, {"size: 3", "c1 a2 b2 c2 a3"}, {"size: 4", "d1 c2 b3 a4"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) hex = table_open("hex", cases[i][0], "variant: no-swap");
        g_auto(Solution) solution = solve_position(hex->game, hex->game->start,
                                                   budget_from_now((Allowance){.seconds = 600}));
        assert_int_equal(solution.winner, 0);
        assert_string_equal(table_keep(hex, moves_write(hex->game, &solution.winning)),
                            cases[i][1]);
    }
    g_autoptr(Table) swapping = table_open("hex", "size: 3", "variant: swap-pieces");
    g_auto(Solution) solution = solve_position(swapping->game, swapping->game->start,
                                               budget_from_now((Allowance){.seconds = 600}));
    assert_int_equal(solution.winner, 1);
}

enum { CELLS = 9, BOARDS = 19683 };

static void reach_all(const Game *game, const Position *position, bool *reached) {
    int number = 0;
    for (Cell cell = CELLS - 1; cell >= 0; cell--)
        number = 3 * number + (int)position->cells[cell];
    if (reached[2 * number + position->turn])
        return;
    reached[2 * number + position->turn] = true;
    g_auto(MoveList) legal = {0};
    family_legal_moves(game, position, &legal);
    for (int i = 0; i < legal.count; i++) {
        g_autoptr(Position) next = position_copy(position);
        family_play(game, next, moves_at(&legal, i));
        reach_all(game, next, reached);
    }
}

static void a_position_is_proved_if_play_reaches_it_and_else_illegal(void **state G_GNUC_UNUSED) {
    static const char *const choices[][2] = {{"variant: default", "first: black"},
                                             {"variant: swap-pieces", "first: white"}};
    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++) {
        g_autoptr(Table) hex = table_open("hex", "size: 3", choices[i][0], choices[i][1]);
        g_autofree bool *reached = g_new0(bool, 2 * (size_t)BOARDS);
        reach_all(hex->game, hex->game->start, reached);
        g_autoptr(Position) position = position_new(hex->game->board);
        for (int code = 0; code < 2 * BOARDS; code++) {
            for (int cell = 0, rest = code / 2; cell < CELLS; cell++, rest /= 3)
                position->cells[cell] = rest % 3;
            Question question = {.position = position, .turn = code % 2, .prove = true};
            g_autoptr(Finding) finding = verdict_find(hex->game, &question);
            assert_verdict(finding, reached[code] ? VERDICT_PROVED : VERDICT_ILLEGAL);
        }
    }
}

static void the_end_of_any_game_is_proved(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) hex = table_open("hex", "size: 7", "variant: swap-pieces");
    g_autoptr(GRand) chance = g_rand_new_with_seed(1942);
    for (int i = 0; i < 300; i++) {
        g_autoptr(Position) position = position_copy(hex->game->start);
        while (random_move(hex->game, position, chance))
            continue;
        g_autoptr(Finding) finding = verdict_find(
            hex->game, &(Question){.position = position, .turn = NO_SIDE, .prove = true});
        assert_verdict(finding, VERDICT_PROVED);
        assert_int_equal(finding->outcome.winner, 1 - position->turn);
    }
}

static void either_side_has_a_win_at_any_size(void **state G_GNUC_UNUSED) {
    for (const char *const *size = WORDS("size: 2", "size: 3", "size: 14", "size: 100"); *size;
         size++) {
        g_autoptr(Table) hex = table_open("hex", *size);
        assert_verdict(ask(hex, "find: yes", "claim: win black"), VERDICT_PROVED);
        assert_verdict(ask(hex, "find: yes", "claim: win white"), VERDICT_PROVED);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_empty_cell_is_a_move),
        cmocka_unit_test(the_second_turn_may_be_a_swap),
        cmocka_unit_test(each_side_joins_its_own_edges),
        cmocka_unit_test(impossible_positions_are_named),
        cmocka_unit_test(other_boards_allow_draws_and_crossings),
        cmocka_unit_test(small_boards_have_their_known_winning_moves),
        cmocka_unit_test(a_position_is_proved_if_play_reaches_it_and_else_illegal),
        cmocka_unit_test(the_end_of_any_game_is_proved),
        cmocka_unit_test(either_side_has_a_win_at_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
