/* Looking ahead: counting sequences, and forced wins. */
#include "rules/search.h"

/* A move list and a position for each ply, so that nothing is allocated on the way. */
typedef struct {
    MoveList moves;
    Position *next;
} Level;

static Level *levels_new(const Position *position, int count) {
    Level *levels = g_new0(Level, count);
    for (int i = 0; i < count; i++)
        levels[i].next = position_copy(position);
    return levels;
}

static void levels_free(Level *levels, int count) {
    for (int i = 0; i < count; i++) {
        moves_clear(&levels[i].moves);
        g_free(levels[i].next);
    }
    g_free(levels);
}

static const Position *level_play(const Game *game, Level *level, const Position *position,
                                  int move) {
    position_assign(level->next, position);
    game->family->play(game, level->next, moves_at(&level->moves, move));
    return level->next;
}

static guint64 count_from(const Game *game, const Position *position, Level *level, int depth) {
    family_legal_moves(game, position, &level->moves);
    if (level->moves.cut_short)
        return COUNT_UNKNOWN;
    if (depth == 1)
        return level->moves.count;
    guint64 total = 0;
    for (int i = 0; i < level->moves.count; i++) {
        guint64 more = count_from(game, level_play(game, level, position, i), level + 1, depth - 1);
        if (more == COUNT_UNKNOWN)
            return more;
        total += more;
    }
    return total;
}

guint64 search_count_sequences(const Game *game, const Position *position, int depth) {
    if (depth == 0)
        return 1;
    Level *levels = levels_new(position, depth);
    guint64 total = count_from(game, position, levels, depth);
    levels_free(levels, depth);
    return total;
}

typedef struct {
    const Game *game;
    int side;
    gint64 deadline;
    const Level *end;
} Attack;

static Answer wins_within(const Attack *attack, const Position *position, Level *level, int moves) {
    const Game *game = attack->game;
    Outcome outcome = game->family->outcome(game, position);
    if (outcome.over)
        return answer_of(outcome.winner == attack->side);
    bool attacking = position->turn == attack->side;
    if (attacking && moves == 0)
        return ANSWER_NO;
    if (level == attack->end || g_get_monotonic_time() > attack->deadline)
        return ANSWER_UNKNOWN;
    family_legal_moves(game, position, &level->moves);
    for (int i = 0; i < level->moves.count; i++) {
        const Position *next = level_play(game, level, position, i);
        Answer answer = wins_within(attack, next, level + 1, moves - attacking);
        if (answer != answer_of(!attacking))
            return answer;
    }
    return level->moves.cut_short ? ANSWER_UNKNOWN : answer_of(!attacking);
}

Answer search_forced_win(const Game *game, const Position *position, int side, int most,
                         gint64 deadline, int *fewest) {
    int plies = (most + 1) * game->side_count;
    Level *levels = levels_new(position, plies);
    Attack attack = {game, side, deadline, levels + plies};
    Answer answer = ANSWER_NO;
    for (int moves = 0; moves <= most && answer == ANSWER_NO; moves++) {
        answer = wins_within(&attack, position, levels, moves);
        *fewest = moves;
    }
    levels_free(levels, plies);
    return answer;
}
