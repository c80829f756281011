/* Go: captures, suicide, ko and passes, and small boards in full. */
#include "support/every_game.h"

#define KO_SHAPE "X:c5,d6,d4 O:d5,e6,e4,f5"
#define KO_TAKEN "X:c5,d4,d6,e5 O:e4,e6,f5"

static void a_group_goes_with_its_last_liberty(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) go = table_open("go", "size: 9");
    assert_int_equal(search_count_sequences(go->game, go->game->start, 2), 81 * 81 + 82);
    const Finding *two =
        ask(go, "position: X:a2,c2,d2,e1 O:a1,c1,d1", "turn: black", "moves: b1xa1xc1xd1");
    assert_verdict(two, VERDICT_PLAUSIBLE);
    assert_string_equal(list_form(go, two->position), "X:a2,b1,c2,d2,e1");
    assert_problem(go, ask(go, "moves: a2 a1 b1xa2"), "captures", "a2");
    assert_problem(go, ask(go, "moves: j9 j9"), "occupied", "j9");
    assert_problem(go, ask(go, "moves: a1 swap"), "placement", NULL);
    assert_problem(go, ask(go, "position: X:a2,b2,c1 O:a1,b1"), "no-liberty", "a1 b1");
    assert_int_equal(board_find_cell(go->game->board, "i1", 2), NO_CELL);
}

static void suicide_is_forbidden_unless_it_captures(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) go = table_open("go", "size: 9");
    assert_problem(go, ask(go, "moves: a2 pass b1 a1"), "suicide", "a1");
    assert_problem(go, ask(go, "moves: a2 a1 b2 pass c1 b1"), "suicide", "b1");
    assert_verdict(ask(go, "moves: a2 b2 b1 c1 pass a1"), VERDICT_PROVED);
}

static void a_ko_waits_for_one_turn(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) go = table_open("go", "size: 9");
    const char *shape = "position: " KO_SHAPE;
    assert_string_equal(list_form(go, ask(go, shape, "turn: black", "moves: e5")->position),
                        KO_TAKEN " ko=d5");
    assert_problem(go, ask(go, shape, "turn: black", "moves: e5 d5"), "ko", "d5");
    assert_verdict(ask(go, shape, "turn: black", "moves: e5 a1 a9 d5xe5"), VERDICT_PLAUSIBLE);
    assert_verdict(ask(go, "position: " KO_TAKEN, "moves: d5xe5"), VERDICT_PLAUSIBLE);
    assert_problem(go, ask(go, "position: " KO_TAKEN " ko=d5", "turn: white", "moves: d5"), "ko",
                   "d5");
    assert_problem(go, ask(go, "position: " KO_TAKEN " ko=d5", "turn: black"), "ko", "d5");
    assert_problem(go, ask(go, "position: " KO_TAKEN " ko=a1"), "ko", "a1");
    assert_problem(go, ask(go, "position: " KO_TAKEN " ko=d5 passes=1"), "ko", "d5");
    /* To take back two stones for one is no ko. */
    assert_verdict(
        ask(go, "position: X:a2,c1 O:a1,b2,c2,d1", "turn: black", "moves: b1xa1 a1xb1xc1"),
        VERDICT_PLAUSIBLE);
}

static void a_proof_tells_the_state_that_a_position_leaves_out(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) go = table_open("go", "size: 9");
    const char *proof = "proof: c5 d5 d6 e6 d4 e4 pass f5 e5";
    assert_string_equal(list_form(go, ask(go, "position: " KO_TAKEN, proof)->position),
                        KO_TAKEN " ko=d5");
    assert_problem(go, ask(go, "position: " KO_TAKEN, proof, "moves: d5"), "ko", "d5");
    /* White cannot play in either eye, and the proof leaves that pass out. */
    g_autoptr(Table) small = table_open("go", "size: 3");
    assert_verdict(ask(small, "position: X:a2,a3,b1,b2,b3,c1,c2", "turn: black",
                       "proof: a2 pass a3 pass b1 pass b2 pass b3 pass c1 pass c2"),
                   VERDICT_PROVED);
}

static void two_passes_end_play_and_nobody_is_said_to_win(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) go = table_open("go", "size: 9");
    assert_problem(go, ask(go, "moves: pass e5 pass", "claim: over"), "claim", NULL);
    assert_problem(go, ask(go, "moves: e5", "claim: win black"), "claim", NULL);
    assert_int_equal(ask(go, "moves: e5 pass pass d4")->over, ANSWER_NO);
    assert_int_equal(ask(go, "moves: e5 pass pass", "claim: over")->claim_holds, ANSWER_YES);
    for (const char *const *claim = WORDS("claim: win black", "claim: win white", "claim: draw");
         *claim; claim++) {
        const Finding *finding = ask(go, "moves: e5 pass pass", *claim);
        assert_verdict(finding, VERDICT_PROVED);
        assert_int_equal(finding->claim_holds, ANSWER_UNKNOWN);
        assert_int_equal(finding->outcome.winner, NO_SIDE);
    }
    assert_problem(go, ask(go, "position: X:e5 passes=0", "turn: black"), "last-move", NULL);
}

