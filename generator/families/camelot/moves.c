/* The legal moves of Camelot, and what they do. */
#include <string.h>

#include "families/camelot/camelot.h"
#include "game/group.h"

/* Past so many ways to be part-way through a chain of jumps, the list is cut short. */
enum { MOST_STAGES = 200000 };

/* Lists the moves of one piece at a time: the one on `origin`. */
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
} MoveFinder;

static bool is_taken(const MoveFinder *finder, Cell cell, guint64 taken) {
    return finder->bits[cell] >= 0 && (taken >> finder->bits[cell] & 1);
}

/* Whether no chain before has brought a piece from one cell to the other with these captures. */
static bool is_new_stage(MoveFinder *finder, Cell from, Cell to, guint64 taken) {
    enum { CELLS = CAMELOT_MOST_CELLS + 1 };
    guint64 key = (taken * CELLS + from + 1) * CELLS + to + 1;
    /* The table hashes only the lower half. */
    return g_hash_table_add(finder->stages, GSIZE_TO_POINTER(key ^ key >> 32));
}

static void jump_on(MoveFinder *finder, Cell at, int length, guint64 taken) {
    const Board *board = finder->game->board;
    bool went_on = false;
    bool stopped = finder->rules->castle_of[at] == 1 - finder->side;
    for (int direction = 0; direction < board->direction_count && !stopped; direction++) {
        Cell over = board_step(board, at, direction);
        if (over == NO_CELL || finder->bits[over] < 0 || is_taken(finder, over, taken))
            continue;
        Cell to = board_step(board, over, direction);
        if (to == NO_CELL ||
            (finder->position->cells[to] && to != finder->origin && !is_taken(finder, to, taken)))
            continue;
        went_on = true;
        guint64 more = taken | (guint64)1 << finder->bits[over];
        finder->path[length] = move_token(MOVE_JUMPS, to);
        if (finder->moves->count > 0 && g_hash_table_size(finder->stages) > MOST_STAGES)
            finder->moves->cut_short = true;
        else if (is_new_stage(finder, finder->origin, to, more))
            jump_on(finder, to, length + 1, more);
    }
    /* After a round trip, the board does not show which piece made it. */
    if (!went_on && (at != finder->origin || is_new_stage(finder, NO_CELL, NO_CELL, taken)))
        moves_add(finder->moves, (Move){finder->path, length});
}

/* Adds the jumps from the end of the path. */
static void add_jumps(MoveFinder *finder, Cell at, int length) {
    if (camelot_find_victim(finder->game, finder->position, finder->side, at, finder->origin) ==
        NO_CELL)
        return;
    if (!finder->stages) {
        finder->stages = g_hash_table_new(NULL, NULL);
        for (Cell cell = 0, enemies = 0; cell < finder->position->cell_count; cell++) {
            bool enemy = camelot_owner(finder->rules, finder->position, cell) == 1 - finder->side;
            finder->bits[cell] = (int8_t)(enemy ? enemies++ : -1);
        }
    }
    jump_on(finder, at, length, 0);
}

/* Writes the canters that lead to a cell into the path, and returns its length. */
static int trace(MoveFinder *finder, const int16_t *before, Cell cell) {
    int length = 1;
    for (Cell at = cell; at != finder->origin; at = before[at])
        length++;
    for (int i = length - 1; i > 0; i--, cell = before[cell])
        finder->path[i] = move_token(MOVE_TO, cell);
    return length;
}

/* Breadth first. A knight that has passed a jump must capture, so its quiet canters and its charges
 * are found in separate passes. */
static void add_canters(MoveFinder *finder, bool charging) {
    const Board *board = finder->game->board;
    const Position *position = finder->position;
    const Camelot *rules = finder->rules;
    bool knight = position->cells[finder->origin] == rules->armies[finder->side].knight;
    int16_t queue[CAMELOT_MOST_CELLS];
    int16_t before[CAMELOT_MOST_CELLS]; /* by cell, the landing before it */
    memset(before, NO_CELL, board->cell_count * sizeof *before);
    queue[0] = (int16_t)finder->origin;
    for (int next = 0, count = 1; next < count; next++) {
        for (int direction = 0; direction < board->direction_count; direction++) {
            Cell over = board_step(board, queue[next], direction);
            if (over == NO_CELL || over == finder->origin ||
                camelot_owner(rules, position, over) != finder->side)
                continue;
            Cell to = board_step(board, over, direction);
            if (to == NO_CELL || position->cells[to] || before[to] != NO_CELL ||
                rules->castle_of[to] == finder->side)
                continue;
            before[to] = queue[next];
            int length = trace(finder, before, to);
            bool could_jump = knight && camelot_find_victim(finder->game, position, finder->side,
                                                            to, finder->origin) != NO_CELL;
            if (charging)
                add_jumps(finder, to, length);
            else if (!could_jump)
                moves_add(finder->moves, (Move){finder->path, length});
            if (rules->castle_of[to] == NO_SIDE && (charging || !could_jump || rules->canter_past))
                queue[count++] = (int16_t)to;
        }
    }
}

static void add_castle_moves(const MoveFinder *finder) {
    const Board *board = finder->game->board;
    if (camelot_castle_moves(finder->position->state[0], finder->side) == CAMELOT_CASTLE_MOVES)
        return;
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell to = board_step(board, finder->origin, direction);
        if (to != NO_CELL && !finder->position->cells[to] &&
            finder->rules->castle_of[to] == 1 - finder->side)
            moves_add_step(finder->moves, finder->origin, to);
    }
}

static void add_quiet_moves(MoveFinder *finder) {
    const Board *board = finder->game->board;
    add_canters(finder, false);
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell to = board_step(board, finder->origin, direction);
        if (to != NO_CELL && !finder->position->cells[to] &&
            finder->rules->castle_of[to] != finder->side)
            moves_add_step(finder->moves, finder->origin, to);
    }
}

static void add_moves(MoveFinder *finder, Cell from, bool must_capture) {
    finder->origin = from;
    finder->path[0] = move_token(MOVE_AT, from);
    if (finder->rules->castle_of[from] == 1 - finder->side) {
        if (!must_capture)
            add_castle_moves(finder);
        return;
    }
    if (!must_capture)
        add_quiet_moves(finder);
    add_jumps(finder, from, 1);
    if (finder->position->cells[from] == finder->rules->armies[finder->side].knight)
        add_canters(finder, true);
}

void camelot_generate(const Game *game, const Position *position, MoveList *moves) {
    Duty duty = camelot_duty(game, position);
    MoveFinder finder = {game, game->rules, position, position->turn, .moves = moves};
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (camelot_owner(finder.rules, position, cell) == finder.side &&
            (duty.leaver == NO_CELL || duty.leaver == cell))
            add_moves(&finder, cell, duty.jumper != NO_CELL);
    }
    g_clear_pointer(&finder.stages, g_hash_table_unref);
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
