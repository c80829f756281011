/* Finds a game that leads to a position by taking moves back. Of the positions at each remove it
 * keeps only the few that the family likes best, and begins again with more if none gets home. */
#include "search/search.h"

enum { FIRST_WIDTH = 8, FIRST_PLIES = 60, MORE_PLIES = 20, SPARE = 3, SEED = 1883 };

typedef struct {
    Position *position;
    int later; /* the node that one move leads to, or -1 */
    int distance_from_start;
    guint32 luck;
} Node;

typedef struct {
    const Game *game;
    Budget budget;
    GRand *chance;
    guint width;
    bool by_likeness;   /* `seen` holds the family's likenesses, not whole positions */
    bool narrowed;      /* something was left untried for want of room */
    GArray *kept;       /* Node, the target's readings first */
    GArray *candidates; /* Node, for the next remove */
    GHashTable *seen;   /* position hashes; a collision can only lose a proof */
    int later;
    int worst; /* no candidate more remote than this can be kept */
    bool home; /* the last of `kept` is a start */
} Trail;

static void node_clear(void *node) { g_free(((Node *)node)->position); }

static GArray *nodes_new(void) {
    GArray *nodes = g_array_new(FALSE, FALSE, sizeof(Node));
    g_array_set_clear_func(nodes, node_clear);
    return nodes;
}

static int compare_nodes(const void *a, const void *b) {
    const Node *first = a;
    const Node *second = b;
    if (first->distance_from_start != second->distance_from_start)
        return first->distance_from_start < second->distance_from_start ? -1 : 1;
    return (first->luck > second->luck) - (first->luck < second->luck);
}

static void narrow(Trail *trail) {
    if (trail->candidates->len <= trail->width)
        return;
    g_array_sort(trail->candidates, compare_nodes);
    g_array_set_size(trail->candidates, trail->width);
    trail->worst = g_array_index(trail->candidates, Node, trail->width - 1).distance_from_start;
    trail->narrowed = true;
}

static bool is_new(Trail *trail, guint64 hash) {
    return g_hash_table_add(trail->seen, GSIZE_TO_POINTER(hash));
}

static bool consider(const Position *position, void *data) {
    Trail *trail = data;
    const Game *game = trail->game;
    g_auto(MoveList) setup = {0};
    trail->home = search_setup(game, position, &setup) != SETUP_NONE;
    if (!trail->home && trail->by_likeness &&
        !is_new(trail, game->family->proving.similarity_hash(game, position)))
        return false;
    int distance_from_start = game->family->proving.distance_from_start(game, position);
    if (!trail->home && (distance_from_start > trail->worst ||
                         (!trail->by_likeness && !is_new(trail, position_hash(position)))))
        return false;
    Node node = {position_copy(position), trail->later, distance_from_start,
                 g_rand_int(trail->chance)};
    g_array_append_val(trail->home ? trail->kept : trail->candidates, node);
    if (trail->candidates->len > SPARE * trail->width)
        narrow(trail);
    return trail->home;
}

static void consider_readings(Trail *trail, const Position *target) {
    const Game *game = trail->game;
    g_autoptr(GPtrArray) readings = family_list_hands(game, target);
    for (guint i = 0; i < readings->len; i++) {
        Position *reading = readings->pdata[i];
        for (int side = 0; side < game->side_count && !trail->home; side++) {
            g_autoptr(GPtrArray) problems = problems_new();
            reading->turn = side;
            game->family->check_board(game, reading, false, problems);
            if (problems->len == 0)
                game->family->check_past(game, reading, problems);
            if (problems->len == 0 && (target->turn == NO_SIDE || target->turn == side))
                consider(reading, trail);
        }
    }
}

static bool has_room(const Trail *trail) {
    size_t each =
        2 * sizeof(Node) + sizeof(Position) + trail->game->board->cell_count * sizeof(Stack);
    size_t nodes = trail->kept->len + (size_t)SPARE * trail->width;
    return nodes * each + 4 * sizeof(void *) * g_hash_table_size(trail->seen) < trail->budget.bytes;
}

static bool in_time(const Trail *trail) { return g_get_monotonic_time() < trail->budget.deadline; }

static void take_back_a_move(Trail *trail) {
    narrow(trail);
    int first = (int)trail->kept->len;
    gsize count;
    g_autofree Node *chosen = g_array_steal(trail->candidates, &count);
    g_array_append_vals(trail->kept, chosen, (guint)count);
    trail->worst = G_MAXINT;
    for (int i = 0; i < (int)count && !trail->home && in_time(trail); i++) {
        trail->later = first + i;
        family_each_predecessor(trail->game, chosen[i].position, consider, trail);
    }
}

static void append_game(const Trail *trail, MoveList *proof) {
    const Game *game = trail->game;
    const Node *nodes = (const Node *)trail->kept->data;
    g_autoptr(Position) next = position_copy(game->start);
    g_auto(MoveList) legal = {0};
    search_setup(game, nodes[trail->kept->len - 1].position, proof);
    for (const Node *node = &nodes[trail->kept->len - 1]; node->later >= 0;
         node = &nodes[node->later]) {
        family_legal_moves(game, node->position, &legal);
        for (int i = 0; i < legal.count; i++) {
            position_assign(next, node->position);
            family_play(game, next, moves_at(&legal, i));
            if (position_fits(next, nodes[node->later].position)) {
                moves_add(proof, moves_at(&legal, i));
                break;
            }
        }
    }
}

bool search_retrace(const Game *game, const Position *target, Budget budget, MoveList *proof) {
    g_autoptr(GRand) chance = g_rand_new_with_seed(SEED);
    int most_plies = FIRST_PLIES + 2 * game->board->cell_count;
    bool by_likeness = game->family->proving.similarity_hash != NULL;
    for (guint width = FIRST_WIDTH;; width *= 2, most_plies += MORE_PLIES) {
        g_autoptr(GArray) kept = nodes_new();
        g_autoptr(GArray) candidates = nodes_new();
        g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
        Trail trail = {game, budget,     chance, width, by_likeness, false,
                       kept, candidates, seen,   -1,    G_MAXINT,    false};
        consider_readings(&trail, target);
        for (int ply = 0; ply < most_plies && candidates->len > 0 && !trail.home; ply++) {
            if (!in_time(&trail) || !has_room(&trail))
                return false;
            take_back_a_move(&trail);
        }
        if (trail.home)
            append_game(&trail, proof);
        bool exhausted = !trail.narrowed && candidates->len == 0;
        if (trail.home || (exhausted && !by_likeness))
            return trail.home;
        by_likeness &= !exhausted; /* the way home may lie through a near copy */
    }
}
