/* A state word is something that the board does not show, written key=value in a position.
 * Its value is a number in Position.state. That is 0 at the start, and 0 is not written. */
#pragma once

#include "geometry/board.h"

typedef enum {
    STATE_CHOICE, /* an index into `values`: king=taken */
    STATE_NUMBER, /* from 0 to `most`: quiet=12 */
    STATE_CELL,   /* 1 + a cell, or 0 for none: ko=d4 */
    STATE_PIECE,  /* a Piece, or 0 for none: given=13 */
    STATE_STEP,   /* state_of_step(), or 0 for none: slid=a2-b2 */
} StateKind;

typedef struct {
    const char *name;
    const char *const *values; /* NULL-terminated */
    StateKind kind;
    int most;
} StateWord;

static inline int state_of_step(const Board *board, Cell from, int way) {
    return 1 + from * board->direction_count + way;
}
static inline Cell state_step_cell(const Board *board, int value) {
    return (value - 1) / board->direction_count;
}
static inline int state_step_way(const Board *board, int value) {
    return (value - 1) % board->direction_count;
}
