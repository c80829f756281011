/* `check`: a verdict on one position, or on every diagram of a game or a file. */
#include "jobs/job.h"
#include "jobs/json.h"
#include "jobs/stored.h"

static const char *side_name(const Game *game, int side) {
    return side == NO_SIDE ? NULL : game->sides[side];
}

static void add_answer(cJSON *object, const char *key, Answer answer) {
    cJSON_AddItemToObject(object, key,
                          answer == ANSWER_UNKNOWN ? cJSON_CreateNull()
                                                   : cJSON_CreateBool(answer == ANSWER_YES));
}

static void add_problems(cJSON *object, const char *key, const Board *board,
                         const GPtrArray *problems) {
    cJSON *array = cJSON_AddArrayToObject(object, key);
    for (guint i = 0; i < problems->len; i++) {
        const Problem *problem = problems->pdata[i];
        g_autofree const char **cells = g_new0(const char *, problem->cells->len + 1);
        for (guint c = 0; c < problem->cells->len; c++)
            cells[c] = board_cell_name(board, cells_at(problem->cells, c));
        cJSON *entry = cJSON_CreateObject();
        json_add_text(entry, "rule", problem->rule);
        json_add_texts(entry, "cells", cells);
        json_add_text(entry, "message", problem->message);
        cJSON_AddItemToArray(array, entry);
    }
}

static void write_json(const Checked *checked, bool in_file, GString *out) {
    const Game *game = checked->edition->game;
    const Finding *finding = checked->finding;
    g_autofree char *position = game_write_position(game, finding->position);
    g_autofree char *proof =
        finding->verdict == VERDICT_PROVED ? moves_write(game, &finding->played) : NULL;
    cJSON *object = cJSON_CreateObject();
    json_add_text(object, "verdict", verdict_name(finding->verdict));
    json_add_text(object, "position", position);
    json_add_text(object, "turn", side_name(game, finding->position->turn));
    add_answer(object, "over", finding->over);
    json_add_text(object, "winner", side_name(game, finding->outcome.winner));
    json_add_text(object, "ending", finding->outcome.ending);
    cJSON_AddItemToObject(object, "points",
                          finding->outcome.points > 0 ? cJSON_CreateNumber(finding->outcome.points)
                                                      : cJSON_CreateNull());
    add_answer(object, "claim_holds", finding->claim_holds);
    json_add_text(object, "moves", proof);
    add_problems(object, "problems", game->board, finding->problems);
    add_problems(object, "warnings", game->board, finding->warnings);
    json_add_text(object, "name", checked->name);
    json_add_text(object, "file", in_file ? checked->where.source->name : NULL);
    cJSON_AddItemToObject(object, "line",
                          in_file ? cJSON_CreateNumber(span_line(checked->where))
                                  : cJSON_CreateNull());
    json_append_line(out, object);
}

static void write_words(const Checked *checked, bool in_file, GString *out) {
    const Game *game = checked->edition->game;
    const Finding *finding = checked->finding;
    if (in_file)
        g_string_append_printf(out, "%s:%d: ", checked->where.source->name,
                               span_line(checked->where));
    if (checked->name)
        g_string_append_printf(out, "%s: ", checked->name);
    g_string_append(out, verdict_name(finding->verdict));
    if (finding->verdict == VERDICT_ILLEGAL) {
        if (finding_passes(finding))
            g_string_append_printf(out, ", as claimed (%s)",
                                   ((const Problem *)finding->problems->pdata[0])->message);
    } else if (finding->over == ANSWER_YES) {
        int winner = finding->outcome.winner;
        g_string_append_printf(out, ", %s %s won",
                               winner == NO_SIDE ? "nobody" : game->words[winner].name,
                               winner == NO_SIDE ? "has" : game_verb(game, winner, "has", "have"));
        if (finding->outcome.points > 0)
            g_string_append_printf(out, " %d point%s", finding->outcome.points,
                                   finding->outcome.points == 1 ? "" : "s");
    } else if (finding->position->turn != NO_SIDE) {
        g_string_append_printf(out, ", %s to move", game->words[finding->position->turn].name);
    }
    g_string_append_c(out, '\n');
    bool searched = options_flag(checked->options, OPTION_PROVE) && !in_file;
    if (searched && finding->verdict == VERDICT_PROVED && finding->played.count > 0) {
        g_autofree char *proof = moves_write(game, &finding->played);
        g_string_append_printf(out, "%s\n", proof);
    }
}

static void write_verdict(const Request *request, const Checked *checked, Result *result) {
    if (!checked)
        return;
    bool in_file = checked->where.source != request->command.source;
    (options_flag(request->options, OPTION_JSON) ? write_json : write_words)(checked, in_file,
                                                                             result->text);
}

static void write_verdicts(const Request *request, const CheckedText *text, Result *result) {
    for (guint i = 0; text && i < text->diagrams->len; i++)
        write_verdict(request, text->diagrams->pdata[i], result);
}

static void check_game(const Request *request, Shelf *shelf, const Template *template,
                       Result *result, Report *report) {
    const Edition *edition = shelf_edition(shelf, template, request->options, report);
    if (!edition)
        return;
    for (guint i = 0; i < edition->diagrams->len; i++) {
        Phrase name = g_array_index(edition->diagrams, NamedDiagram, i).name;
        g_autoptr(Checked) checked =
            stored_check(shelf, template, name, request->options, NULL, report);
        write_verdict(request, checked, result);
    }
    g_autoptr(CheckedText) text = stored_check_rules(shelf, template, request->options, report);
    write_verdicts(request, text, result);
}

void job_check(const Request *request, Result *result, Report *report) {
    g_autoptr(Shelf) shelf = shelf_new();
    bool one_position = checked_is_given(request->options);
    if (stored_is_file(request->subject) && one_position) {
        report_error(report, request->subject.span,
                     "a position is checked against a game, not a Markdown file");
    } else if (stored_is_file(request->subject)) {
        g_autoptr(CheckedText) text =
            stored_check_file(shelf, request->subject, request->options, report);
        if (text && text->diagrams->len == 0 && report_status(report) == STATUS_DONE)
            report_warning(report, request->subject.span, "this file has no diagrams");
        write_verdicts(request, text, result);
    } else {
        const Template *template = shelf_template(shelf, request->subject, NULL, report);
        g_autoptr(Checked) checked =
            template && one_position
                ? checked_from_command(shelf, template, request->options, request->command, report)
                : NULL;
        write_verdict(request, checked, result);
        if (template && !one_position)
            check_game(request, shelf, template, result, report);
    }
}
