/* Listing and playing moves. */
#include "families/enclosure/enclosure.h"
#include "game/group.h"

Cell enclosure_find(const Position *position, Piece piece) {
    for (Cell cell = 0; piece && cell < position->cell_count; cell++) {
        if (position->cells[cell] == piece)
            return cell;
    }
    return NO_CELL;
}

void enclosure_count(const Position *position, int counts[ENCLOSURE_MOST_KINDS + 1]) {
    for (int piece = 0; piece <= ENCLOSURE_MOST_KINDS; piece++)
        counts[piece] = 0;
    for (Cell cell = 0; cell < position->cell_count; cell++)
        counts[position->cells[cell]]++;
}

/* With no list, it stops at the first move, and returns whether there is one. */
static inline bool list_slides(const Enclosure *rules, const Position *position, Cell from,
                               MoveList *moves) {
    const Stack piece = position->cells[from];
    const int steps = rules->steps[piece];
    for (int direction = 0; direction < rules->board->direction_count; direction++) {
        Cell to = from;
        for (int left = steps; left > 0; left--) {
            to = board_step(rules->board, to, direction);
            if (to == NO_CELL || position->cells[to])
                break;
            bool goes_on = enclosure_may_cross(rules, piece, from, to);
            if (enclosure_may_stop(rules, piece, from, to)) {
                if (!moves)
                    return true;
                moves_add_step(moves, from, to);
            }
            if (!goes_on)
                break;
        }
    }
    return false;
}

/* Likewise. */
static inline bool list_jumps(const Enclosure *rules, const Position *position, Cell from,
                              MoveList *moves) {
    if (!piece_in(position->cells[from], rules->jumpers))
        return false;
    for (int direction = 0; direction < rules->board->direction_count; direction++) {
        Cell to = enclosure_landing(rules, position, from, direction);
        if (to == NO_CELL)
            continue;
        if (!moves)
            return true;
        moves_add_step(moves, from, to);
    }
    return false;
}

bool enclosure_can_move(const Enclosure *rules, const Position *position, Cell from) {
    return list_slides(rules, position, from, NULL) || list_jumps(rules, position, from, NULL);
}

void enclosure_list_moves(const Enclosure *rules, const Position *position, Cell from,
                          MoveList *moves) {
    list_slides(rules, position, from, moves);
    list_jumps(rules, position, from, moves);
}

void enclosure_generate(const Game *game, const Position *position, MoveList *moves) {
    const Enclosure *rules = game->rules;
    const PieceSet army = rules->army[position->turn];
    const bool placing = position->hand[position->turn] > 0;
    const Cell berserker = enclosure_berserker(rules, position);
    if (berserker != NO_CELL) {
        enclosure_list_berserk(rules, position, berserker, moves);
        return;
    }
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (placing && !position->cells[cell])
            moves_add_placement(moves, cell);
        else if (!placing && piece_in(position->cells[cell], army))
            enclosure_list_moves(rules, position, cell, moves);
    }
}

/* Listing only one piece's moves makes a file of records more than twice as quick to check. */
void enclosure_generate_written(const Game *game, const Position *position, Move written,
                                MoveList *moves) {
    const Enclosure *rules = game->rules;
    if (written.tokens[0].verb != MOVE_AT || enclosure_is_placing(position) ||
        enclosure_berserker(rules, position) != NO_CELL ||
        !piece_in(position->cells[move_cell_at(written, 0)], rules->army[position->turn]))
        return;
    g_auto(MoveList) own = {0};
    enclosure_list_moves(rules, position, move_cell_at(written, 0), &own);
    moves_add_matching(moves, &own, written);
}

bool enclosure_move_piece(const Enclosure *rules, Position *position, Cell from, Cell to) {
    bool by_jump = piece_in(position->cells[from], rules->capturing_jumpers) &&
                   enclosure_capture_jumped(rules, position, from, to);
    position_move(position, from, to);
    return enclosure_capture(rules, position, to) || by_jump;
}

void enclosure_play(const Game *game, Position *position, Move move) {
    const Enclosure *rules = game->rules;
    if (move.length == 2) {
        Cell to = move_cell_at(move, 1);
        bool captured = enclosure_move_piece(rules, position, move_cell_at(move, 0), to);
        bool again = rules->berserk && captured && enclosure_moves_again(game, position, to);
        if (rules->berserk)
            position->state[STATE_BERSERK] = again ? 1 + to : 0;
        position->turn ^= !again;
        return;
    }
    if (!move_is_pass(move)) {
        position->cells[move_cell_at(move, 0)] = rules->man[position->turn];
        position->hand[position->turn]--;
    }
    position->turn = 1 - position->turn;
}

GArray *enclosure_captures(const Game *game, const Position *before, const Position *after,
                           G_GNUC_UNUSED Move move) {
    const Enclosure *rules = game->rules;
    GArray *taken = cells_new();
    for (Cell cell = 0; cell < before->cell_count; cell++) {
        if (before->cells[cell] != after->cells[cell] &&
            piece_in(before->cells[cell], rules->army[1 - before->turn]))
            cells_add(taken, cell);
    }
    if (enclosure_king_is_taken(after))
        cells_add(taken, enclosure_find_king(rules, after));
    return taken;
}

/* Tafl records list the men that are jumped or shut between two. They may leave out the king, and
 * OpenTafl leaves out a shieldwall and the Linnaean capture. */
bool enclosure_may_omit_capture(const Game *game, const Position *before, Move move, Cell cell) {
    const Enclosure *rules = game->rules;
    Stack victim = before->cells[cell];
    if (!rules->king || victim == rules->king)
        return victim == rules->king;
    int direction;
    if (line_measure(rules->board, move_cell_at(move, 1), cell, &direction) != 1)
        return true;
    Cell beyond = board_step(rules->board, cell, direction);
    return beyond != move_cell_at(move, 0) && !enclosure_threatens(rules, before, beyond, victim);
}
