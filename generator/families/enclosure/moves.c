/* Sliding along the board's lines. */
#include "families/enclosure/enclosure.h"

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
    const int steps = rules->steps[enclosure_side_of(rules, piece)];
    for (int direction = 0; direction < rules->board->direction_count; direction++) {
        Cell to = from;
        for (int left = steps; left > 0; left--) {
            to = board_step(rules->board, to, direction);
            if (to == NO_CELL || position->cells[to])
                break;
            if (piece_in(piece, rules->cells[to].stop)) {
                if (!moves)
                    return true;
                moves_add_step(moves, from, to);
            }
            if (!piece_in(piece, rules->cells[to].pass))
                break;
        }
    }
    return false;
}

bool enclosure_can_move(const Enclosure *rules, const Position *position, Cell from) {
    return list_slides(rules, position, from, NULL);
}

void enclosure_generate(const Game *game, const Position *position, MoveList *moves) {
    const Enclosure *rules = game->rules;
    const PieceSet army = rules->army[position->turn];
    const bool placing = position->hand[position->turn] > 0;
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (placing && !position->cells[cell])
            moves_add_placement(moves, cell);
        else if (!placing && piece_in(position->cells[cell], army))
            list_slides(rules, position, cell, moves);
    }
}

/* Listing only one piece's moves makes a file of records more than twice as quick to check. */
void enclosure_generate_written(const Game *game, const Position *position, Move written,
                                MoveList *moves) {
    const Enclosure *rules = game->rules;
    if (written.tokens[0].verb != MOVE_AT || enclosure_is_placing(position) ||
        !piece_in(position->cells[move_cell_at(written, 0)], rules->army[position->turn]))
        return;
    g_auto(MoveList) slides = {0};
    list_slides(rules, position, move_cell_at(written, 0), &slides);
    moves_add_matching(moves, &slides, written);
}

void enclosure_slide(const Enclosure *rules, Position *position, Cell from, Cell to) {
    position_move(position, from, to);
    enclosure_capture(rules, position, to);
    position->turn = 1 - position->turn;
}

void enclosure_play(const Game *game, Position *position, Move move) {
    const Enclosure *rules = game->rules;
    if (move.length == 2) {
        enclosure_slide(rules, position, move_cell_at(move, 0), move_cell_at(move, 1));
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
            piece_in(before->cells[cell], rules->army[after->turn]))
            cells_add(taken, cell);
    }
    if (enclosure_king_is_taken(after))
        cells_add(taken, enclosure_find_king(rules, after));
    return taken;
}
