/* What can be seen to be wrong with a position without searching. */
#include "families/quits/quits.h"
#include "families/shared/checks.h"
#include "families/shared/sides.h"

static bool find_last_slide(const Board *board, int value, Slide *slide) {
    return quits_find_slide(board, state_step_cell(board, value), state_step_way(board, value),
                            slide);
}

/* A slide leaves its tail empty, and a marble of the slider's in the line unless that went home. */
bool quits_word_may_be(const Game *game, const Position *position, G_GNUC_UNUSED int word,
                       int value) {
    const Quits *rules = game->rules;
    Slide slide;
    if (value == 0)
        return true;
    if (!find_last_slide(game->board, value, &slide) || position->cells[slide.tail])
        return false;
    for (int side = 0; side < game->side_count; side++) {
        if (position->turn != NO_SIDE && side != sides_previous(game, position))
            continue;
        if (quits_line_holds(game->board, position, slide, rules->marble[side]) ||
            (slide.head == rules->goal[side] && quits_count_home(rules, position, side) > 0))
            return true;
    }
    return false;
}

static void check_last_slide(const Game *game, const Position *position, GPtrArray *problems) {
    int value = position->state[QUITS_SLID];
    if (value <= 0)
        return;
    Cell tail = state_step_cell(game->board, value);
    const char *name = board_cell_name(game->board, tail);
    Slide slide;
    if (!find_last_slide(game->board, value, &slide))
        problems_add_at(
            problems, "last-slide", tail,
            "'slid' gives the first step of a whole rank or file, and this one does not "
            "begin on %s",
            name);
    else if (position->cells[slide.tail])
        problems_add_at(problems, "last-slide", tail,
                        "a slide from %s would have left that tile empty", name);
}

/* Returns whether the side has won. */
static bool check_side(const Game *game, const Position *position, bool fragment, int side,
                       GPtrArray *problems) {
    const Quits *rules = game->rules;
    Piece marble = rules->marble[side];
    Cell goal = rules->goal[side];
    g_autofree char *name = game_name_piece(game, marble, 1);
    if (position->hand[side] > 0)
        problems_add_kind(problems, PROBLEM_PIECE_COUNT, NULL, "no %s is ever in hand in this game",
                          name);
    bool won = checks_number_gone(game, position, fragment, marble, rules->at_start[side],
                                  rules->to_win, problems);
    if (position->cells[goal] == marble)
        problems_add_at(problems, "goal", goal, "a %s leaves the board as soon as it reaches %s",
                        name, board_cell_name(game->board, goal));
    return won;
}

void quits_check_board(const Game *game, const Position *position, bool fragment,
                       GPtrArray *problems) {
    int winners = 0;
    for (int side = 0; side < game->side_count; side++)
        winners += check_side(game, position, fragment, side, problems);
    if (winners > 1)
        problems_add(problems, "both-won", NULL,
                     "%d sides have brought enough pieces home, but the game ended when the first "
                     "did",
                     winners);
    check_last_slide(game, position, problems);
}

/* Anyone's slide may bring a marble home, so a win does not tell who moved last. */
void quits_check_past(const Game *game, const Position *position, GPtrArray *problems) {
    const Quits *rules = game->rules;
    int value = position->state[QUITS_SLID];
    int winner = quits_outcome(game, position).winner;
    if (winner != NO_SIDE && position->cells[rules->goal[winner]])
        problems_add_at(problems, "play-after-end", rules->goal[winner],
                        "the game ended when %s last piece left by %s, so nothing can stand there",
                        game->words[winner].owning,
                        board_cell_name(game->board, rules->goal[winner]));
    else if (!quits_word_may_be(game, position, QUITS_SLID, value))
        problems_add_at(problems, "last-slide", state_step_cell(game->board, value),
                        "it cannot be %s turn: the line that slid holds none of %s pieces",
                        game->words[position->turn].owning,
                        game->words[sides_previous(game, position)].owning)
            ->subject = ABOUT_TURN;
}
