#include "check/checked_game.h"

#include "base/words.h"
#include "input/file.h"
#include "language/typography.h"
#include "notation/sgf_game.h"

void checked_free(Checked *checked) {
    if (!checked)
        return;
    options_free(checked->options);
    finding_free(checked->finding);
    marks_free(checked->marks);
    g_free(checked->caption);
    g_free(checked->score);
    moves_clear(&checked->rest);
    g_clear_pointer(&checked->earlier, g_ptr_array_unref);
    g_free(checked);
}

static bool passes_with(GameCache *cache, const Template *template, const Options *options,
                        OptionId id, const char *value) {
    g_autoptr(Report) unheard = report_new();
    g_autoptr(Options) changed = options_copy(options);
    options_remove(changed, id);
    options_remove(changed, OPTION_PROVE);
    options_remove(changed, OPTION_FIND);
    options_add(changed, (Setting){id, NOWHERE, {value, NOWHERE}}, unheard);
    const Edition *edition = game_cache_edition(cache, template, changed, unheard);
    g_autoptr(QuestionText) text = edition ? question_read(edition->game, changed, unheard) : NULL;
    g_autoptr(Finding) finding = text ? verdict_find(edition->game, &text->question) : NULL;
    return finding && finding->verdict != VERDICT_ILLEGAL &&
           (finding->claim_holds == ANSWER_YES || claim_is_empty(&text->question.claim));
}

/* The options under which an illegal position would pass, or NULL. Caller frees. */
static char *find_way_out(GameCache *cache, const Template *template, const Checked *checked) {
    const Game *game = checked->edition->game;
    for (int side = 0; side < game->side_count; side++) {
        if (side != game->first &&
            passes_with(cache, template, checked->options, OPTION_FIRST, game->sides[side]))
            return g_strconcat("--first ", game->sides[side], NULL);
    }
    if (checked->edition->variant &&
        passes_with(cache, template, checked->options, OPTION_VARIANT, "default"))
        return g_strdup("--variant default");
    g_autofree const char **counts = template_players(template);
    for (const char **count = counts; *count; count++) {
        if (passes_with(cache, template, checked->options, OPTION_PLAYERS, *count))
            return g_strconcat("--players ", *count, NULL);
    }
    g_autofree const char **variants = template_variants(template);
    for (const char **variant = variants; *variant; variant++) {
        if (g_strcmp0(*variant, checked->edition->variant) != 0 &&
            passes_with(cache, template, checked->options, OPTION_VARIANT, *variant))
            return g_strconcat("--variant ", *variant, NULL);
    }
    return NULL;
}

static void report_problems(const GPtrArray *problems, Status status, const QuestionText *text,
                            Span where, Report *report) {
    for (guint i = 0; i < problems->len; i++) {
        const Problem *problem = problems->pdata[i];
        report_add(report, status, question_text_locate(text, problem, where), "%s [%s]",
                   problem->message, problem->rule);
    }
}

static void report_failure(GameCache *cache, const Checked *checked, const QuestionText *text,
                           Report *report) {
    const Question *question = &text->question;
    bool whole = !question->before && !options_has(checked->options, OPTION_AFTER);
    g_autofree char *way_out =
        whole && !question->claim.illegal ? find_way_out(cache, checked->template, checked) : NULL;
    Problem *first = checked->finding->problems->pdata[0];
    if (way_out) {
        g_autofree char *reason = first->message;
        first->message = g_strdup_printf("%s; %s would allow it", reason, way_out);
    }
    report_problems(checked->finding->problems, STATUS_ILLEGAL, text, checked->where, report);
    if (first->kind == PROBLEM_PIECE_COUNT && !way_out && !question->claim.fragment &&
        passes_with(cache, checked->template, checked->options, OPTION_CLAIM, "fragment"))
        report_hint(
            report,
            "Mend the position; or, for an excerpt with pieces left out, claim 'fragment'.");
}

/* A record may bring its own size, opener and position, and so change the edition. */
static bool follow_record(GameCache *cache, Checked *checked, const Checked *before,
                          Report *report) {
    if (!checked_fetch_moves(checked, before, report))
        return false;
    if (!before)
        sgf_adopt_size(checked->options);
    checked->edition = game_cache_edition(cache, checked->template, checked->options, report);
    int turn = before ? before->finding->position->turn : NO_SIDE;
    if (!checked->edition ||
        !sgf_adopt_start(checked->edition->game, turn, checked->options, report))
        return false;
    checked->edition = game_cache_edition(cache, checked->template, checked->options, report);
    return checked->edition != NULL;
}

static gint64 cost_of(const Checked *checked) {
    const Marks *marks = checked->marks;
    gint64 arrows = marks ? marks->arrows->len / 2 + marks->numbers->len : 0;
    return (gint64)checked->edition->game->board->cell_count + checked->finding->played.count +
           checked->rest.count + COST_OF_ARROW * arrows;
}