static void fill_board(Position *position, int number) {
    for (Cell cell = 0; cell < position->cell_count; cell++, number /= 3)
        position->cells[cell] = number % 3;
}

/* Sequence A094777 of the On-Line Encyclopedia of Integer Sequences. */
static void legal_positions_are_as_many_as_published(void **state G_GNUC_UNUSED) {
    static const struct {
        const char *size;
        int boards, legal;
    } cases[] = {{"size: 1", 3, 1}, {"size: 2", 81, 57}, {"size: 3", 19683, 12675}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) go = table_open("go", cases[i].size);
        g_autoptr(Position) position = position_new(go->game->board);
        int verdicts[VERDICT_PROVED + 1] = {0};
        for (int number = 0; number < cases[i].boards; number++) {
            fill_board(position, number);
            g_autoptr(Finding) finding = verdict_find(
                go->game, &(Question){.position = position, .turn = NO_SIDE, .prove = true});
            verdicts[finding->verdict]++;
        }
        assert_int_equal(verdicts[VERDICT_PROVED], cases[i].legal);
        assert_int_equal(verdicts[VERDICT_PLAUSIBLE], 0);
    }
}

enum { CELLS = 6, BOARDS = 729, STATES = 2 * 3 * (CELLS + 1) };

static int code_of(const Position *position) {
    int number = 0;
    for (Cell cell = CELLS - 1; cell >= 0; cell--)
        number = 3 * number + (int)position->cells[cell];
    return number * STATES + position->turn + 2 * position->state[1] + 6 * position->state[0];
}

static void decode(Position *position, int code) {
    fill_board(position, code / STATES);
    position->turn = code % 2;
    position->state[1] = code / 2 % 3;
    position->state[0] = code % STATES / 6;
}

static void every_turn_ko_and_pass_is_judged_as_play_finds_it(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) go = table_open("go", "size: 3x2", "first: white");
    g_autofree bool *reached = g_new0(bool, (size_t)BOARDS *STATES);
    g_autoptr(GArray) queue = cells_new();
    g_autoptr(Position) position = position_copy(go->game->start);
    g_auto(MoveList) legal = {0};
    cells_add(queue, code_of(position));
    reached[code_of(position)] = true;
    for (guint at = 0; at < queue->len; at++) {
        decode(position, cells_at(queue, at));
        /* Play may resume after it has ended. */
        moves_truncate(&legal, 0);
        family_generate(go->game, position, &legal);
        for (int i = 0; i < legal.count; i++) {
            decode(position, cells_at(queue, at));
            family_play(go->game, position, moves_at(&legal, i));
            if (!reached[code_of(position)])
                cells_add(queue, code_of(position));
            reached[code_of(position)] = true;
        }
    }
    int kos = 0;
    for (int code = 0; code < BOARDS * STATES; code++) {
        decode(position, code);
        g_autoptr(Finding) finding = verdict_find(
            go->game, &(Question){.position = position, .turn = code % 2, .prove = true});
        assert_verdict(finding, reached[code] ? VERDICT_PROVED : VERDICT_ILLEGAL);
        kos += reached[code] && position->state[0] > 0;
    }
    assert_true(kos > 0);
}

static void any_size_has_a_finished_game(void **state G_GNUC_UNUSED) {
    for (const char *const *size = WORDS("1", "2", "3", "5x2", "9", "13", "40"); *size; size++) {
        g_autofree char *option = g_strconcat("size: ", *size, NULL);
        g_autoptr(Table) go = table_open("go", option);
        const Finding *finding = ask(go, "find: yes", "claim: over");
        assert_verdict(finding, VERDICT_PROVED);
        assert_string_equal(finding->outcome.ending, "two-passes");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_group_goes_with_its_last_liberty),
        cmocka_unit_test(suicide_is_forbidden_unless_it_captures),
        cmocka_unit_test(a_ko_waits_for_one_turn),
        cmocka_unit_test(a_proof_tells_the_state_that_a_position_leaves_out),
        cmocka_unit_test(two_passes_end_play_and_nobody_is_said_to_win),
        cmocka_unit_test(legal_positions_are_as_many_as_published),
        cmocka_unit_test(every_turn_ko_and_pass_is_judged_as_play_finds_it),
        cmocka_unit_test(any_size_has_a_finished_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
