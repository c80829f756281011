/* A family of games: rules written once in C, which templates choose and adjust.
 *
 * A new family is a Family and a row of the table in family.c. Only `check_board` is ever given a
 * position that might be nonsense; the other functions get one that passed it, with its turn and
 * state known.
 * Functions marked optional may be NULL. */
#pragma once

#include "game/move.h"
#include "game/problem.h"

enum { FAMILY_MOST_OPTIONS = 24, DISTANCE_UNREACHABLE = 1 << 20 };

typedef enum {
    RULE_CELLS,
    RULE_FLAG,    /* 1 for yes */
    RULE_NUMBER,  /* whole, and 0 or more */
    RULE_CHOICE,  /* the place of one of `choices` */
    RULE_CHOICES, /* a bit for each of `choices` that is listed */
} RuleKind;

/* A key under `rules:` in a template. */
typedef struct {
    const char *name;
    RuleKind kind;
    bool per_side;              /* it takes a map by side, or one value for all */
    const char *const *choices; /* NULL-terminated */
    int usual;                  /* its number when it is left out */
} RuleOption;

/* By side; an option that is not per side has the same in each. Cells are NULL where not given. */
typedef struct {
    int number[LIMIT_SIDES];
    const GArray *cells[LIMIT_SIDES];
} RuleValue;

typedef enum {
    STATE_CHOICE, /* the place of one of `values`: king=taken */
    STATE_NUMBER, /* from 0 to `most`: quiet=12 */
    STATE_CELL,   /* 1 + a cell, or 0 for none: ko=d4 */
    STATE_PIECE,  /* a Piece, or 0 for none: given=13 */
    STATE_STEP,   /* state_of_step(), or 0 for none: slid=a2-b2 */
} StateKind;

static inline int state_of_step(const Board *board, Cell from, int way) {
    return 1 + from * board->direction_count + way;
}
static inline Cell state_step_cell(const Board *board, int value) {
    return (value - 1) / board->direction_count;
}
static inline int state_step_way(const Board *board, int value) {
    return (value - 1) % board->direction_count;
}

/* Something that the board does not show, written key=value in a position. It is 0 at the start,
 * and 0 is not written. */
typedef struct {
    const char *name;
    const char *const *values; /* NULL-terminated */
    StateKind kind;
    int most;
} StateWord;

typedef struct {
    bool over;
    int winner;         /* NO_SIDE while the game goes on, and for a draw */
    int points;         /* the winner's, where a game scores; otherwise 0 */
    const char *ending; /* a fixed name for how it ended, such as "exit-fort"; or NULL */
} Outcome;

/* How far set-up moves alone account for a position. */
typedef enum { SETUP_NONE, SETUP_UNDER_WAY, SETUP_COMPLETE } Setup;

/* Return true to stop the visit. */
typedef bool PositionVisitor(const Position *position, void *data);

/* A game's customary way of writing moves, where it differs from that of game/move.h. */
typedef enum {
    NOTATION_USUAL,
    NOTATION_X_LANDS,    /* in Camelot's f6-h8xh10, x leads to a landing cell: a MOVE_JUMPS */
    NOTATION_TRANSCRIPT, /* placements may also run together: f5d6c3 */
} Notation;

struct Family {
    const char *name;
    int tallest_stack;
    const char *unsolvable; /* why best play is not the mover's best choice of move, or NULL */
    Notation notation;
    bool counts_short_games; /* its published move counts include games that ended on the way */
    bool unlimited_pieces;   /* a count says how many to print, and does not limit the board */
    bool fills_cells;        /* a game lasts no more plies than it has legal moves now */
    bool unscored;           /* the players settle who has won: an ending is neither win nor draw */
    int sgf_game; /* its GM in the Smart Game Format, if its moves read from that; or 0 */

    /* ---- The game and its state */

    const RuleOption *options;         /* ends with a row whose name is NULL */
    StateWord states[POSITION_STATES]; /* as Position.state; the unused have no name */

    /* Works out tables for Game.rules from the game and a value for each option.
     * For a game that these rules cannot play, returns NULL and a reason that the caller frees. */
    void *(*prepare)(const Game *game, const RuleValue *values, char **objection);
    void (*free_rules)(void *rules);

    /* Whether a state word that `position` leaves out could have this value. Its board may be
     * nonsense, and its turn and later words UNKNOWN. Optional: each value is otherwise judged in
     * full, which is slow for cells. If none may, 0 is judged. A false "no" is unsound. */
    bool (*state_may_be)(const Game *game, const Position *position, int word, int value);

    /* Where the hands are part of the state: adds a copy of a position that leaves them out for
     * each way to fill them in, the likeliest first. The start takes the first. Its board may be
     * nonsense; if none is added, the hands stay UNKNOWN. Optional. */
    void (*list_hands)(const Game *game, const Position *position, GPtrArray *readings);

