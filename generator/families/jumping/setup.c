/* Games in which one side chooses where its pieces start. A set-up is written as its cells. */
#include "families/jumping/jumping.h"
#include "families/shared/refuse.h"

int jumping_chooser(const Jumping *rules) {
    return rules->sides[0].sets_up ? 0 : rules->sides[1].sets_up ? 1 : NO_SIDE;
}

static void add_setup(const int16_t *cells, int count, MoveList *moves) {
    MoveToken tokens[2 * JUMPING_MOST_PIECES];
    int length = 0;
    for (int i = 0; i < count; i++) {
        tokens[length++] = move_token(MOVE_AT, cells[i]);
        tokens[length++] = move_token(MOVE_THEN, 0);
    }
    moves_add(moves, (Move){tokens, length - 1});
}

static void choose_rest(const SideRules *own, int16_t *chosen, int count, int next,
                        MoveList *moves) {
    if (count == own->count) {
        add_setup(chosen, count, moves);
        return;
    }
    for (int i = next; i + own->count - count <= own->start_cells.count; i++) {
        chosen[count] = own->start_cells.cells[i];
        choose_rest(own, chosen, count + 1, i + 1, moves);
    }
}

/* The usual one is listed too, since a record may spell it out. */
void jumping_generate_setups(const Game *game, MoveList *moves) {
    const Jumping *rules = game->rules;
    int16_t chosen[JUMPING_MOST_PIECES] = {0};
    if (jumping_chooser(rules) != NO_SIDE)
        choose_rest(&rules->sides[jumping_chooser(rules)], chosen, 0, 0, moves);
}

Setup jumping_find_setup(const Game *game, const Position *position, MoveList *moves) {
    const Jumping *rules = game->rules;
    int side = jumping_chooser(rules);
    if (side == NO_SIDE || position->turn != game->first)
        return SETUP_NONE;
    CellList lists[2];
    jumping_list_pieces(rules, position, lists);
    for (int each = 0; each < 2; each++) {
        const SideRules *own = &rules->sides[each];
        int on_start_cells = 0;
        for (int i = 0; i < own->start_cells.count; i++)
            on_start_cells += position->cells[own->start_cells.cells[i]] == own->piece;
        if (on_start_cells != own->count || lists[each].count != own->count)
            return SETUP_NONE;
    }
    add_setup(lists[side].cells, lists[side].count, moves);
    return SETUP_COMPLETE;
}

bool jumping_explain_setup(const MoveAttempt *attempt) {
    const Game *game = attempt->game;
    const Jumping *rules = game->rules;
    const SideRules *own = &rules->sides[jumping_chooser(rules)];
    g_autoptr(GArray) start_cells = jumping_cells_of(&own->start_cells);
    g_autoptr(GArray) distinct = g_array_copy(attempt->cells);
    g_autoptr(GArray) astray = cells_new();
    cells_sort(distinct);
    for (guint i = 0; i < distinct->len; i++) {
        if (!cells_search(start_cells, cells_at(distinct, i)))
            cells_add(astray, cells_at(distinct, i));
    }
    g_autofree char *piece = game_name_piece(game, own->piece, 1);
    g_autofree char *names = cells_describe(game->board, astray);
    bool opening = position_fits(attempt->position, game->start);
    if (opening && astray->len > 0)
        return problems_add(attempt->problems, "set-up", astray, "no %s may start on %s", piece,
                            names);
    if (opening && ((int)distinct->len != own->count || distinct->len != attempt->cells->len))
        return refuse(attempt, "set-up", "a set-up names %d %s", own->count,
                      own->count == 1 ? "cell" : "different cells, joined by ';'");
    return refuse(attempt, "set-up",
                  "the set-up is chosen once, before the first move; a move is written FROM-TO");
}
