/* `moves`: the legal moves, or the number of sequences of a given length. */
#include "jobs/checked.h"
#include "jobs/job.h"
#include "jobs/json.h"

/* These return false, and write nothing, where the moves are too many to list. */
static bool write_count(const Game *game, const Position *position, int depth, bool json,
                        GString *out) {
    guint64 count = search_count_sequences(game, position, depth);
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
    g_autoptr(Shelf) shelf = shelf_new();
    const Template *template = shelf_template(shelf, request->subject, NULL, report);
    g_autoptr(Checked) checked =
        template ? checked_from_command(shelf, template, request->options, request->command, report)
                 : NULL;
    if (!checked || report_status(report) != STATUS_DONE)
        return;
    const Game *game = checked->edition->game;
    if (!game->family) {
        report_error(report, request->subject.span, "%s has no rules for moving", template->id);
        return;
    }
    if (checked->finding->verdict == VERDICT_ILLEGAL) {
        report_add(report, STATUS_ILLEGAL, request->subject.span,
                   "an illegal position has no legal moves");
        return;
    }
    Position *position = checked->finding->position;
    if (position->turn == NO_SIDE) {
        position->turn = game->first;
        report_warning(report, request->command,
                       "the position does not tell whose turn it is; these are %s moves",
                       game->words[game->first].owning);
        report_hint(report, "Say whose with --turn.");
    }
    bool json = options_flag(request->options, OPTION_JSON);
    if (depth >= 0 ? !write_count(game, position, depth, json, result->text)
                   : !write_moves(game, position, json, result->text))
        report_error(report, request->command,
                     "the chains of jumps are over the limit of 2,000,000 cells a position");
}
