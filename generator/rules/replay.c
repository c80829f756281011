#include "rules/replay.h"

/* The index of the one legal move that `written` can mean; -1 if none, -2 if several. */
static int find_move(const MoveList *legal, Move written) {
    int found = -1;
    for (int i = 0; i < legal->count; i++) {
        if (move_matches(written, moves_at(legal, i)))
            found = found == -1 ? i : -2;
    }
    return found;
}

static void check_captures(const Game *game, const Position *before, Move written, Move move,
                           GPtrArray *problems) {
    g_autoptr(GArray) claimed = cells_new();
    for (int i = 0; i < written.length; i++) {
        if (written.tokens[i].verb == MOVE_TAKES &&
            !cells_contain(claimed, move_cell_at(written, i)))
            cells_add(claimed, move_cell_at(written, i));
    }
    if (claimed->len == 0)
        return;
    g_autoptr(Position) after = position_copy(before);
    game->family->play(game, after, move);
    g_autoptr(GArray) taken =
        game->family->captures ? game->family->captures(game, after, move) : cells_new();
    bool same = taken->len == claimed->len;
    for (guint i = 0; i < taken->len; i++)
        same = same && cells_contain(claimed, cells_at(taken, i));
    if (!same) {
        g_autofree char *names = cells_describe(game->board, taken);
        problems_add(problems, "captures", claimed, "it captures %s",
                     taken->len ? names : "nothing");
    }
}

static void play_and_record(const Game *game, Position *position, Move move, MoveList *played) {
    moves_add(played, move);
    game->family->play(game, position, move);
}

static bool only_a_pass(const MoveList *legal) {
    return legal->count == 1 && move_is_pass(moves_at(legal, 0));
}

bool replay_passes_until(const Game *game, Position *position, int side, MoveList *played) {
    g_auto(MoveList) legal = {0};
    for (int passes = 0; passes < game->side_count && position->turn != side; passes++) {
        family_legal_moves(game, position, &legal);
        if (!only_a_pass(&legal))
            break;
        play_and_record(game, position, moves_at(&legal, 0), played);
    }
    return position->turn == side;
}

static bool play_one(const Game *game, Position *position, Move written, MoveList *legal,
                     MoveList *played, GPtrArray *problems) {
    family_legal_moves(game, position, legal);
    for (int passes = 0; passes < game->side_count && !move_is_pass(written) && only_a_pass(legal);
         passes++) {
        play_and_record(game, position, moves_at(legal, 0), played);
        family_legal_moves(game, position, legal);
    }
    guint problems_before = problems->len;
    int found = find_move(legal, written);
    if (found >= 0) {
        check_captures(game, position, written, moves_at(legal, found), problems);
    } else if (legal->count > 0 && found == -1) {
        game->family->explain(game, position, written, problems);
    } else {
        g_autoptr(GArray) cells = move_cells(written);
        if (legal->count == 0)
            problems_add(problems, "play-after-end", cells, "the game is already over");
        else
            problems_add(problems, "ambiguous", cells,
                         "several moves fit: say which piece or how many");
    }
    if (problems->len > problems_before)
        return false;
    play_and_record(game, position, moves_at(legal, found), played);
    return true;
}

static void attribute(Problem *problem, const Game *game, const MoveList *written, int index,
                      Subject subject) {
    g_autofree char *move = move_write(game, moves_at(written, index));
    g_autofree char *reason = problem->message;
    problem->message = g_strdup_printf("move %d%s, %s: %s", index + 1,
                                       subject == ABOUT_PROOF ? " of the proof" : "", move, reason);
    problem->subject = subject;
    problem->move = index;
}

static int count_occurrence(GHashTable *occurrences, const Position *position) {
    void *key = GSIZE_TO_POINTER(position_hash(position));
    int count = GPOINTER_TO_INT(g_hash_table_lookup(occurrences, key)) + 1;
    g_hash_table_insert(occurrences, key, GINT_TO_POINTER(count));
    return count;
}

bool replay(const Game *game, Position *position, const MoveList *written, Subject subject,
            MoveList *played, GPtrArray *problems, GPtrArray *warnings) {
    g_auto(MoveList) legal = {0};
    g_autoptr(GHashTable) occurrences = g_hash_table_new(NULL, NULL);
    count_occurrence(occurrences, position);
    bool warned = false;
    for (int i = 0; i < written->count; i++) {
        if (!play_one(game, position, moves_at(written, i), &legal, played, problems)) {
            attribute(problems->pdata[problems->len - 1], game, written, i, subject);
            return false;
        }
        if (!warned && count_occurrence(occurrences, position) == 3) {
            warned = true;
            attribute(problems_add(warnings, "repetition", NULL,
                                   "the position stands for the third time"),
                      game, written, i, subject);
        }
    }
    return true;
}
