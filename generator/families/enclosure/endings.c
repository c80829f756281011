/* How a game ends: the king's capture or escape, the ring, the exit fort, or having no move. */
#include "families/enclosure/enclosure.h"
#include "families/shared/marked.h"
#include "geometry/regions.h"

enum { OPEN, FLOODED, WALL, BREACHED };

/* Working space for spreading over the board: a mark for each cell, and a stack of cells. */
typedef struct {
    const Enclosure *rules;
    const Position *position;
    uint8_t *marks;
    Cell *pending;
    int pending_count;
} Flood;

static Flood flood_new(const Enclosure *rules, const Position *position) {
    return (Flood){rules, position, g_new0(uint8_t, position->cell_count),
                   g_new(Cell, position->cell_count), 0};
}

static void flood_clear(Flood *flood) {
    g_free(flood->marks);
    g_free(flood->pending);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flood, flood_clear)

static void flood_cell(Flood *flood, Cell cell) {
    flood->marks[cell] = FLOODED;
    flood->pending[flood->pending_count++] = cell;
}

/* Whether a way that no attacker blocks leads from here to the rim. */
static bool reaches_rim(Flood *flood, Cell from) {
    const Enclosure *rules = flood->rules;
    const Board *board = rules->board;
    const PieceSet attackers = rules->army[rules->attackers];
    for (flood_cell(flood, from); flood->pending_count > 0;) {
        Cell cell = flood->pending[--flood->pending_count];
        if (rules->cells[cell].rim)
            return true;
        for (int direction = 0; direction < board->direction_count; direction++) {
            Cell next = board_step(board, cell, direction);
            if (next != NO_CELL && flood->marks[next] == OPEN &&
                !piece_in(flood->position->cells[next], attackers))
                flood_cell(flood, next);
        }
    }
    return false;
}

/* A fragment may leave out a piece that is free, or that has a move. */
static bool army_is_whole(const Game *game, const Position *position, int side) {
    if (!position->partial)
        return true;
    const Enclosure *rules = game->rules;
    int shown[ENCLOSURE_MOST_KINDS + 1];
    enclosure_count(position, shown);
    for (int piece = 1; piece <= game->piece_count; piece++) {
        if (piece_in(piece, rules->men[side]) && shown[piece] < rules->most_in_play[piece])
            return false;
    }
    return !rules->leader[side] || shown[rules->leader[side]] > 0;
}

static bool may_jump_to_rim(const Enclosure *rules, const Position *position, Cell from) {
    for (int direction = 0; direction < rules->board->direction_count; direction++) {
        Cell to = enclosure_landing(rules, position, from, direction);
        if (to != NO_CELL && rules->cells[to].rim)
            return true;
    }
    return false;
}

static bool is_encircled(Flood *flood, Cell king) {
    const Enclosure *rules = flood->rules;
    const Position *position = flood->position;
    if (reaches_rim(flood, king))
        return false;
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (piece_in(position->cells[cell], rules->army[rules->defenders]) &&
            ((flood->marks[cell] == OPEN && reaches_rim(flood, cell)) ||
             may_jump_to_rim(rules, position, cell)))
            return false;
    }
    return true;
}

/* Spreads from the pending cells as far as the wall. Breadth first, since attackers are near. */
static bool meets_attacker(Flood *flood) {
    const Board *board = flood->rules->board;
    for (int i = 0; i < flood->pending_count; i++) {
        for (int direction = 0; direction < board->direction_count; direction++) {
            Cell next = board_step(board, flood->pending[i], direction);
            if (next == NO_CELL || flood->marks[next] != OPEN)
                continue;
            if (piece_in(flood->position->cells[next], flood->rules->army[flood->rules->attackers]))
                return true;
            flood_cell(flood, next);
        }
    }
    return false;
}

static bool is_exposed(const Flood *flood, Cell cell) {
    const Board *board = flood->rules->board;
    for (int direction = 0; direction < board->direction_count / 2; direction++) {
        Cell one = board_step(board, cell, direction);
        Cell other = board_step(board, cell, board_opposite(board, direction));
        if (one != NO_CELL && other != NO_CELL && flood->marks[one] == OPEN &&
            flood->marks[other] == OPEN)
            return true;
    }
    return false;
}

/* Takes from the wall, all at once, the pieces that could be captured from outside. */
static bool breach_wall(Flood *flood) {
    bool breached = false;
    for (Cell cell = 0; cell < flood->position->cell_count; cell++) {
        if (flood->marks[cell] == WALL &&
            piece_in(flood->position->cells[cell], flood->rules->victims) &&
            is_exposed(flood, cell))
            flood->marks[cell] = BREACHED;
    }
    for (Cell cell = 0; cell < flood->position->cell_count; cell++) {
        if (flood->marks[cell] == BREACHED) {
            flood->marks[cell] = OPEN;
            breached = true;
        }
    }
    return breached;
}

static bool is_fortified(Flood *flood, Cell king) {
    const Enclosure *rules = flood->rules;
    const Position *position = flood->position;
    if (!rules->cells[king].rim || !enclosure_can_move(rules, position, king))
        return false;
    for (Cell cell = 0; cell < position->cell_count; cell++)
        flood->marks[cell] =
            piece_in(position->cells[cell], rules->men[rules->defenders]) ? WALL : OPEN;
    flood->pending_count = 0;
    flood_cell(flood, king);
    while (!meets_attacker(flood)) {
        /* The attackers that a fragment leaves out are in the open, which is most of the board. */
        if (position->partial && flood->pending_count > position->cell_count / 2)
            return false;
        if (!breach_wall(flood))
            return true;
    }
    return false;
}

