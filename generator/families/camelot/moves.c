/* The legal moves of Camelot, and what they do. */
#include <string.h>

#include "families/camelot/camelot.h"
#include "game/group.h"

/* Past so many ways to be part-way through a chain of jumps, the list is cut short. */
enum { MOST_STAGES = 200000 };

/* One piece in the air, after another. */
typedef struct {
    const Game *game;
    const Camelot *rules;
    const Position *position;
    int side;
    Cell origin;
    MoveList *moves;
    GHashTable *stages;              /* of the chains that have been followed */
    int8_t bits[CAMELOT_MOST_CELLS]; /* by cell, its enemy's bit; filled in with `stages` */
    MoveToken path[CAMELOT_MOST_CELLS + CAMELOT_MOST_PIECES];
} Ride;

static bool is_taken(const Ride *ride, Cell cell, guint64 taken) {
    return ride->bits[cell] >= 0 && (taken >> ride->bits[cell] & 1);
}

/* Whether no chain before has brought a piece from one cell to the other with these captures. */
static bool is_new_stage(Ride *ride, Cell from, Cell to, guint64 taken) {
    enum { CELLS = CAMELOT_MOST_CELLS + 1 };
    guint64 key = (taken * CELLS + from + 1) * CELLS + to + 1;
    /* The table hashes only the lower half. */
    return g_hash_table_add(ride->stages, GSIZE_TO_POINTER(key ^ key >> 32));
}

static void jump_on(Ride *ride, Cell at, int length, guint64 taken) {
    const Board *board = ride->game->board;
    bool went_on = false;
    bool stopped = ride->rules->castle_of[at] == 1 - ride->side;
    for (int direction = 0; direction < board->direction_count && !stopped; direction++) {
        Cell over = board_step(board, at, direction);
        if (over == NO_CELL || ride->bits[over] < 0 || is_taken(ride, over, taken))
            continue;
        Cell to = board_step(board, over, direction);
        if (to == NO_CELL ||
            (ride->position->cells[to] && to != ride->origin && !is_taken(ride, to, taken)))
            continue;
        went_on = true;
        guint64 more = taken | (guint64)1 << ride->bits[over];
        ride->path[length] = move_token(MOVE_JUMPS, to);
        if (ride->moves->count > 0 && g_hash_table_size(ride->stages) > MOST_STAGES)
            ride->moves->cut_short = true;
        else if (is_new_stage(ride, ride->origin, to, more))
            jump_on(ride, to, length + 1, more);
    }
    /* After a round trip, the board does not show which piece made it. */
    if (!went_on && (at != ride->origin || is_new_stage(ride, NO_CELL, NO_CELL, taken)))
        moves_add(ride->moves, (Move){ride->path, length});
}

/* Adds the jumps from the end of the path. */
static void add_jumps(Ride *ride, Cell at, int length) {
    if (camelot_prey(ride->game, ride->position, ride->side, at, ride->origin) == NO_CELL)
        return;
    if (!ride->stages) {
        ride->stages = g_hash_table_new(NULL, NULL);
        for (Cell cell = 0, enemies = 0; cell < ride->position->cell_count; cell++) {
            bool enemy = camelot_owner(ride->rules, ride->position, cell) == 1 - ride->side;
            ride->bits[cell] = (int8_t)(enemy ? enemies++ : -1);
        }
    }
    jump_on(ride, at, length, 0);
}

/* Writes the canters that lead to a cell into the path, and returns its length. */
static int trace(Ride *ride, const int16_t *before, Cell cell) {
    int length = 1;
    for (Cell at = cell; at != ride->origin; at = before[at])
        length++;
    for (int i = length - 1; i > 0; i--, cell = before[cell])
        ride->path[i] = move_token(MOVE_TO, cell);
    return length;
}

/* Breadth first. A knight that has passed a jump must capture, so its quiet canters and its charges
 * are found apart. */
