/* Sliding along the board's lines. */
#include <wchar.h>

#include "families/enclosure/enclosure.h"

/* Every outcome begins here, and the C library compares many cells at once. */
Cell enclosure_find(const Position *position, Piece piece) {
    G_STATIC_ASSERT(sizeof(wchar_t) == sizeof(Stack));
    const wchar_t *cells = (const wchar_t *)position->cells;
    const wchar_t *found = piece ? wmemchr(cells, piece, position->cell_count) : NULL;
    return found ? (Cell)(found - cells) : NO_CELL;
}

void enclosure_count(const Position *position, int counts[ENCLOSURE_MOST_KINDS + 1]) {
    for (int piece = 0; piece <= ENCLOSURE_MOST_KINDS; piece++)
        counts[piece] = 0;
    for (Cell cell = 0; (cell = position_next_occupied(position, cell)) < position->cell_count;
         cell++)
        counts[position->cells[cell]]++;
}

/* With no list, it stops at the first move, and returns whether there is one. */
static inline bool list_slides(const Enclosure *rules, const Position *position, Cell from,
                               MoveList *moves) {
    const int directions = rules->board->direction_count;
    const Stack piece = position->cells[from];
    const int steps = rules->steps[enclosure_side_of(rules, piece)];
    for (int direction = 0; direction < directions; direction++) {
        const Cell *next = rules->board->steps + direction;
        Cell to = from;
        for (int left = steps; left > 0; left--) {
            to = next[(size_t)to * directions];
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

void enclosure_generate_from(const Game *game, const Position *position, Cell from,
                             MoveList *moves) {
    const Enclosure *rules = game->rules;
    if (position->hand[position->turn] > 0)
        enclosure_generate_placements(position, from, from + 1, moves);
    else if (piece_in(position->cells[from], rules->army[position->turn]))
        list_slides(rules, position, from, moves);
}

void enclosure_generate(const Game *game, const Position *position, MoveList *moves) {
    const Enclosure *rules = game->rules;
    const PieceSet army = rules->army[position->turn];
    if (position->hand[position->turn] > 0) {
        enclosure_generate_placements(position, 0, position->cell_count, moves);
        return;
    }
    for (Cell from = 0; from < position->cell_count; from++) {
        if (piece_in(position->cells[from], army))
            list_slides(rules, position, from, moves);
    }
}

void enclosure_slide(const Enclosure *rules, Position *position, Cell from, Cell to) {
    position_move(position, from, to);
    enclosure_strike(rules, position, to);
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
