/* The moves played to a position and the legal moves from it, each with the cells to click. */
#include "studio/views.h"

/* Past this the page says that there are more, which can still be typed. */
enum { MOST_MOVES = 20000, MOST_SETUPS = 500 };

/* The cells are those that its notation names, in order; one named twice running counts once. */
static void add_move(cJSON *array, const Game *game, Move move, int side) {
    g_autofree char *text = move_write(game, move);
    cJSON *entry = json_add_object(array);
    json_add_text(entry, "text", text);
    json_add_text(entry, "side", game->sides[side]);
    cJSON *cells = cJSON_AddArrayToObject(entry, "cells");
    Cell last = NO_CELL;
    const char *piece = NULL;
    for (int i = 0; i < move.length; i++) {
        MoveToken token = move.tokens[i];
        if (token.implied)
            continue;
        if (token.verb == MOVE_PIECE)
            piece = game_piece(game, (Piece)token.value)->code;
        if (token.verb == MOVE_THROUGH && cJSON_GetArraySize(cells) == 1)
            cJSON_AddTrueToObject(entry, "group");
        if (token.verb <= MOVE_TAKES && move_cell_at(move, i) != last) {
            last = move_cell_at(move, i);
            cJSON_AddItemToArray(cells, cJSON_CreateString(board_cell_name(game->board, last)));
        }
    }
    if (piece)
        json_add_text(entry, "piece", piece);
}

/* Returns whether it has listed them all. */
static bool add_legal(cJSON *array, const Game *game, const Position *position) {
    g_auto(MoveList) legal = {0};
    family_legal_moves(game, position, &legal);
    for (int i = 0; i < MIN(legal.count, MOST_MOVES); i++)
        add_move(array, game, moves_at(&legal, i), position->turn);
    return legal.count <= MOST_MOVES && !legal.cut_short;
}

/* If the turn is unknown, lists the moves of each side whose turn it could legally be. */
static bool add_legal_for_any(cJSON *array, const Game *game, const Finding *finding) {
    bool all = true;
    for (int side = 0; side < game->side_count; side++) {
        g_autoptr(Finding) reading =
            verdict_find(game, &(Question){.turn = side, .before = finding});
        if (reading->verdict != VERDICT_ILLEGAL)
            all &= add_legal(array, game, reading->position);
    }
    return all;
}

static void add_setups(cJSON *array, const Checked *checked) {
    const Game *game = checked->edition->game;
    if (!game->family->setup.generate || checked->finding->played.count > 0 ||
        checked->asked->position)
        return;
    g_auto(MoveList) setups = {0};
    game->family->setup.generate(game, &setups);
    json_append_moves(array, game, &setups, 0, MIN(setups.count, MOST_SETUPS));
}

void view_add_moves(cJSON *object, const Checked *checked) {
    const Game *game = checked->edition->game;
    const Finding *finding = checked->finding;
    cJSON *score = cJSON_AddArrayToObject(object, "score");
    json_append_moves(score, game, &finding->played, finding->first_move, finding->played.count);
    cJSON_AddNumberToObject(object, "played", cJSON_GetArraySize(score));
    json_append_moves(score, game, &checked->rest, 0, checked->rest.count);

    cJSON *moves = cJSON_AddArrayToObject(object, "moves");
    bool all = true;
    if (family_has_moves(game) && finding_can_continue(finding))
        all = finding->position->turn == NO_SIDE ? add_legal_for_any(moves, game, finding)
                                                 : add_legal(moves, game, finding->position);
    cJSON_AddBoolToObject(object, "more_moves", !all);
    add_setups(cJSON_AddArrayToObject(object, "setups"), checked);
}
