/* What must hold of every game and variant, on seeded random games. $ROUNDS plays more of them. */
#include "support/every_game.h"

enum {
    POSITIONS_A_ROUND = 30000,
    MOST_PLIES = 300
}; /* the first is divided by the board's cells */

static void assert_not_illegal(Table *table, const char *label, const Position *reached,
                               bool told) {
    const Game *game = table->game;
    g_autoptr(Position) position = position_copy(reached);
    for (int i = 0; i < POSITION_STATES && !told; i++)
        position->state[i] = UNKNOWN;
    Outcome outcome = family_outcome(game, reached);
    Question question = {.position = position, .turn = told ? reached->turn : NO_SIDE};
    question.claim.ongoing = told && !outcome.over;
    if (told && outcome.winner != NO_SIDE)
        question.claim.win[outcome.winner].claimed = true;
    g_autoptr(Finding) finding = verdict_find(game, &question);
    if (finding->verdict == VERDICT_ILLEGAL)
        fail_msg("%s --position '%s' --turn %s: %s", label, list_form(table, reached),
                 game->sides[reached->turn], ((Problem *)finding->problems->pdata[0])->message);
    bool misjudged = finding->over != ANSWER_UNKNOWN && (finding->over != answer_of(outcome.over) ||
                                                         finding->outcome.winner != outcome.winner);
    if (misjudged && finding->verdict != VERDICT_PROVED)
        fail_msg("%s --position '%s': the outcome is misjudged", label, list_form(table, reached));
}

static bool is_wanted(const Position *position, void *wanted) {
    return position_fits(position, wanted);
}

static void assert_moves_agree(const Game *game, const Position *position) {
    g_auto(MoveList) all = {0};
    g_auto(MoveList) by_cell = {0};
    game->family->playing.generate(game, position, &all);
    assert_true(all.count > 0);
    for (Cell cell = 0; cell < position->cell_count && game->family->playing.generate_from; cell++)
        game->family->playing.generate_from(game, position, cell, &by_cell);
    if (game->family->playing.generate_from && !move_is_pass(moves_at(&all, 0)))
        assert_int_equal(by_cell.count, all.count);
}

static void play_games(Table *table, const char *label) {
    const Game *game = table->game;
    g_autoptr(GRand) chance = g_rand_new_with_seed(g_str_hash(label));
    gint64 rounds = g_getenv("ROUNDS") ? g_ascii_strtoll(g_getenv("ROUNDS"), NULL, 10) : 1;
    for (gint64 left = rounds * POSITIONS_A_ROUND / game->board->cell_count; left > 0;) {
        g_autoptr(Position) position = position_copy(game->start);
        g_autoptr(Position) before = position_copy(position);
        random_set_up(game, position, chance);
        for (int ply = 0; ply < MOST_PLIES && left > 0; ply++, left--) {
            assert_not_illegal(table, label, position, true);
            assert_not_illegal(table, label, position, false);
            position_assign(before, position);
            if (!random_move(game, position, chance))
                break;
            assert_moves_agree(game, before);
            g_auto(MoveList) setup = {0};
            bool needs_past = game->family->backward.each_predecessor &&
                              search_setup(game, position, &setup) == SETUP_NONE;
            if (needs_past &&
                !game->family->backward.each_predecessor(game, position, is_wanted, before))
                fail_msg("%s: '%s' is not among the predecessors of '%s'", label,
                         list_form(table, before), list_form(table, position));
        }
    }
}

static void no_position_that_is_reached_is_called_illegal(G_GNUC_UNUSED void **state) {
    each_game_and_variant(play_games);
}

static void offer_false_proof(Table *table, const char *label) {
    const Game *game = table->game;
    g_autoptr(GRand) chance = g_rand_new_with_seed(g_str_hash(label));
    g_autoptr(Position) position = position_copy(game->start);
    for (int ply = 0; ply < 3; ply++)
        random_move(game, position, chance);
    g_auto(MoveList) proof = {0};
    family_legal_moves(game, game->start, &proof);
    moves_truncate(&proof, 1);
    Question question = {.position = position, .turn = NO_SIDE, .proof = &proof};
    g_autoptr(Finding) finding = verdict_find(game, &question);
    assert_problem(table, finding, "proof", NULL);
    assert_int_equal(finding->over, ANSWER_UNKNOWN);
}

static void a_false_proof_tells_neither_turn_nor_outcome(G_GNUC_UNUSED void **state) {
    each_game_and_variant(offer_false_proof);
}

static void agons_rules_are_sound_on_other_boards(G_GNUC_UNUSED void **state) {
    static const struct {
        const char *board;
        int guards;
    } cases[] = {
        {"shape: square, size: 9", 4},
        {"shape: points, size: 11, diagonals: all", 8},
        {"shape: triangle, size: 13", 6},
        {"shape: star, size: 4", 6},
        {"shape: hexagon, size: 6, orientation: flat, cut: 'corners mirror(centre>n3)'", 6},

    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        int guards = cases[i].guards;
        g_autoptr(GString) text = g_string_new("");
        g_string_printf(
            text,
            "format: 1\nname: A\nboard: {%s, regions: {throne: centre}}\nsides: [white, black]\n"
            "pieces: {W: {side: white, count: 1}, w: {side: white, count: %d}, B: {side: black, "
            "count: 1}, b: {side: black, count: %d}}\n"
            "rules: {family: agon}\nstart: ",
            cases[i].board, guards, guards);
        for (int n = 0; n < 2 * guards + 2; n++)
            g_string_append_printf(text, "%c:rim@%d/%d ",
                                   n <= guards ? "wW"[n == 0] : "bB"[n == guards + 1], n,
                                   2 * guards + 2);
        g_autoptr(Table) table = table_open(text->str);
        play_games(table, cases[i].board);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agons_rules_are_sound_on_other_boards),
        cmocka_unit_test(a_false_proof_tells_neither_turn_nor_outcome),
        cmocka_unit_test(no_position_that_is_reached_is_called_illegal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
