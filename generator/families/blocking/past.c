/* Taking moves back. Hounds never retreat, so games are short, and often every way back can be
 * tried. */
#include "families/blocking/blocking.h"

/* The work is capped by count, not by time, so that a verdict never depends on the machine. */
enum { CELL_VISITS = 1000000 };

static bool take_back(const Undo *undo, Cell cell, Way way) {
    const Blocking *rules = undo->game->rules;
    Position *before = undo->before;
    Steps steps = rules->cells[cell].steps[way];
    for (const Cell *from = steps.first; from < steps.end; from++) {
        if (before->cells[*from])
            continue;
        position_move(before, cell, *from);
        if (!blocking_outcome(undo->game, before).over &&
            blocking_moves_add_up(undo->game, before, NULL) && undo_visit(undo))
            return true;
        position_move(before, *from, cell);
    }
    return false;
}

bool blocking_each_predecessor(const Undo *undo) {
    const Blocking *rules = undo->game->rules;
    if (undo->before->turn == rules->fox_side)
        return take_back(undo, blocking_fox(rules, undo->after), WAY_ANY);
    for (int i = 0; i < rules->field_count; i++) {
        if (undo->after->cells[rules->field[i]] == rules->hound &&
            take_back(undo, rules->field[i], WAY_BACK))
            return true;
    }
    return false;
}

typedef struct {
    const Game *game;
    GHashTable
        *seen; /* GBytes: whole positions, since a hash that collided could hide the way back */
    int visits_left;
} PastSearch;

static bool may_lead_back(const Position *position, void *data) {
    PastSearch *search = data;
    if (position_fits(position, search->game->start))
        return true;
    GBytes *key = g_bytes_new(position, sizeof(Position) + position->cell_count * sizeof(Stack));
    if (!g_hash_table_add(search->seen, key))
        return false;
    return search->visits_left-- <= 0 ||
           family_each_predecessor(search->game, position, may_lead_back, search);
}

bool blocking_has_no_past(const Game *game, const Position *position) {
    const Blocking *rules = game->rules;
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    int cost = position->cell_count + rules->hound_count * rules->hound_count;
    return !may_lead_back(position, &(PastSearch){game, seen, CELL_VISITS / cost});
}
