#include "families/shared/checks.h"

#include "families/shared/sides.h"

void checks_report_cells(const Game *game, GPtrArray *problems, const char *rule,
                         const GArray *cells, const char *format, ...) {
    if (cells->len == 0)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *names = cells_describe(game->board, cells);
    problems_add(problems, rule, cells, "%s %s", message, names);
}

void checks_none_missing(const Game *game, const Position *position, Piece piece,
                         GPtrArray *problems) {
    g_autoptr(GArray) cells = position_find(position, piece);
    int count = game_piece(game, piece)->count;
    g_autofree char *name = game_name_piece(game, piece, count);
    if ((int)cells->len < count)
        problems_add_kind(problems, PROBLEM_PIECE_COUNT, cells,
                          "no piece ever leaves the board, so it must hold %d %s, not %u", count,
                          name, cells->len);
}

void checks_none_added(const Game *game, const Position *position, Piece piece, int at_start,
                       GPtrArray *problems) {
    g_autoptr(GArray) cells = position_find(position, piece);
    g_autofree char *name = game_name_piece(game, piece, at_start);
    /* Too many for the set are reported already. */
    if ((int)cells->len > at_start && (int)cells->len <= game_piece(game, piece)->count)
        problems_add_kind(problems, PROBLEM_PIECE_COUNT, cells,
                          "the game begins with %d %s, but there are %u", at_start, name,
                          cells->len);
}

bool checks_number_gone(const Game *game, const Position *position, bool fragment, Piece piece,
                        int at_start, int to_win, GPtrArray *problems) {
    checks_none_added(game, position, piece, at_start, problems);
    g_autoptr(GArray) cells = position_find(position, piece);
    int gone = at_start - (int)cells->len;
    g_autofree char *name = game_name_piece(game, piece, gone);
    if (gone > to_win && !fragment)
        problems_add_kind(problems, PROBLEM_PIECE_COUNT, cells,
                          "%d %s are missing, but the game ends when %d %s left the board", gone,
                          name, to_win, to_win == 1 ? "has" : "have");
    return gone == to_win && !fragment;
}

void checks_none_in_hand(const Game *game, const Position *position, GPtrArray *problems) {
    bool held = false;
    for (int side = 0; side < game->side_count; side++)
        held |= position->hand[side] > 0;
    if (held)
        problems_add_kind(problems, PROBLEM_PIECE_COUNT, NULL,
                          "no piece is ever in hand in this game");
}

void checks_not_empty(const Position *position, GPtrArray *problems) {
    if (position_is_empty(position))
        problems_add_kind(problems, PROBLEM_PIECE_COUNT, NULL,
                          "the board is empty, but a piece that captures stays on it");
}

void checks_last_capture(const Captors sides[2], GPtrArray *problems) {
    bool possible = !sides[0].has_captured && !sides[1].has_captured;
    for (int side = 0; side < 2; side++)
        possible |= sides[side].has_captured && sides[side].left >= sides[side].needed;
    if (!possible && problems->len == 0)
        problems_add_kind(problems, PROBLEM_PIECE_COUNT, NULL,
                          "pieces have been taken, but neither side has enough left to have made "
                          "the last capture");
}

Problem *checks_report_turn_after_win(const Game *game, int winner, const char *deed,
                                      const GArray *cells, GPtrArray *problems) {
    const SideWords *next = &game->words[sides_next(game, winner)];
    Problem *problem = problems_add(
        problems, "play-after-end", cells,
        "the game ended when %s %s, so %s cannot have moved since, and the turn would be %s",
        game->words[winner].name, deed, next->name, next->owning);
    problem->subject = ABOUT_TURN;
    return problem;
}
