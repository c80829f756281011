/* Placing a stone, capturing and passing. */
#include "families/go/go.h"
#include "families/shared/refuse.h"
#include "families/shared/stones.h"

static bool may_play(const Game *game, Groups *groups, Cell point) {
    const Go *go = game->rules;
    const Position *position = groups->position;
    return !position->cells[point] && position->state[GO_KO] != point + 1 &&
           !go_is_suicide(groups, point, go->piece[position->turn]);
}

void go_generate(const Game *game, const Position *position, MoveList *moves) {
    g_auto(Groups) groups = go_groups_begin(game, position);
    for (Cell point = 0; point < position->cell_count; point++) {
        if (may_play(game, &groups, point))
            moves_add_placement(moves, point);
    }
    moves_add_pass(moves);
}

void go_generate_written(const Game *game, const Position *position, Move written,
                         MoveList *moves) {
    g_auto(Groups) groups = go_groups_begin(game, position);
    Cell point = stones_placed_on(written);
    if (move_is_pass(written))
        moves_add_pass(moves);
    else if (point != NO_CELL && may_play(game, &groups, point))
        moves_add_placement(moves, point);
}

/* The enemy stones next to this one whose groups have no liberty, with the rest of those groups. */
static GArray *find_captives(const Game *game, const Position *position, Cell stone) {
    g_auto(Groups) groups = go_groups_begin(game, position);
    GArray *captives = cells_new();
    for (int way = 0; way < game->board->direction_count; way++) {
        Cell next = board_step(game->board, stone, way);
        if (next != NO_CELL && position->cells[next] &&
            position->cells[next] != position->cells[stone])
            go_liberties(&groups, next);
    }
    for (guint i = 0; i < groups.stones->len; i++) {
        if (go_liberties(&groups, cells_at(groups.stones, i)) == 0)
            cells_add(captives, cells_at(groups.stones, i));
    }
    return captives;
}

void go_play(const Game *game, Position *position, Move move) {
    const Go *go = game->rules;
    Piece own = go->piece[position->turn];
    position->turn = 1 - position->turn;
    position->state[GO_KO] = 0;
    position->state[GO_PASSES] =
        move_is_pass(move) ? MIN(position->state[GO_PASSES] + 1, GO_LAST_PASS) : 0;
    if (move_is_pass(move))
        return;
    Cell stone = move_cell_at(move, 0);
    position->cells[stone] = own;
    g_autoptr(GArray) captives = find_captives(game, position, stone);
    for (guint i = 0; i < captives->len; i++)
        position->cells[cells_at(captives, i)] = NO_PIECE;
    if (captives->len != 1)
        return;
    g_auto(Groups) groups = go_groups_begin(game, position);
    if (go_ko_stone(&groups, cells_at(captives, 0), own) == stone)
        position->state[GO_KO] = cells_at(captives, 0) + 1;
}

Outcome go_outcome(const Game *game G_GNUC_UNUSED, const Position *position) {
    bool over = position->state[GO_PASSES] == GO_LAST_PASS;
    return (Outcome){over, NO_SIDE, .ending = over ? "two-passes" : NULL, .unscored = over};
}

bool go_explain(const MoveAttempt *attempt) {
    if (refuse_unless_placement(attempt))
        return true;
    Cell point = move_cell_at(attempt->move, 0);
    const char *name = cell_name(attempt, point);
    if (attempt->position->state[GO_KO] == point + 1)
        return refuse(attempt, "ko",
                      "the ko on %s has just been taken, so %s must first play elsewhere", name,
                      attempt->game->words[attempt->position->turn].name);
    return refuse(attempt, "suicide",
                  "a stone on %s would capture nothing, and leave its group no liberty", name);
}
