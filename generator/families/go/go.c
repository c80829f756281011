/* The Go family's row. */
#include "families/go/go.h"

#include "families/shared/stones.h"

static void *prepare(const Game *game, const RuleValue *values G_GNUC_UNUSED, char **objection) {
    Go go = {{0}};
    *objection = stones_prepare(game, go.piece);
    return *objection ? NULL : g_memdup2(&go, sizeof go);
}

const Family family_go = {
    .name = "go",
    .tallest_stack = 1,
    .unlimited_pieces = true,
    .unscored = true,
    .unsolvable = "the players settle who has won",
    .sgf_game = 1,
    .options = (const RuleOption[]){{0}},
    .states = {[GO_KO] = {"ko", .kind = STATE_CELL},
               [GO_PASSES] = {"passes", .kind = STATE_NUMBER, .most = GO_LAST_PASS}},
    .prepare = prepare,
    .free_rules = g_free,
    .state_may_be = go_state_may_be,
    .generate = go_generate,
    .generate_written = go_generate_written,
    .play = go_play,
    .outcome = go_outcome,
    .explain = go_explain,
    .check_board = go_check_board,
    .check_past = go_check_past,
    .build_proof = go_build_proof,
    .build_ending = go_build_ending,
};
