#include "game/family.h"

extern const Family family_agon, family_blocking, family_jumping, family_ra, family_enclosure,
    family_racing, family_camelot, family_reversi, family_morris, family_hex, family_go,
    family_abalone, family_quarto, family_gyges, family_tor, family_gadis, family_quits;

static const Family *const families[] = {
    &family_agon,   &family_blocking, &family_jumping, &family_ra,     &family_enclosure,
    &family_racing, &family_camelot,  &family_reversi, &family_morris, &family_hex,
    &family_go,     &family_abalone,  &family_quarto,  &family_gyges,  &family_tor,
    &family_gadis,  &family_quits};

const Family *family_find(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(families); i++) {
        if (g_ascii_strcasecmp(name, families[i]->name) == 0)
            return families[i];
    }
    return NULL;
}

const char **family_names(void) {
    const char **names = g_new0(const char *, G_N_ELEMENTS(families) + 1);
    for (size_t i = 0; i < G_N_ELEMENTS(families); i++)
        names[i] = families[i]->name;
    return names;
}

void family_legal_moves(const Game *game, const Position *position, MoveList *moves) {
    moves_truncate(moves, 0);
    if (!game->family->outcome(game, position).over)
        game->family->generate(game, position, moves);
}

GPtrArray *family_list_hands(const Game *game, const Position *position) {
    GPtrArray *readings = g_ptr_array_new_with_free_func(g_free);
    if (game->family && game->family->list_hands && position->hand[0] == UNKNOWN)
        game->family->list_hands(game, position, readings);
    if (readings->len == 0)
        g_ptr_array_add(readings, position_copy(position));
    return readings;
}

char *family_object_to_two_colours(const Game *game) {
    bool fits = game->side_count == 2 && game->piece_count == 2 &&
                game->pieces[0].side != NO_SIDE && game->pieces[1].side == 1 - game->pieces[0].side;
    return fits ? NULL : g_strdup("these rules need two sides, with one kind of piece each");
}

GArray *family_captures(const Game *game, const Position *before, Move move) {
    g_autoptr(Position) after = position_copy(before);
    game->family->play(game, after, move);
    if (game->family->captures)
        return game->family->captures(game, before, after, move);
    GArray *taken = cells_new();
    bool sets_up = after->turn == before->turn;
    for (Cell cell = 0; cell < before->cell_count && !sets_up; cell++) {
        if (before->cells[cell] && before->cells[cell] != after->cells[cell] &&
            game_piece(game, stack_top(before->cells[cell]))->side != before->turn)
            cells_add(taken, cell);
    }
    return taken;
}

void family_add_blockade(const Game *game, const Position *position, GArray *cells) {
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        Piece piece = stack_top(position->cells[cell]);
        if (!piece || game_piece(game, piece)->side != position->turn)
            continue;
        cells_add(cells, cell);
        for (int direction = 0; direction < game->board->direction_count; direction++) {
            Cell next = board_step(game->board, cell, direction);
            if (next != NO_CELL && position->cells[next])
                cells_add(cells, next);
        }
    }
}
