/* `check --records`: a verdict on each game of a file, printed as soon as it is known. */
#include "notation/records.h"
#include "base/words.h"
#include "jobs/job.h"
#include "jobs/shared/verdict_line.h"
#include "notation/opentafl.h"
#include "notation/sgf_game.h"

typedef struct {
    GameCache *cache;
    const Template *template;
    const Description *asked; /* the command line's, which applies to every game */
    LineStyle style;
    Result *result;
} RecordsJob;

/* The side that a recorded result names: NO_SIDE for a draw, and UNFINISHED if it names none. */
enum { UNFINISHED = -2 };

static int recorded_winner(const Edition *edition, const char *result) {
    g_auto(GStrv) parts = g_strsplit(result, "-", 2);
    int first, second;
    if (parts[0] && parts[1] && words_read_count(parts[0], &first) &&
        words_read_count(parts[1], &second))
        return first == second ? (first > 0 ? NO_SIDE : UNFINISHED) : first < second;
    if (words_find(result, (const char *[]){"0", "1/2-1/2", "draw", NULL}) >= 0)
        return NO_SIDE;
    const char *named = opentafl_winner(result) ? opentafl_winner(result) : sgf_winner(result);
    result = named ? named : result;
    int side = words_find(result, (const char *const *)edition->game->sides);
    side = side >= 0 ? side : words_find(result, edition->side_colours);
    return side >= 0 ? side : UNFINISHED;
}

/* Most games are resigned or lost on time, so a result counts only against a finished board. */
static void compare_result(const Record *record, Checked *checked) {
    Finding *finding = checked->finding;
    const Game *game = checked->edition->game;
    int recorded =
        record->result.text ? recorded_winner(checked->edition, record->result.text) : UNFINISHED;
    int winner = finding->outcome.winner;
    if (finding->verdict == VERDICT_ILLEGAL || finding->over != ANSWER_YES ||
        finding->outcome.unscored || recorded == UNFINISHED || recorded == winner)
        return;
    const Problem *warning = problems_add(
        finding->warnings, "result", NULL,
        "the result recorded is '%s', but on the board it is a %s%s", record->result.text,
        winner == NO_SIDE ? "draw" : "win for ", winner == NO_SIDE ? "" : game->words[winner].name);
    report_warning(record->report, record->result.span, "%s [%s]", warning->message, warning->rule);
}

static Status check_record(const RecordsJob *job, const Record *record) {
    Report *report = record->report;
    /* A game that states its rules is played by them, whatever the command line chose. */
    g_autoptr(Template) own =
        record->rules.text
            ? template_of_keys(opentafl_template(record->rules, report), "opentafl", report)
            : NULL;
    /* A large board gets a cache of its own, or a file of many sizes would fill memory. A user's
     * template is already limited by report_spend(). */
    bool large =
        !job->template->folder && record->size.text && strlen(record->size.text) > strlen("99");
    g_autoptr(GameCache) own_cache = own || large ? game_cache_new() : NULL;
    g_auto(Description) description = description_copy(job->asked);
    if (own)
        description.game = (GameChoice){0};
    if (record->size.text)
        description.game.size = record->size;
    description.question.moves = record->moves;
    g_autoptr(Checked) checked =
        report_status(report) == STATUS_DONE
            ? checked_new(own_cache ? own_cache : job->cache, own ? own : job->template,
                          &description, NULL, record->where, report)
            : NULL;
    if (checked) {
        compare_result(record, checked);
        verdict_line_write(checked, job->style, job->result->text);
    } else {
        verdict_line_write_unread(record->where, report_first_error(report), job->style,
                                  job->result->text);
    }
    g_autofree char *messages = report_format(report);
    job->result->pass_on(job->result, messages);
    return report_status(report);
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
    g_autoptr(QuestionText) asked =
        question_read(edition->game, &description.question, (QuestionSgf){0}, report);
    g_autoptr(LineReader) lines =
        asked && check_options(request->options, report) ? lines_open(path, report) : NULL;
    if (!lines)
        return;
    RecordsJob job = {cache,
                      template,
                      &description,
                      {options_flag(request->options, OPTION_JSON), true, true},
                      result};
    RecordReader reader = {lines, (const char *const *)edition->game->sides, .report = report};
    int counts[STATUS_FILE + 1] = {0};
    int games = 0;
    for (Record *record; games < G_MAXINT && (record = records_next(&reader));
         record_free(record)) {
        report_set_progress(report, (Progress){"checking game", ++games, 0});
        counts[check_record(&job, record)]++;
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
