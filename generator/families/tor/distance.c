/* Guides for the searches. */
#include "families/tor/tor.h"

/* Whether the held disc can have come from a cell that is now empty. */
static bool last_step_emptied(const Game *game, const Position *position, const Tally *tally,
                              const Cell *empty, int count) {
    const Tor *tor = game->rules;
    int side = 1 - position->turn;
    Stack held = MAX(position->state[TOR_HELD], NO_PIECE);
    for (int i = 0; i < count && !(tally->colours[1 - side] >> held & 1); i++) {
        for (int ring = 0; ring < tally->ring_count[side]; ring++) {
            if (tor->apart[tally->rings[side][ring]][empty[i]] == 1 &&
                (tor->dealt || game->start->cells[empty[i]] == held))
                return true;
        }
    }
    return count == 0;
}

/* Going backward, rings fill the empty cells as they step into them. So few should be left, and
 * all of them joined by short gaps to some ring: the length of a spanning tree measures that. */
int tor_distance_from_start(const Game *game, const Position *position) {
    enum { EMPTY_CELL = 4, GAP = 3 };
    const Tor *tor = game->rules;
    Tally tally = tor_tally(game, position);
    Cell empty[TOR_MOST_CELLS];
    int gaps[TOR_MOST_CELLS];
    int count = 0;
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (position->cells[cell])
            continue;
        gaps[count] = G_MAXUINT8;
        for (int side = 0; side < 2; side++) {
            bool barred = !tor->dealt && tally.colours[1 - side] >> game->start->cells[cell] & 1;
            for (int i = 0; i < tally.ring_count[side]; i++)
                gaps[count] = MIN(gaps[count], 2 * tor->apart[tally.rings[side][i]][cell] + barred);
        }
        empty[count++] = cell;
    }
    int sum = tally.ring_count[0] + tally.ring_count[1] + 2 * EMPTY_CELL * count;
    if (!last_step_emptied(game, position, &tally, empty, count))
        sum += 2 * EMPTY_CELL;
    /* With the wrong side to move, one turn must be spent on a step from a pile. */
    if (count > 0 && position->turn != (game->first + count) % 2)
        sum += count == 1 ? DISTANCE_UNREACHABLE : 3 * EMPTY_CELL + 60 / count;
    while (count > 0) {
        int best = 0;
        for (int i = 1; i < count; i++)
            best = gaps[i] < gaps[best] ? i : best;
        Cell joined = empty[best];
        sum += (tor->discards ? 10 * GAP : GAP) * (gaps[best] - 2);
        empty[best] = empty[--count];
        gaps[best] = gaps[count];
        for (int i = 0; i < count; i++)
            gaps[i] = MIN(gaps[i], 2 * tor->apart[joined][empty[i]]);
    }
    return sum;
}

/* The rings, what they stand on, the empty cells and the held disc. Any pile may be the one that
 * was laid last, and it seldom matters which. */
guint64 tor_similarity_hash(const Game *game, const Position *position) {
    g_autoptr(Position) outline = position_copy(position);
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        Stack stack = position->cells[cell];
        if (tor_ring_side(game->rules, stack) == NO_SIDE)
            outline->cells[cell] = !stack; /* only occupied cells are hashed, and few are empty */
    }
    return position_hash(outline);
}

/* The discs that the loser's rings have round them, and twice over those that they may step to. */
int tor_distance_to_win(const Game *game, const Position *position, int side) {
    const Tor *tor = game->rules;
    const Board *board = game->board;
    Tally tally = tor_tally(game, position);
    int sum =
        2 * board->direction_count * (2 * tor->rings - tally.ring_count[0] - tally.ring_count[1]);
    for (int i = 0; i < tally.ring_count[1 - side]; i++) {
        for (int direction = 0; direction < board->direction_count; direction++) {
            Cell next = board_step(board, tally.rings[1 - side][i], direction);
            if (next != NO_CELL && position->cells[next])
                sum += 1 + tor_is_open(tor, position->cells[next], tally.colours[side]);
        }
    }
    return sum;
}
