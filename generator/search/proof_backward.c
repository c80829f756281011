/* Finds a game that leads to a position by taking moves back: a beam search. At each ply it keeps
 * only the few positions that the family puts nearest to the start, and begins again with more if
 * none leads there. */
#include "search/search.h"

enum { FIRST_WIDTH = 8, FIRST_PLIES = 60, MORE_PLIES = 20, SPARE = 3, SEED = 1883 };

typedef struct {
    Position *position;
    int later; /* the node that one move leads to, or -1 */
    int distance_from_start;
    guint32 tie_break;
} Node;

typedef struct {
    const Game *game;
    Budget budget;
    GRand *random;
    guint width;
    bool by_similarity; /* `seen` holds similarity hashes, not those of whole positions */
    bool narrowed;      /* something was left untried for want of room */
    GArray *kept;       /* Node, first the target with each turn and hands */
    GArray *candidates; /* Node, for the next ply back */
    GHashTable *seen;   /* position hashes; a collision can only lose a proof */
    int later;
    int worst;     /* no candidate farther from the start can be kept */
    bool at_start; /* the last of `kept` is a start */
} BeamSearch;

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
    return (first->tie_break > second->tie_break) - (first->tie_break < second->tie_break);
}

static void narrow(BeamSearch *beam) {
    if (beam->candidates->len <= beam->width)
        return;
    g_array_sort(beam->candidates, compare_nodes);
    g_array_set_size(beam->candidates, beam->width);
    beam->worst = g_array_index(beam->candidates, Node, beam->width - 1).distance_from_start;
    beam->narrowed = true;
}

static bool is_new(BeamSearch *beam, guint64 hash) {
    return g_hash_table_add(beam->seen, GSIZE_TO_POINTER(hash));
}

static bool consider(const Position *position, void *data) {
    BeamSearch *beam = data;
    const Game *game = beam->game;
    if (!budget_has_time(beam->budget))
        return true;
    g_auto(MoveList) setup = {0};
    beam->at_start = search_setup(game, position, &setup) != SETUP_NONE;
    if (!beam->at_start && beam->by_similarity &&
        !is_new(beam, game->family->proving.similarity_hash(game, position)))
        return false;
    int distance_from_start = game->family->proving.distance_from_start(game, position);
    if (!beam->at_start && (distance_from_start > beam->worst ||
                            (!beam->by_similarity && !is_new(beam, position_hash(position)))))
        return false;
    Node node = {position_copy(position), beam->later, distance_from_start,
                 g_rand_int(beam->random)};
    g_array_append_val(beam->at_start ? beam->kept : beam->candidates, node);
    if (beam->candidates->len > SPARE * beam->width)
        narrow(beam);
    return beam->at_start;
}

static void consider_readings(BeamSearch *beam, const Position *target) {
    const Game *game = beam->game;
    g_autoptr(GPtrArray) readings = family_list_hands(game, target);
    for (guint i = 0; i < readings->len; i++) {
        Position *reading = readings->pdata[i];
        for (int side = 0; side < game->side_count && !beam->at_start; side++) {
            g_autoptr(GPtrArray) problems = problems_new();
            reading->turn = side;
            game->family->check_board(game, reading, false, problems);
            if (problems->len == 0)
                game->family->check_past(game, reading, problems);
            if (problems->len == 0 && (target->turn == NO_SIDE || target->turn == side))
                consider(reading, beam);
        }
    }
}

static bool has_room(const BeamSearch *beam) {
    size_t each =
        2 * sizeof(Node) + sizeof(Position) + beam->game->board->cell_count * sizeof(Stack);
    size_t nodes = beam->kept->len + (size_t)SPARE * beam->width;
    return budget_has_room(beam->budget,
                           nodes * each + 4 * sizeof(void *) * g_hash_table_size(beam->seen));
}

static void take_back_a_move(BeamSearch *beam) {
    narrow(beam);
    int first = (int)beam->kept->len;
    gsize count;
    g_autofree Node *chosen = g_array_steal(beam->candidates, &count);
    g_array_append_vals(beam->kept, chosen, (guint)count);
    beam->worst = G_MAXINT;
    for (int i = 0; i < (int)count && !beam->at_start && budget_has_time(beam->budget); i++) {
        beam->later = first + i;
        family_each_predecessor(beam->game, chosen[i].position, consider, beam);
    }
}

static void append_game(const BeamSearch *beam, MoveList *proof) {
    const Game *game = beam->game;
    const Node *nodes = (const Node *)beam->kept->data;
    g_autoptr(Position) next = position_copy(game->start);
    g_auto(MoveList) legal = {0};
    search_setup(game, nodes[beam->kept->len - 1].position, proof);
    for (const Node *node = &nodes[beam->kept->len - 1]; node->later >= 0;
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

bool search_proof_backward(const Game *game, const Position *target, Budget budget,
                           MoveList *proof) {
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    int most_plies = FIRST_PLIES + 2 * game->board->cell_count;
    bool by_similarity = game->family->proving.similarity_hash != NULL;
    for (guint width = FIRST_WIDTH;; width *= 2, most_plies += MORE_PLIES) {
        g_autoptr(GArray) kept = nodes_new();
        g_autoptr(GArray) candidates = nodes_new();
        g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
        BeamSearch beam = {game, budget,     random, width, by_similarity, false,
                           kept, candidates, seen,   -1,    G_MAXINT,      false};
        consider_readings(&beam, target);
        for (int ply = 0; ply < most_plies && candidates->len > 0 && !beam.at_start; ply++) {
            if (!budget_has_time(budget) || !has_room(&beam))
                return false;
            take_back_a_move(&beam);
        }
        if (beam.at_start)
            append_game(&beam, proof);
        bool exhausted = !beam.narrowed && candidates->len == 0;
        if (beam.at_start || !budget_has_time(budget) || (exhausted && !by_similarity))
            return beam.at_start;
        by_similarity &= !exhausted; /* the way back may need a position that was passed over */
    }
}
