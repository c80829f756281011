/* Which positions can arise. Stones are never removed, so any that passes these checks can: its
 * stones are put down in turn, and last of all one that the winner's chain needs. */
#include "families/hex/hex.h"
#include "families/shared/checks.h"

typedef struct {
    int stones[2];
} StoneCounts;

static StoneCounts count_stones(const Game *game, const Position *position) {
    const Hex *hex = game->rules;
    return (StoneCounts){
        {position_count(position, hex->piece[0]), position_count(position, hex->piece[1])}};
}

/* The side whose stone is the oldest on the board, if `turn` is to move: after a swap of pieces,
 * not the opener. NO_SIDE if the counts allow neither. */
static int find_leader(const Game *game, StoneCounts counts, int turn) {
    const Hex *hex = game->rules;
    int lead = counts.stones[1 - turn] - counts.stones[turn];
    int leader = lead == 0 ? turn : lead == 1 ? 1 - turn : NO_SIDE;
    bool may_lead = leader == game->first ||
                    (leader != NO_SIDE && hex->swap == SWAP_PIECES && counts.stones[leader] > 0);
    return may_lead ? leader : NO_SIDE;
}

static void check_counts(const Game *game, const Position *position, GPtrArray *problems) {
    StoneCounts counts = count_stones(game, position);
    if (find_leader(game, counts, 0) != NO_SIDE || find_leader(game, counts, 1) != NO_SIDE)
        return;
    problems_add(problems, "stone-count", NULL,
                 "%s %s %d and %s %d, but they place stones in turn, and %s %s",
                 game->words[0].name, game_verb(game, 0, "has", "have"), counts.stones[0],
                 game->words[1].name, counts.stones[1], game->words[game->first].name,
                 game_verb(game, game->first, "opens", "open"));
}

void hex_check_board(const Game *game, const Position *position, bool fragment,
                     GPtrArray *problems) {
    const Hex *hex = game->rules;
    checks_none_in_hand(game, position, problems);
    if (position->state[HEX_SWAPPED] > 0 &&
        (hex->swap != SWAP_SIDES || hex_opening_stone(game, position) == NO_CELL))
        problems_add(problems, "swap", NULL,
                     "'swapped' is said only just after a swap of sides, with one stone down");
    g_autoptr(GArray) first = hex_find_chain(game, position, 0);
    g_autoptr(GArray) second = hex_find_chain(game, position, 1);
    if (first->len > 0 && second->len > 0) {
        g_array_append_vals(first, second->data, second->len);
        cells_sort(first);
        problems_add(problems, "both-won", first,
                     "both sides have joined their edges, but the first to do so ends the game");
        return;
    }
    if (fragment)
        return;
    check_counts(game, position, problems);
    int winner = second->len > 0;
    if (first->len + second->len > 0 && hex_find_critical(game, position, winner) == NO_CELL)
        problems_add(problems, "play-after-end", winner ? second : first,
                     "%s edges are joined without any one stone, so the game was over before the "
                     "last was played",
                     game->words[winner].owning);
}

void hex_check_past(const Game *game, const Position *position, GPtrArray *problems) {
    int turn = position->turn;
    StoneCounts counts = count_stones(game, position);
    g_autoptr(GArray) chain = hex_find_chain(game, position, turn);
    if (find_leader(game, counts, turn) == NO_SIDE)
        problems_add_kind(problems, PROBLEM_TURN, NULL, "it cannot be %s turn: %s %s %d and %s %d",
                          game->words[turn].owning, game->words[0].name,
                          game_verb(game, 0, "has", "have"), counts.stones[0], game->words[1].name,
                          counts.stones[1]);
    else if (chain->len > 0)
        checks_report_turn_after_win(game, turn, "joined the edges", chain, problems);
}

/* The side's stones, with any that must be played last at the end. */
static GArray *order_stones(const Game *game, const Position *target, int side) {
    const Hex *hex = game->rules;
    GArray *stones = position_find(target, hex->piece[side]);
    Cell critical = hex_find_critical(game, target, side);
    for (guint i = 0; i + 1 < stones->len; i++) {
        if (cells_at(stones, i) == critical) {
            g_array_remove_index_fast(stones, i);
            cells_add(stones, critical);
        }
    }
    return stones;
}

bool hex_build_proof(const Game *game, const Position *target, MoveList *proof) {
    int leader = find_leader(game, count_stones(game, target), target->turn);
    if (leader == NO_SIDE || hex_is_joined(game, target, target->turn))
        return false;
    g_autoptr(GArray) leading = order_stones(game, target, leader);
    g_autoptr(GArray) following = order_stones(game, target, 1 - leader);
    for (guint i = 0; i < leading->len; i++) {
        bool mirrored = i == 0 && leader != game->first;
        Cell cell = cells_at(leading, i);
        moves_add_placement(proof, mirrored ? hex_mirror(game->board, cell) : cell);
        if (mirrored || target->state[HEX_SWAPPED] > 0)
            moves_add(proof, (Move){&(MoveToken){MOVE_SWAP, 0, 0}, 1});
        if (i < following->len)
            moves_add_placement(proof, cells_at(following, i));
    }
    return true;
}