static Outcome outcome_of_walls(const Game *game, const Position *position, Cell king) {
    const Enclosure *rules = game->rules;
    g_auto(Flood) flood = flood_new(rules, position);
    if (rules->encirclement && is_encircled(&flood, king) &&
        army_is_whole(game, position, rules->defenders))
        return outcome_over(rules->attackers, "encircled");
    if (rules->exit_fort && is_fortified(&flood, king))
        return outcome_over(rules->defenders, "exit-fort");
    return outcome_ongoing();
}

/* The side that has taken more, or NO_SIDE. */
static int ahead_in_captures(const Enclosure *rules, const Position *position) {
    int counts[ENCLOSURE_MOST_KINDS + 1];
    enclosure_count(position, counts);
    int lead = (rules->men_at_start[1] - counts[rules->man[1]]) -
               (rules->men_at_start[0] - counts[rules->man[0]]);
    return lead == 0 ? NO_SIDE : lead < 0;
}

static Outcome outcome_of_moving(const Game *game, const Position *position) {
    const Enclosure *rules = game->rules;
    bool has_pieces = false;
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (!piece_in(position->cells[cell], rules->army[position->turn]))
            continue;
        if (enclosure_can_move(rules, position, cell))
            return outcome_ongoing();
        has_pieces = true;
    }
    if (!army_is_whole(game, position, position->turn))
        return outcome_ongoing();
    if (!has_pieces || rules->stalemate == NO_MOVE_LOSES)
        return outcome_over(1 - position->turn, "no-move");
    return outcome_over(rules->stalemate == NO_MOVE_COUNTS ? ahead_in_captures(rules, position)
                                                           : NO_SIDE,
                        "no-move");
}

/* A move that shuts in both leaders wins for the side that made it. */
static Outcome outcome_without_king(const Game *game, const Position *position) {
    const Enclosure *rules = game->rules;
    if (enclosure_is_placing(position))
        return outcome_ongoing();
    int counts[ENCLOSURE_MOST_KINDS + 1];
    enclosure_count(position, counts);
    for (int i = 0; i < 2; i++) {
        int side = position->turn ^ i;
        bool led = rules->leader[side];
        if (led && enclosure_shut_leader(rules, position, side) != NO_CELL)
            return outcome_over(1 - side, "leader-shut-in");
        if (counts[rules->man[side]] + led < rules->fewest && !position->partial)
            return outcome_over(1 - side, "too-few");
    }
    return outcome_of_moving(game, position);
}

Outcome enclosure_outcome(const Game *game, const Position *position) {
    const Enclosure *rules = game->rules;
    if (!rules->king)
        return outcome_without_king(game, position);
    if (enclosure_king_is_taken(position))
        return outcome_over(rules->attackers, "king-captured");
    /* Only a fragment lacks its king, and then nothing can be said. */
    Cell king = enclosure_find_king(rules, position);
    if (king == NO_CELL)
        return outcome_ongoing();
    if (rules->cells[king].escape)
        return outcome_over(rules->defenders, "king-escaped");
    Outcome walled = outcome_of_walls(game, position, king);
    return walled.over ? walled : outcome_of_moving(game, position);
}

/* The cells that a ring or a fort shuts in, and the pieces that shut it. */
static void add_enclosure(const Enclosure *rules, const Position *position, Cell king, int winner,
                          GArray *cells) {
    g_auto(Flood) flood = flood_new(rules, position);
    (winner == rules->attackers ? is_encircled : is_fortified)(&flood, king);
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        for (int way = 0; way < rules->board->direction_count && flood.marks[cell] == FLOODED;
             way++) {
            Cell next = board_step(rules->board, cell, way);
            if (next != NO_CELL)
                g_array_append_vals(cells, (Cell[]){cell, next}, 2);
        }
    }
}

void enclosure_winning_cells(const Game *game, const Position *position, Outcome outcome,
                             GArray *cells) {
    const Enclosure *rules = game->rules;
    Cell king = rules->king ? enclosure_find_king(rules, position) : NO_CELL;
    if (g_str_equal(outcome.ending, "too-few"))
        return;
    if (g_str_equal(outcome.ending, "leader-shut-in")) {
        g_autoptr(GArray) around = region_around(
            game->board, enclosure_shut_leader(rules, position, 1 - outcome.winner), 1);
        g_array_append_vals(cells, around->data, around->len);
        return;
    }
    if (king == NO_CELL || g_str_equal(outcome.ending, "no-move")) {
        marked_blockade(game, position, cells);
        return;
    }
    cells_add(cells, king);
    if (!enclosure_king_is_taken(position) && !rules->cells[king].escape)
        add_enclosure(rules, position, king, outcome.winner, cells);
    for (int way = 0; way < game->board->direction_count && enclosure_king_is_taken(position);
         way++) {
        Cell next = board_step(game->board, king, way);
        if (enclosure_threatens(rules, position, next, rules->king) &&
            enclosure_holds_king(rules, position, king, board_opposite(game->board, way)))
            cells_add(cells, next);
    }
}