    /* ---- Playing */

    /* Appends the legal moves of a game that is not over: at least one, if only a pass. */
    void (*generate)(const Game *game, const Position *position, MoveList *moves);

    /* The same for the moves that start on one cell, which may be none. Optional, for speed. */
    void (*generate_from)(const Game *game, const Position *position, Cell from, MoveList *moves);

    /* Appends the move that `written` means, if it is legal. Only for a family whose lists may be
     * cut short, or give one route for a move that has several: no legal move is ever refused. */
    void (*generate_written)(const Game *game, const Position *position, Move written,
                             MoveList *moves);

    /* Where the players choose the set-up and a usual one stands as Game.start: appends a turn for
     * each, such as "c6;e6". One may open a game, but they are not among the legal moves. `play`
     * makes that set-up of Game.start, and leaves the turn alone. Optional. */
    void (*generate_setups)(const Game *game, MoveList *moves);

    /* Plays a move that `generate` gave, and passes the turn on. */
    void (*play)(const Game *game, Position *position, Move move);

    Outcome (*outcome)(const Game *game, const Position *position);

    /* Adds the cells that decide a finished game, such as a penned piece and its jailers, in any
     * order and perhaps twice. Optional. */
    void (*winning_cells)(const Game *game, const Position *position, Outcome outcome,
                          GArray *cells);

    /* Adds the one problem that says why a move is not among the legal ones. */
    void (*explain)(const Game *game, const Position *position, Move move, GPtrArray *problems);

    /* The cells that a move has captured on. Optional: by default, those that lost a piece of
     * another side than the mover's. */
    GArray *(*captures)(const Game *game, const Position *before, const Position *after, Move move);

    /* ---- Judging a position that has no game */

    /* What is wrong with the pieces as they stand, beyond too many of a kind or on a cell. In a
     * fragment, pieces may be missing. */
    void (*check_board)(const Game *game, const Position *position, bool fragment,
                        GPtrArray *problems);

    /* Why no game can have led here with this side to move, where that can be seen at once. */
    void (*check_past)(const Game *game, const Position *position, GPtrArray *problems);

    /* Visits every position from which one legal move leads here; leaving one out would make the
     * validator unsound. Returns whether the visitor stopped it. Optional. */
    bool (*each_predecessor)(const Game *game, const Position *position, PositionVisitor *visit,
                             void *data);

    /* ---- Finding a game that leads to a position. All are optional. */

    /* Appends set-up moves that lead from the start to here, if there are any. */
    Setup (*find_setup)(const Game *game, const Position *position, MoveList *moves);

    /* In place of any search: appends a game that leads to `target`, which has passed `check_past`,
     * or returns false. It is replayed before it counts. */
    bool (*build_proof)(const Game *game, const Position *target, MoveList *proof);

    /* Likewise for `find`: appends a whole game that `winner` wins, or with NO_SIDE any. */
    bool (*build_ending)(const Game *game, int winner, MoveList *moves);

    /* A guide for the search for proofs: `aim` prepares for one target, and `distance` guesses
     * the plies from a position to it. Free the aim with g_free(); NULL gives no guide. */
    void *(*aim)(const Game *game, const Position *target);
    int (*distance)(const Game *game, const void *aim, const Position *position);

    /* A guide for finding proofs by taking moves back, which needs `each_predecessor`: of positions
     * equally many moves back, the less remote are likelier to have a short past. UNKNOWN in a
     * game that it cannot guide. */
    int (*remoteness)(const Game *game, const Position *position);

    /* A hash of what matters most to a position's past. That search follows only one of the
     * positions that share it, so that near copies do not crowd out the rest. Optional. */
    guint64 (*likeness)(const Game *game, const Position *position);

    /* Guides the search for a game that `side` wins, with the others' help: less is nearer. */
    int (*distance_to_win)(const Game *game, const Position *position, int side);
};

/* NULL if there is none of this name. */
const Family *family_find(const char *name);

/* NULL-terminated. Free the list with g_free(); the names are static. */
const char **family_names(void);

/* Replaces `moves` with the legal moves: none once the game is over. */
void family_legal_moves(const Game *game, const Position *position, MoveList *moves);

/* Copies of the position with each pair of hands that it may have: at least one. */
GPtrArray *family_list_hands(const Game *game, const Position *position);

/* For `prepare`: why this is not a game of two sides with one kind of piece each, or NULL. */
char *family_object_to_two_colours(const Game *game);

/* The cells on which a legal move captures. */
GArray *family_captures(const Game *game, const Position *before, Move move);

/* For `winning_cells`: adds the pieces of the side to move, and those that stand next to them. */
void family_add_blockade(const Game *game, const Position *position, GArray *cells);
