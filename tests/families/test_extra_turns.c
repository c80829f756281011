/* Nothing outside the families assumes that sides alternate, or that all games of a family are
 * alike. The family here is a row of nine counters. A move takes the leftmost one or two counters,
 * and whoever takes the last wins; but taking as far as an `again` cell gives another turn. */
#include "search/solve.h"
#include "search/solve_methods.h"
#include "support/soundness.h"

enum { ROW = 9, NO_WIN = 99 };
enum { AGAIN, COUNTED };

typedef struct {
    unsigned again; /* a bit for each cell */
    bool counted;   /* a state word holds the size of the last move */
} Rules;

static char *prepare(Game *game, const RuleValue *values) {
    Rules *rules = game->rules = game_alloc(game, sizeof(Rules));
    *rules = (Rules){values[AGAIN].number[0], values[COUNTED].number[0]};
    return NULL;
}

static void adjust(const Game *game, Family *own) {
    if (((const Rules *)game->rules)->counted)
        own->state.words[0] = (StateWord){"took", .kind = STATE_NUMBER, .most = 2};
}

/* A move names the last counter that it takes. */
static void generate(G_GNUC_UNUSED const Game *game, const Position *position, MoveList *moves) {
    Cell first = position_next_occupied(position, 0);
    for (Cell last = first; last < MIN(first + 2, ROW); last++)
        moves_add_placement(moves, last);
}

static void play(const Game *game, Position *position, Move move) {
    const Rules *rules = game->rules;
    Cell last = move_cell_at(move, 0);
    if (rules->counted)
        position->state[0] = last + 1 - position_next_occupied(position, 0);
    for (Cell cell = 0; cell <= last; cell++)
        position->cells[cell] = NO_PIECE;
    if (!(rules->again >> last & 1))
        position->turn = 1 - position->turn;
}

static Outcome outcome(G_GNUC_UNUSED const Game *game, const Position *position) {
    return position->cells[ROW - 1] ? outcome_ongoing() : outcome_over(1 - position->turn, "last");
}

static bool explain(const MoveAttempt *attempt) {
    return problems_add(attempt->problems, "take", NULL, "take one counter or two");
}

static bool each_predecessor(const Undo *undo) {
    const Rules *rules = undo->game->rules;
    const Position *position = undo->after;
    Position *before = undo->before;
    Cell last = position_next_occupied(position, 0) - 1;
    for (Cell first = last; first >= MAX(0, last - 1); first--) {
        before->cells[first] = 1;
        before->turn = rules->again >> last & 1 ? position->turn : 1 - position->turn;
        if (undo_visit(undo))
            return true;
    }
    return false;
}

static const Family row_family = {
    .name = "row",
    .prepare = prepare,
    .adjust = adjust,
    .playing = {generate, play, outcome, .explain = explain},
    .backward.each_predecessor = each_predecessor,
};

static Table *open_row(int again, bool counted) {
    Table *table = table_open("format: 1\nname: Row\nboard: {shape: square, size: 9x1}\n"
                              "sides: [white, black]\npieces: {O: {count: 9}}\nstart: O:all\n");
    RuleValue values[] = {[AGAIN].number = {again}, [COUNTED].number = {counted}};
    assert_null(family_apply(table->edition->game, &row_family, values));
    return table;
}

/* The fewest moves of its own in which `side` is sure to win, with `taken` counters gone. */
static int moves_to_win(int again, int taken, int turn, int side) {
    if (taken == ROW)
        return turn == side ? NO_WIN : 0;
    int best = turn == side ? NO_WIN : 0;
    for (int last = taken; last < MIN(taken + 2, ROW); last++) {
        int rest = moves_to_win(again, last + 1, again >> last & 1 ? turn : 1 - turn, side);
        best = turn == side ? MIN(best, rest + 1) : MAX(best, rest);
    }
    return best;
}

static void a_forced_win_counts_the_winners_own_moves(G_GNUC_UNUSED void **state) {
    Budget budget = budget_from_now((Allowance){600, 0});
    for (int again = 0; again < 1 << (ROW - 1); again++) {
        g_autoptr(Table) table = open_row(again, false);
        const Game *game = table->game;
        for (int side = 0; side < 2; side++) {
            int truth = moves_to_win(again, 0, 0, side);
            g_auto(MoveList) first = {0};
            int fewest = NO_WIN;
            solve_forced_win(game, game->start, side, ROW, budget, &fewest, &first);
            assert_int_equal(fewest, truth);
            Tablebase *whole = tablebase_new(game, game->start, side, budget, &(bool){false});
            assert_int_equal(MIN(tablebase_distance(whole, game->start, side), NO_WIN), truth);
            tablebase_free(whole);
        }
    }
}

/* With another turn after every move, White takes 2, 2, 2, 2 and 1 in some order. */
static void a_claim_is_judged_in_those_moves(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = open_row(0xFF, false);
    assert_int_equal(ask(table, "claim: win white in 5")->claim_holds, ANSWER_YES);
    assert_problem(table, ask(table, "claim: win white in 4"), "claim", NULL);
    assert_problem(table, ask(table, "claim: win white in 6"), "claim", NULL);
    assert_int_equal(ask(table, "moves: b1 d1")->position->turn, 0);
}

static void verdicts_follow_the_turn(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = open_row(0x2D, false);
    assert_true(assert_sound_throughout(table) > 0);
    assert_verdict(ask(table, "position: O:all!a1", "turn: white"), VERDICT_PLAUSIBLE);
    assert_problem(table, ask(table, "position: O:all!a1", "turn: black"), "last-move", NULL);
}

static void state_words_may_differ_from_game_to_game(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) counted = open_row(0, true);
    g_autoptr(Table) plain = open_row(0, false);
    assert_string_equal(list_form(counted, ask(counted, "moves: b1 d1 f1 h1")->position),
                        "O:i1 took=2");
    assert_string_equal(list_form(plain, ask(plain, "moves: b1 d1 f1 h1")->position), "O:i1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_forced_win_counts_the_winners_own_moves),
        cmocka_unit_test(a_claim_is_judged_in_those_moves),
        cmocka_unit_test(verdicts_follow_the_turn),
        cmocka_unit_test(state_words_may_differ_from_game_to_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
