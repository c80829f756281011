/* A family of games: rules written once in C, which templates choose and adjust.
 *
 * A new family is a Family and a row of the table in family.c. Only `check_board` is ever given a
 * position that might be nonsense; the other functions get one that passed it, with its turn known.
 * Functions marked optional may be NULL. */
#pragma once

#include "rules/move.h"
#include "rules/problem.h"

enum { FAMILY_MOST_OPTIONS = 16, DISTANCE_UNREACHABLE = 1 << 20 };

typedef struct {
    bool over;
    int winner; /* NO_SIDE while the game goes on, and for a draw */
} Outcome;

/* How far set-up moves alone account for a position. */
typedef enum { SETUP_NONE, SETUP_UNDER_WAY, SETUP_COMPLETE } Setup;

/* Return true to stop the visit. */
typedef bool PositionVisitor(const Position *position, void *data);

struct Family {
    const char *name;
    int tallest_stack;

    /* Keys under `rules:` in a template, each naming cells. NULL-terminated. */
    const char *const *options;

    /* Works out tables for Game.rules from the game and the options' cells (NULL where not given).
     * For a game that these rules cannot play, returns NULL and a reason that the caller frees. */
    void *(*prepare)(const Game *game, const GArray *const *options, char **objection);
    void (*free_rules)(void *rules);

    /* Appends the legal moves of a game that is not over: at least one, if only a pass. */
    void (*generate)(const Game *game, const Position *position, MoveList *moves);

    /* Plays a move that `generate` gave, and passes the turn on. */
    void (*play)(const Game *game, Position *position, Move move);

    Outcome (*outcome)(const Game *game, const Position *position);

    /* Adds the one problem that says why a move is not among the legal ones. */
    void (*explain)(const Game *game, const Position *position, Move move, GPtrArray *problems);

    /* The cells that a move has just captured on. Optional. */
    GArray *(*captures)(const Game *game, const Position *after, Move move);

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

    /* Appends set-up moves that lead from the start to here, if there are any. Optional. */
    Setup (*find_setup)(const Game *game, const Position *position, MoveList *moves);

    /* A guide for the search for proofs: `aim` prepares for one target, and `distance` guesses
     * the plies from a position to it. Free the aim with g_free(). Optional, together. */
    void *(*aim)(const Game *game, const Position *target);
    int (*distance)(const Game *game, const void *aim, const Position *position);
};

/* NULL if there is none of this name. */
const Family *family_find(const char *name);

/* NULL-terminated. Free the list with g_free(); the names are static. */
const char **family_names(void);

/* Replaces `moves` with the legal moves: none once the game is over. */
void family_legal_moves(const Game *game, const Position *position, MoveList *moves);

extern const Family family_agon;