static void add_canters(Ride *ride, bool charging) {
    const Board *board = ride->game->board;
    const Position *position = ride->position;
    const Camelot *rules = ride->rules;
    bool knight = position->cells[ride->origin] == rules->armies[ride->side].knight;
    int16_t queue[CAMELOT_MOST_CELLS];
    int16_t before[CAMELOT_MOST_CELLS]; /* by cell, the landing before it */
    memset(before, NO_CELL, board->cell_count * sizeof *before);
    queue[0] = (int16_t)ride->origin;
    for (int next = 0, count = 1; next < count; next++) {
        for (int direction = 0; direction < board->direction_count; direction++) {
            Cell over = board_step(board, queue[next], direction);
            if (over == NO_CELL || over == ride->origin ||
                camelot_owner(rules, position, over) != ride->side)
                continue;
            Cell to = board_step(board, over, direction);
            if (to == NO_CELL || position->cells[to] || before[to] != NO_CELL ||
                rules->castle_of[to] == ride->side)
                continue;
            before[to] = queue[next];
            int length = trace(ride, before, to);
            bool tempted = knight && camelot_prey(ride->game, position, ride->side, to,
                                                  ride->origin) != NO_CELL;
            if (charging)
                add_jumps(ride, to, length);
            else if (!tempted)
                moves_add(ride->moves, (Move){ride->path, length});
            if (rules->castle_of[to] == NO_SIDE && (charging || !tempted || rules->canter_past))
                queue[count++] = (int16_t)to;
        }
    }
}

static void add_castle_moves(const Ride *ride) {
    const Board *board = ride->game->board;
    if (camelot_castle_moves(ride->position->state[0], ride->side) == CAMELOT_CASTLE_MOVES)
        return;
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell to = board_step(board, ride->origin, direction);
        if (to != NO_CELL && !ride->position->cells[to] &&
            ride->rules->castle_of[to] == 1 - ride->side)
            moves_add_step(ride->moves, ride->origin, to);
    }
}

static void add_quiet_moves(Ride *ride) {
    const Board *board = ride->game->board;
    add_canters(ride, false);
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell to = board_step(board, ride->origin, direction);
        if (to != NO_CELL && !ride->position->cells[to] && ride->rules->castle_of[to] != ride->side)
            moves_add_step(ride->moves, ride->origin, to);
    }
}

static void add_moves(Ride *ride, Cell from, bool must_capture) {
    ride->origin = from;
    ride->path[0] = move_token(MOVE_AT, from);
    if (ride->rules->castle_of[from] == 1 - ride->side) {
        if (!must_capture)
            add_castle_moves(ride);
        return;
    }
    if (!must_capture)
        add_quiet_moves(ride);
    add_jumps(ride, from, 1);
    if (ride->position->cells[from] == ride->rules->armies[ride->side].knight)
        add_canters(ride, true);
}

void camelot_generate(const Game *game, const Position *position, MoveList *moves) {
    Duty duty = camelot_duty(game, position);
    Ride ride = {game, game->rules, position, position->turn, .moves = moves};
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (camelot_owner(ride.rules, position, cell) == ride.side &&
            (duty.leaver == NO_CELL || duty.leaver == cell))
            add_moves(&ride, cell, duty.jumper != NO_CELL);
    }
    g_clear_pointer(&ride.stages, g_hash_table_unref);
}

void camelot_play(const Game *game, Position *position, Move move) {
    const Camelot *rules = game->rules;
    int side = position->turn;
    position->turn = 1 - side;
    if (move_is_pass(move))
        return;
    Cell from = move_cell_at(move, 0);
    Stack piece = position->cells[from];
    position->cells[from] = NO_PIECE;
    if (rules->castle_of[from] == 1 - side)
        position->state[0] = MAX(position->state[0], 0) + camelot_digit(side);
    for (int i = 1; i < move.length; i++) {
        if (move.tokens[i].verb == MOVE_JUMPS)
            position->cells[line_between(game->board, position, move_cell_at(move, i - 1),
                                         move_cell_at(move, i))] = NO_PIECE;
    }
    position->cells[move_cell_at(move, move.length - 1)] = piece;
}