Checked *checked_onward(GameCache *cache, const Template *template, const Options *options,
                        const Checked *before, Span where, Report *report) {
    if (!report_spend(report, where, COST_OF_DIAGRAM))
        return NULL;
    const Edition *edition = game_cache_edition(cache, template, options, report);
    g_autoptr(Checked) checked = g_new(Checked, 1);
    *checked = (Checked){.template = template,
                         .edition = edition,
                         .options = options_copy(options),
                         .name = options_get(options, OPTION_NAME).text,
                         .where = where,
                         .caption = typography_curl(options_get(options, OPTION_CAPTION).text),
                         .numbering = before ? before->numbering : (Numbering){0}};
    g_autoptr(QuestionText) text =
        edition && follow_record(cache, checked, before, report)
            ? question_read(checked->edition->game, checked->options, report)
            : NULL;
    if (!scale_read(options, &checked->scale, report) || !text)
        return NULL;
    text->question.before = before ? before->finding : NULL;
    if (!checked_find(checked, before, &text->question, report))
        return NULL;
    if (finding_passes(checked->finding))
        checked->marks =
            marks_read(checked->edition->game, checked->options, checked->finding, report);
    else
        report_failure(cache, checked, text, report);
    report_problems(checked->finding->warnings, STATUS_DONE, text, where, report);
    return report_spend(report, where, cost_of(checked)) ? g_steal_pointer(&checked) : NULL;
}

Checked *checked_new(GameCache *cache, const Template *template, const Options *options, Span where,
                     Report *report) {
    return checked_onward(cache, template, options, NULL, where, report);
}

void checked_unfold(Checked *checked, GPtrArray *list) {
    gsize count = 0;
    g_autofree Checked **earlier =
        checked->earlier ? (Checked **)g_ptr_array_steal(checked->earlier, &count) : NULL;
    for (gsize i = 0; earlier && i < count; i++) {
        earlier[i]->block = checked->block;
        earlier[i]->where = checked->where;
        earlier[i]->name = checked->name;
        g_ptr_array_add(list, earlier[i]);
    }
    g_ptr_array_add(list, checked);
}

bool checked_is_given(const Options *options) {
    for (guint i = 0; i < options->settings->len; i++) {
        if (option_specs[options_at(options, i)->id].group == GROUP_POSITION)
            return true;
    }
    return false;
}

Checked *checked_from_command(GameCache *cache, const Template *template, const Options *options,
                              Span command, Report *report) {
    Phrase path = options_get(options, OPTION_POSITION_FILE);
    if (!path.text)
        return checked_new(cache, template, options, command, report);
    if (options_has(options, OPTION_POSITION)) {
        report_error(report, path.span, "--position and --position-file both give the position");
        report_hint(report, "Keep one of them.");
        return NULL;
    }
    Source *source = file_read(path, report);
    if (!source)
        return NULL;
    if (!*words_skip_spaces(source->text))
        report_warning(report, path.span, "%s is empty, which reads as an empty board",
                       source->name);
    g_autoptr(Options) with_text = options_copy(options);
    options_add(with_text, (Setting){OPTION_POSITION, path.span, source_phrase(source)}, report);
    return checked_new(cache, template, with_text, source_line(source, 1), report);
}

Checked *checked_to_play(GameCache *cache, Phrase game, const Options *options, Span command,
                         Report *report) {
    const Template *template = game_cache_template(cache, game, NULL, report);
    g_autoptr(Checked) checked =
        template ? checked_from_command(cache, template, options, command, report) : NULL;
    if (!checked || report_status(report) != STATUS_DONE)
        return NULL;
    if (!family_has_moves(checked->edition->game)) {
        report_error(report, game.span, "%s has no rules for moving", template->id);
        g_autofree char *why = family_explain_no_moves(checked->edition->game);
        report_hint(report, "%s", why);
        return NULL;
    }
    if (checked->finding->verdict == VERDICT_ILLEGAL) {
        report_add(report, STATUS_ILLEGAL, game.span, "an illegal position has no legal moves");
        return NULL;
    }
    Position *position = checked->finding->position;
    if (position->turn == NO_SIDE) {
        position->turn = checked->edition->game->first;
        report_warning(report, command,
                       "the position does not tell whose turn it is; these are %s moves",
                       checked->edition->game->words[position->turn].owning);
        report_hint(report, "Say whose with --turn.");
    }
    return g_steal_pointer(&checked);
}

Diagram checked_diagram(const Checked *checked, bool coordinates) {
    const GArray *crop = checked->marks->crop;
    bool wanted = coordinates || options_flag(checked->options, OPTION_COORDINATES);
    CellNames names = board_choose_names(checked->edition->game->board, wanted, true, crop != NULL);
    return (Diagram){{.edition = checked->edition, .crop = crop, .names = names},
                     checked->finding->position,
                     checked->marks};
}
