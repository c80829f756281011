/* Says which of Ra's rules a move breaks. */
#include "families/ra/ra.h"
#include "families/shared/refuse.h"
#include "game/group.h"

static const char *const groups[] = {NULL, "a single piece", "a group of two", "a group of three"};

/* `to` lies so many `steps` along the group's line. */
static bool explain_line(const MoveAttempt *attempt, Departure group, Cell to, int steps) {
    const char *pieces = groups[group.count];
    const char *name = cell_name(attempt, to);
    int range = ra_range(group.count);
    LineEnd end = ra_follow(attempt->game, attempt->position, group);
    int height = stack_height(attempt->position->cells[end.cell]);
    bool cut_short = end.steps < steps && steps <= range;
    if (cut_short && height > 0)
        return refuse(attempt, "no-jumping", "nothing may jump, and %s is in the way",
                      mention(attempt, end.cell));
    if (cut_short)
        return refuse(attempt, "stop-at-home",
                      "a move that reaches the enemy's Ra cell, %s, ends there",
                      mention(attempt, end.cell));
    if (end.cell != to)
        return refuse(attempt, "distance", "%s goes %d cell%s%s, and %s is %d away", pieces, range,
                      range == 1 ? "" : "s", steps < range ? " unless something stops it" : "",
                      name, steps);
    if (end.kind == END_TALLER_ENEMY)
        return refuse(attempt, "taller-enemy", "%s cannot capture the stack of %d on %s", pieces,
                      height, name);
    if (end.kind == END_FULL_FRIEND)
        return refuse(attempt, "stacking",
                      "a stack holds at most %d pieces, and this would make %d on %s", RA_TALLEST,
                      height + group.count, name);
    if (end.kind == END_NEAR_FRIEND)
        return refuse(attempt, "short-merge",
                      "%s joins a stack only at its full distance of %d, and %s is %d away", pieces,
                      range, name, steps);
    return refuse(attempt, "captures", "it captures nothing");
}

/* `count` is UNKNOWN if none is written. */
static bool explain_group(const MoveAttempt *attempt, int count, Cell from, Cell to) {
    int height = stack_height(attempt->position->cells[from]);
    if (count != UNKNOWN && (count < 1 || count > height))
        return refuse(attempt, "group-size", "the stack on %s holds %d, so %d cannot move from it",
                      cell_name(attempt, from), height, count);
    int direction;
    int steps = line_measure(attempt->game->board, from, to, &direction);
    if (steps == 0)
        return refuse(attempt, "straight-line",
                      "a move keeps to one straight line, and none leads from %s to %s",
                      cell_name(attempt, from), cell_name(attempt, to));
    /* The group whose range is nearest is the one most likely meant. */
    if (count == UNKNOWN)
        count = CLAMP(ra_range(steps), 1, height);
    return explain_line(attempt, (Departure){from, count, direction}, to, steps);
}

bool ra_explain(const MoveAttempt *attempt) {
    Move move = attempt->move;
    bool counted = move.tokens[0].verb == MOVE_COUNT;
    Move path = {move.tokens + counted, move.length - counted};
    if (move_has_form(path, MOVE_AT, MOVE_TAKES)) /* an x in place of the dash */
        cells_add(attempt->cells, move_cell_at(path, 1));
    else if (!move_has_form(move_without_captures(path), MOVE_AT, MOVE_TO))
        return refuse_if_pass(attempt) ||
               refuse(attempt, "straight-line",
                      "a turn moves one group along one line, written as its size and FROM-TO");
    Cell from = move_cell_at(path, 0);
    int count = counted ? (int)move.tokens[0].value : UNKNOWN;
    return refuse_unless_own(attempt, from) ||
           explain_group(attempt, count, from, move_cell_at(path, 1));
}
