/* Counts sequences of moves. */
#include "search/search.h"

enum { MOVES_BETWEEN_CHECKS = 64 };

/* A move list and a position for each ply, so that nothing is allocated on the way. */
typedef struct {
    MoveList moves;
    Position *next;
} Level;

static guint64 count_from(const Game *game, const Position *position, Level *level, int depth,
                          Budget budget) {
    const Playing *playing = &game->family->playing;
    moves_truncate(&level->moves, 0);
    (playing->generate_counted ? playing->generate_counted : family_legal_moves)(game, position,
                                                                                 &level->moves);
    if (level->moves.cut_short)
        return COUNT_UNKNOWN;
    if (depth == 1)
        return level->moves.count;
    guint64 total = 0;
    for (int i = 0; i < level->moves.count; i++) {
        if (i % MOVES_BETWEEN_CHECKS == 0 && !budget_has_time(budget))
            return COUNT_UNKNOWN;
        position_assign(level->next, position);
        family_play(game, level->next, moves_at(&level->moves, i));
        guint64 more = count_from(game, level->next, level + 1, depth - 1, budget);
        if (more == COUNT_UNKNOWN)
            return more;
        total += more;
    }
    return total;
}

guint64 search_count_sequences(const Game *game, const Position *position, int depth) {
    return search_count_in_time(game, position, depth, (Budget){.deadline = G_MAXINT64});
}

guint64 search_count_in_time(const Game *game, const Position *position, int depth, Budget budget) {
    if (depth == 0 || family_outcome(game, position).over)
        return depth == 0;
    g_autofree Level *levels = g_new0(Level, depth);
    for (int i = 0; i < depth; i++)
        levels[i].next = position_copy(position);
    guint64 total = count_from(game, position, levels, depth, budget);
    for (int i = 0; i < depth; i++) {
        moves_clear(&levels[i].moves);
        g_free(levels[i].next);
    }
    return total;
}
