/* `check --records`: a verdict on each game of a file, printed as soon as it is known. */
#include <string.h>

#include "jobs/job.h"
#include "jobs/shared/verdict_line.h"
#include "notation/records/record_file.h"

typedef struct {
    GameCache *cache;
    const Template *template;
    const Description *asked; /* the command line's, which applies to every game */
    LineStyle style;
    Result *result;
} RecordsJob;

/* Most games are resigned or lost on time, so a result counts only against a finished board. */
static void compare_result(const Record *record, Checked *checked, Report *report) {
    Finding *finding = checked->finding;
    const Game *game = checked->edition->game;
    RecordResult recorded = record_read_result(record, game, checked->edition->side_colours);
    int winner = finding->outcome.winner;
    if (finding->verdict <= VERDICT_ILLEGAL || finding->over != ANSWER_YES ||
        finding->outcome.unscored || recorded.kind == RESULT_UNKNOWN ||
        (recorded.kind == RESULT_DRAW ? NO_SIDE : recorded.winner) == winner ||
        checked->description.record.variation.text)
        return;
    Phrase result = record_tag(record, "result");
    const Problem *warning = problems_add(
        finding->warnings, "result", NULL,
        "the result recorded is '%s', but on the board it is a %s%s", result.text,
        winner == NO_SIDE ? "draw" : "win for ", winner == NO_SIDE ? "" : game->words[winner].name);
    report_warning(report, result.span, "%s [%s]", warning->message, warning->rule);
}

/* `record` is NULL if it could not be read. */
static void check_record(const RecordsJob *job, Record *record, Span where, Report *report) {
    Phrase size = record ? record_tag(record, "size") : (Phrase){0};
    /* A large board gets a cache of its own, or a file of many sizes would fill memory. A user's
     * template is already limited by report_spend(). */
    bool large = !job->template->folder && size.text && strlen(size.text) > strlen("99");
    bool has_rules = record && record_tag(record, "rules").text;
    g_autoptr(GameCache) own_cache = has_rules || large ? game_cache_new() : NULL;
    g_auto(Description) description = description_copy(job->asked);
    if (size.text)
        description.game.size = size;
    description.record.read = record;
    g_autoptr(Checked) checked = record
                                     ? checked_new(own_cache ? own_cache : job->cache,
                                                   job->template, &description, NULL, where, report)
                                     : NULL;
    if (checked) {
        compare_result(record, checked, report);
        verdict_line_write(checked, job->style, job->result->text);
    } else {
        verdict_line_write_unread(where, report_first_error(report), job->style, job->result->text);
    }
}

/* Adds one to the count of its status, unless it is no game. False at the end of the file. */
static bool check_next(const RecordsJob *job, RecordFile *file, int *counts) {
    g_autoptr(Report) report = report_new();
    g_autoptr(Record) record = NULL;
    Span where;
    if (!record_file_next(file, report, &record, &where))
        return false;
    if (record && record_is_empty(record)) {
        report_warning(report, where, "this has no moves, so it is not counted as a game");
    } else {
        check_record(job, record, where, report);
        counts[report_status(report)]++;
    }
    g_autofree char *messages = report_format(report);
    job->result->pass_on(job->result, messages);
    return true;
}

static bool check_options(const Options *options, Report *report) {
    static const OptionId clashing[] = {OPTION_MOVES, OPTION_PROOF, OPTION_POSITION_FILE,
                                        OPTION_FIND, OPTION_RECORD};
    for (size_t i = 0; i < G_N_ELEMENTS(clashing); i++) {
        if (options_has(options, clashing[i]))
            report_error(report, options_get(options, clashing[i]).span,
                         "--%s does not go with --records", option_specs[clashing[i]].name);
    }
    return report_status(report) == STATUS_DONE;
}

void job_check_records(const Request *request, Result *result, Report *report) {
    g_autoptr(GameCache) cache = game_cache_new();
    Phrase path = options_get(request->options, OPTION_RECORDS);
    const Template *template = game_cache_template(cache, request->subject, NULL, report);
    const Edition *edition =
        template ? game_cache_edition(cache, template, game_choice_read(request->options), report)
                 : NULL;
    if (!edition || !game_require_moves(edition->game, template->id, request->subject.span, report))
        return;
    /* Read once here, so that an error on the command line is not reported for every game. */
    g_auto(Description) description = description_read(request->options, NULL, report);
    description.purpose = FOR_VERDICT;
    g_auto(QuestionLines) lines = {0};
    g_autoptr(QuestionText) asked =
        question_lines_read(edition->game, &description.question, &lines, report)
            ? question_read(edition->game, &description.question, &lines, report)
            : NULL;
    g_autoptr(RecordFile) file = asked && check_options(request->options, report)
                                     ? record_file_open(path, edition->game, report)
                                     : NULL;
    if (!file)
        return;
    RecordsJob job = {cache,
                      template,
                      &description,
                      {options_flag(request->options, OPTION_JSON), true, true},
                      result};
    int counts[STATUS_FILE + 1] = {0};
    int games = 0;
    while (games < G_MAXINT - 1 && check_next(&job, file, counts)) {
        games = counts[STATUS_DONE] + counts[STATUS_ILLEGAL] + counts[STATUS_UNREADABLE];
        report_set_progress(report, (Progress){"checking game", games + 1, 0});
    }
    if (games == 0 && report_status(report) == STATUS_DONE)
        report_warning(report, path.span, "this file has no games");
    if (counts[STATUS_ILLEGAL] > 0)
        report_add(report, STATUS_ILLEGAL, NOWHERE, "of %d games, %d %s not legal", games,
                   counts[STATUS_ILLEGAL], counts[STATUS_ILLEGAL] == 1 ? "is" : "are");
    if (counts[STATUS_UNREADABLE] > 0)
        report_error(report, NOWHERE, "of %d games, %d could not be read", games,
                     counts[STATUS_UNREADABLE]);
}
