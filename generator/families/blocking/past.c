/* Taking moves back. Hounds never retreat, so every past is short, and most can be tried in full.
 */
#include "families/blocking/blocking.h"

/* The work is capped by count, not by time, so that a verdict never depends on the machine. */
enum { CELL_VISITS = 1000000 };

static bool take_back(const Game *game, Position *earlier, Cell cell, Way way,
                      PositionVisitor *visit, void *data) {
    const Blocking *rules = game->rules;
    Stack piece = earlier->cells[cell];
    Steps steps = rules->cells[cell].steps[way];
    earlier->cells[cell] = NO_PIECE;
    for (const Cell *from = steps.first; from < steps.end; from++) {
        if (earlier->cells[*from])
            continue;
        earlier->cells[*from] = piece;
        if (!blocking_outcome(game, earlier).over && blocking_moves_add_up(game, earlier, NULL) &&
            visit(earlier, data))
            return true;
        earlier->cells[*from] = NO_PIECE;
    }
    earlier->cells[cell] = piece;
    return false;
}

bool blocking_each_predecessor(const Game *game, const Position *position, PositionVisitor *visit,
                               void *data) {
    const Blocking *rules = game->rules;
    g_autoptr(Position) earlier = position_copy(position);
    earlier->turn = 1 - position->turn;
    if (earlier->turn == rules->fox_side)
        return take_back(game, earlier, blocking_fox(rules, position), WAY_ANY, visit, data);
    for (int i = 0; i < rules->field_count; i++) {
        if (position->cells[rules->field[i]] == rules->hound &&
            take_back(game, earlier, rules->field[i], WAY_BACK, visit, data))
            return true;
    }
    return false;
}

typedef struct {
    const Game *game;
    GHashTable *seen; /* GBytes: whole positions, since a hash that collided could lose a past */
    int visits_left;
} Retreat;

static bool may_lead_back(const Position *position, void *data) {
    Retreat *retreat = data;
    if (position_fits(position, retreat->game->start))
        return true;
    GBytes *key = g_bytes_new(position, sizeof(Position) + position->cell_count * sizeof(Stack));
    if (!g_hash_table_add(retreat->seen, key))
        return false;
    return retreat->visits_left-- <= 0 ||
           blocking_each_predecessor(retreat->game, position, may_lead_back, retreat);
}

bool blocking_has_no_past(const Game *game, const Position *position) {
    const Blocking *rules = game->rules;
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    int cost = position->cell_count + rules->hound_count * rules->hound_count;
    return !may_lead_back(position, &(Retreat){game, seen, CELL_VISITS / cost});
}
