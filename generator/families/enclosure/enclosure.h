/* What the files of the enclosure family share: the tafl games and their kin.
 *
 * Two sides slide pieces along the board's lines, and capture by shutting an enemy between two of
 * their own. One side may have a king; it is then called the defenders, and the other the
 * attackers. A captured king stays on his cell, and a word of state says that he is taken.
 *
 * Games such as Petteia and Latrunculi have no king and no special cells. Only
 * they may have leaders, who are never taken but lose by being shut in, the capture of rows and in
 * corners, or men who begin in hand. */
#pragma once

#include "game/family.h"

enum { ENCLOSURE_MOST_DIRECTIONS = 8, ENCLOSURE_MOST_KINDS = 4 };

enum { STATE_KING };
enum { KING_FREE, KING_TAKEN };

/* A bit for each Piece. */
typedef uint8_t PieceSet;

static inline bool piece_in(Stack piece, PieceSet set) { return set >> piece & 1; }

/* What it takes to capture the king on a cell. */
typedef enum { BY_TWO, BY_ALL_SIDES, BY_NOTHING } KingCapture;

typedef enum { WALL_NONE, WALL_WITH_CORNERS, WALL_WITHOUT_CORNERS } Shieldwall;

typedef enum { NO_MOVE_LOSES, NO_MOVE_DRAWS, NO_MOVE_COUNTS } Stalemate;

typedef struct {
    PieceSet stop, pass;               /* who may end a move here, and go across */
    PieceSet hostile, hostile_if_held; /* against whom it counts when empty, and when not */
    uint8_t king_capture;              /* a KingCapture */
    bool rim, throne, corner, escape;
    bool nook; /* a man here is taken by enemies on every side, as no line passes through */
} EnclosureCell;

typedef struct {
    const Board *board;
    int attackers, defenders; /* the sides */
    Piece man[2];             /* by side */
    Piece king;               /* or NO_PIECE */
    Piece leader[2];          /* by side, or NO_PIECE */
    int men_at_start[2];      /* on the board and in hand */
    int fewest;               /* a side with fewer pieces has lost */
    PieceSet army[2];
    PieceSet moving_captors, standing_captors; /* who captures by moving, and by standing */
    int steps[2];                              /* the longest move */
    Shieldwall shieldwall;
    bool has_escape, wall_from_flank, exit_fort, encirclement, linnaean;
    bool takes_rows, takes_in_nooks, placing;
    Stalemate stalemate;
    bool alternating; /* every move changes the colour that its piece stands on */
    EnclosureCell cells[];
} Enclosure;

static inline int enclosure_side_of(const Enclosure *rules, Stack piece) {
    return piece_in(piece, rules->army[1]);
}

static inline bool enclosure_king_is_taken(const Position *position) {
    return position->state[STATE_KING] == KING_TAKEN;
}

/* A piece may begin on a cell to which it cannot return. */
static inline bool enclosure_may_stand(const Game *game, Stack piece, Cell cell) {
    const Enclosure *rules = game->rules;
    return piece_in(piece, rules->cells[cell].stop) ||
           (piece == rules->king && game->start->cells[cell] == piece);
}

/* A row of cells whose men are taken together, as in a shieldwall. */
typedef struct {
    Cell first;
    int direction, length;
} Row;

enum { ENCLOSURE_MOST_ROWS = 8 };

/* objections.c */
/* Why these rules cannot be played from this start, or NULL. */
const char *enclosure_object_to_options(const Enclosure *rules, const Position *start);

/* moves.c */
Cell enclosure_find(const Position *position, Piece piece); /* the first, or NO_CELL */
static inline Cell enclosure_find_king(const Enclosure *rules, const Position *position) {
    return enclosure_find(position, rules->king);
}
void enclosure_count(const Position *position, int counts[ENCLOSURE_MOST_KINDS + 1]);
bool enclosure_can_move(const Enclosure *rules, const Position *position, Cell from);
GenerateMoves enclosure_generate;
GenerateWritten enclosure_generate_written;
void enclosure_slide(const Enclosure *rules, Position *position, Cell from, Cell to);
PlayMove enclosure_play;
FindCaptures enclosure_captures;

/* capture.c */
bool enclosure_threatens(const Enclosure *rules, const Position *position, Cell cell, Stack victim);
/* Whether an attacker who arrived beside the king, going on in `direction`, would take him. */
bool enclosure_holds_king(const Enclosure *rules, const Position *position, Cell king,
                          int direction);
/* The rows of `members` that the piece on `to` shuts against the edge. Returns their number. */
int enclosure_shut_rows(const Enclosure *rules, const Position *position, Cell to, PieceSet members,
                        Row rows[ENCLOSURE_MOST_ROWS]);
/* Makes the captures of a piece that has just arrived on `to`. */
void enclosure_capture(const Enclosure *rules, Position *position, Cell to);

/* kingless.c */
/* The unbroken row of `members` beside the piece on `to`, if a friend of that piece closes it. */
Row enclosure_flanked_row(const Enclosure *rules, const Position *position, Cell to, int direction,
                          PieceSet members);
/* Makes the captures of rows and in corners. */
void enclosure_capture_kingless(const Enclosure *rules, Position *position, Cell to, int enemy);
/* The cell of the side's leader if he cannot move and an enemy stands beside him; else NO_CELL. */
Cell enclosure_shut_leader(const Enclosure *rules, const Position *position, int side);

/* placing.c */
static inline bool enclosure_is_placing(const Position *position) {
    return position->hand[0] > 0 || position->hand[1] > 0;
}
ListHands enclosure_list_hands;
/* For a position that has men in hand. */
void enclosure_check_hands(const Game *game, const Position *position, bool fragment,
                           GPtrArray *problems);
int enclosure_next_to_place(const Game *game, const Position *position);
EachPredecessor enclosure_each_unplacing;
DistanceFromStart enclosure_distance_from_start;

/* endings.c */
FindOutcome enclosure_outcome;
FindWinningCells enclosure_winning_cells;

/* explain.c */
ExplainMove enclosure_explain;

/* check.c */
/* Whether the king is called free where he must have been taken. */
bool enclosure_capture_overlooked(const Game *game, const Position *position);
/* Where `alternating` holds, this is 0 or 1 and changes only by a capture. */
int enclosure_parity(const Enclosure *rules, const Position *position);
CheckBoard enclosure_check_board;
CheckPast enclosure_check_past;

/* past.c */
EachPredecessor enclosure_each_predecessor;

/* distance.c */
PrepareTarget enclosure_prepare_target;
DistanceToTarget enclosure_distance_to_target;
DistanceToWin enclosure_distance_to_win;
