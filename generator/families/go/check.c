/* Which positions can arise. Either side may pass, so any board on which every group has a liberty
 * can; what is left to ask is whether its ko and its passes fit the turn. */
#include "families/go/go.h"
#include "families/shared/checks.h"

/* The side that can just have taken a ko on this point, or NO_SIDE. */
static int find_ko_taker(const Game *game, const Position *position, Cell point) {
    const Go *go = game->rules;
    Stack around = NO_PIECE;
    for (int way = 0; way < game->board->direction_count; way++) {
        Cell next = board_step(game->board, point, way);
        if (next != NO_CELL && !(around = position->cells[next]))
            return NO_SIDE;
    }
    if (position->cells[point] || (around != go->piece[0] && around != go->piece[1]))
        return NO_SIDE;
    g_auto(Groups) groups = go_groups_begin(game, position);
    return go_ko_stone(&groups, point, (Piece)around) == NO_CELL ? NO_SIDE : around == go->piece[1];
}

/* A ko only forbids a move, and the same board can arise without it. So none is ever tried, which
 * on a large board saves judging thousands of readings. */
bool go_word_may_be(const Game *game G_GNUC_UNUSED, const Position *position, int word, int value) {
    return value == 0 || (word == GO_PASSES && position->state[GO_KO] <= 0);
}

static void check_ko(const Game *game, const Position *position, GPtrArray *problems) {
    Cell point = position->state[GO_KO] - 1;
    const char *name = board_cell_name(game->board, point);
    if (position->state[GO_PASSES] > 0)
        problems_add_at(problems, "ko", point, "a pass has lifted any ko on %s", name);
    else if (find_ko_taker(game, position, point) == NO_SIDE)
        problems_add_at(problems, "ko", point,
                        "%s is no ko: a stone there would not capture just one stone that "
                        "could capture it back",
                        name);
}

void go_check_board(const Game *game, const Position *position, bool fragment G_GNUC_UNUSED,
                    GPtrArray *problems) {
    checks_none_in_hand(game, position, problems);
    g_auto(Groups) groups = go_groups_begin(game, position);
    g_autoptr(GArray) without_liberty = cells_new();
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (position->cells[cell] && go_liberties(&groups, cell) == 0)
            cells_add(without_liberty, cell);
    }
    checks_report_cells(game, problems, "no-liberty", without_liberty,
                        "a group without a liberty is captured, but there is none for");
    if (without_liberty->len == 0 && position->state[GO_KO] > 0)
        check_ko(game, position, problems);
}

void go_check_past(const Game *game, const Position *position, GPtrArray *problems) {
    const Go *go = game->rules;
    const char *owning = game->words[position->turn].owning;
    int passes = position->state[GO_PASSES];
    /* After the last pass there may have been more, so it can be either side's turn. */
    if (passes == GO_LAST_PASS)
        return;
    int placer = (position->turn + passes + 1) % 2;
    g_autoptr(GArray) stones = position_find(position, go->piece[placer]);
    bool empty = position_is_empty(position);
    Cell ko = position->state[GO_KO] - 1;
    if (ko >= 0 && find_ko_taker(game, position, ko) != placer)
        problems_add_at(problems, "ko", ko, "it cannot be %s turn just after taking the ko", owning)
            ->subject = ABOUT_TURN;
    else if (stones->len == 0 && !(empty && placer != game->first))
        problems_add(problems, "last-move", NULL,
                     "it cannot be %s turn with passes=%d: the last stone played would be %s, but "
                     "there is none",
                     owning, passes, game->words[placer].owning)
            ->subject = ABOUT_TURN;
}
