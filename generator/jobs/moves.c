/* `moves`: the legal moves, or the number of sequences of a given length. */
#include "check/checked.h"
#include "jobs/job.h"
#include "jobs/shared/json.h"

/* These return false, and write nothing, where the moves cannot all be listed. */
static bool write_count(const Game *game, const Position *position, int depth, Budget budget,
                        bool json, GString *out) {
    guint64 count = search_count_in_time(game, position, depth, budget);
    if (count == COUNT_UNKNOWN)
        return false;
    if (json) /* by hand, since cJSON would round a large count */
        g_string_append_printf(out, "{\"depth\":%d,\"count\":%" G_GUINT64_FORMAT "}\n", depth,
                               count);
    else
        g_string_append_printf(out, "%" G_GUINT64_FORMAT "\n", count);
    return true;
}

static bool write_moves(const Game *game, const Position *position, bool json, GString *out) {
    g_auto(MoveList) legal = {0};
    family_legal_moves(game, position, &legal);
    for (int i = 0; i < legal.count && !legal.cut_short; i++) {
        g_autofree char *move = move_write(game, moves_at(&legal, i));
        if (json) {
            cJSON *object = cJSON_CreateObject();
            json_add_text(object, "move", move);
            json_append_line(out, object);
        } else {
            g_string_append_printf(out, "%s\n", move);
        }
    }
    return !legal.cut_short;
}

void job_moves(const Request *request, Result *result, Report *report) {
    int depth = -1;
    options_count(request->options, OPTION_DEPTH, 0, LIMIT_DEPTH, &depth, report);
    g_autoptr(GameCache) cache = game_cache_new();
    g_autoptr(Checked) checked =
        checked_to_play(cache, request->subject, request->options, request->command, report);
    if (!checked)
        return;
    const Game *game = checked->edition->game;
    const Position *position = checked->finding->position;
    report_set_progress(report, (Progress){.doing = "counting"});
    bool json = options_flag(request->options, OPTION_JSON);
    Shortage shortage = {0};
    Budget budget = budget_from_now(checked->asked->question.allowance);
    budget.shortage = &shortage;
    /* Part of a count is of no use, so it has no limit unless the user gives one. */
    if (!options_has(request->options, OPTION_TIME))
        budget.deadline = G_MAXINT64;
    if (depth >= 0 ? write_count(game, position, depth, budget, json, result->text)
                   : write_moves(game, position, json, result->text))
        return;
    if (shortage.time)
        report_error(report, request->command,
                     "the count was not finished in time; allow more with --time");
    else
        report_error(report, request->command,
                     "the chains of jumps are over the limit of 2,000,000 cells a position");
}
