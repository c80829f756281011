#include "support/games.h"

#include <string.h>

Phrase phrase_of(Report *report, const char *text) {
    return source_phrase(report_add_source(report, "input", g_strdup(text)));
}

Options *options_of(Report *report, const char *const *lines) {
    Options *options = options_new();
    for (; *lines; lines++) {
        size_t colon = strcspn(*lines, ":");
        g_autofree char *name = g_strndup(*lines, colon);
        Phrase key = phrase_of(report, name);
        OptionId id = 0;
        while (id < OPTION_COUNT && !g_str_equal(option_specs[id].name, name))
            id++;
        assert_int_not_equal(id, OPTION_COUNT);
        const char *value = *lines + colon + 1;
        options_add(options, (Setting){id, key.span, phrase_of(report, value + (*value == ' '))},
                    report);
    }
    return options;
}

static void assert_no_errors(const Report *report, int errors_before) {
    g_autofree char *messages = report_format(report);
    if (report_error_count(report) > errors_before)
        fail_msg("%s", messages);
}

Table *table_try_words(const char *const *words) {
    Table *table = g_new0(Table, 1);
    Report *report = table->report = report_new();
    table->findings = g_ptr_array_new_with_free_func((GDestroyNotify)finding_free);
    table->blocks = g_ptr_array_new_with_free_func(g_free);
    table->label = table_keep(table, g_strjoinv(" ", (char **)words));
    if (strchr(words[0], '\n'))
        table->template = template_read(report_add_source(report, "game.yaml", g_strdup(words[0])),
                                        "game", NULL, report);
    else
        table->template = template_open(phrase_of(report, words[0]), NULL, report);
    g_autoptr(Options) choice = options_of(report, words + 1);
    table->edition =
        table->template ? edition_read(table->template, game_choice_read(choice), report) : NULL;
    table->game = table->edition ? table->edition->game : NULL;
    return table;
}

Table *table_open_words(const char *const *words) {
    Table *table = table_try_words(words);
    assert_no_errors(table->report, 0);
    assert_non_null(table->game);
    return table;
}

void table_free(Table *table) {
    g_ptr_array_unref(table->findings);
    g_ptr_array_unref(table->blocks);
    edition_free(table->edition);
    template_free(table->template);
    report_free(table->report);
    g_free(table);
}

void *table_keep(Table *table, void *block) {
    g_ptr_array_add(table->blocks, block);
    return block;
}

QuestionText *read_question(const Game *game, const Options *options, Report *report) {
    g_auto(Description) description = description_read(options, NULL, report);
    g_auto(QuestionLines) lines = {0};
    g_autoptr(QuestionText) text = question_lines_read(game, &description.question, &lines, report)
                                       ? question_read(game, &description.question, &lines, report)
                                       : NULL;
    return description.has_errors ? NULL : g_steal_pointer(&text);
}

Marks *read_marks(Table *table, const Options *options, const Finding *finding) {
    g_auto(Description) description = description_read(options, NULL, table->report);
    g_autoptr(QuestionText) text = read_question(table->game, options, table->report);
    assert_non_null(text);
    return marks_read(table->game, &description.marks, &text->question, finding, table->report);
}

const Finding *ask_options(Table *table, const Options *options) {
    int errors_before = report_error_count(table->report);
    g_autoptr(QuestionText) text = read_question(table->game, options, table->report);
    assert_no_errors(table->report, errors_before);
    Finding *finding = verdict_find(table->game, &text->question);
    g_ptr_array_add(table->findings, finding);
    return finding;
}

const Finding *ask_words(Table *table, const char *const *lines) {
    g_autoptr(Options) options = options_of(table->report, lines);
    return ask_options(table, options);
}

Position *position_of(Table *table, const char *text, int turn) {
    int errors_before = report_error_count(table->report);
    g_autoptr(PositionText) read =
        position_read(table->game, phrase_of(table->report, text), table->report);
    assert_no_errors(table->report, errors_before);
    read->position->turn = turn;
    return table_keep(table, position_copy(read->position));
}

Cell cell_of(const Board *board, const char *name) {
    Cell cell = board_find_cell(board, name, strlen(name));
    if (cell == NO_CELL)
        fail_msg("there is no cell %s", name);
    return cell;
}

const char *list_form(Table *table, const Position *position) {
    return table_keep(table, game_write_position(table->game, position));
}

void assert_cells_in_order(const Board *board, const GArray *cells, const char *expected) {
    g_autoptr(GString) names = g_string_new("");
    for (guint i = 0; i < cells->len; i++)
        g_string_append_printf(names, "%s%s", i ? " " : "",
                               board_cell_name(board, cells_at(cells, i)));
    assert_string_equal(names->str, expected);
}

void assert_cells(const Board *board, const GArray *cells, const char *expected) {
    g_autoptr(GArray) sorted = g_array_copy((GArray *)cells);
    g_array_sort_with_data(sorted, board_compare_cells, (void *)board);
    assert_cells_in_order(board, sorted, expected);
}

void assert_verdict(const Finding *finding, Verdict expected) {
    const Problem *first = finding->problems->len ? finding->problems->pdata[0] : NULL;
    if (finding->verdict != expected)
        fail_msg("%s, not %s: %s", verdict_name(finding->verdict), verdict_name(expected),
                 first ? first->message : "no problem was found");
}

void assert_problem(const Table *table, const Finding *finding, const char *rule,
                    const char *cells) {
    assert_verdict(finding, VERDICT_ILLEGAL);
    const Problem *problem = finding->problems->pdata[0];
    if (finding->problems->len != 1 || !g_str_equal(problem->rule, rule))
        fail_msg("wanted only [%s], but found %u, first [%s] %s", rule, finding->problems->len,
                 problem->rule, problem->message);
    if (cells)
        assert_cells(table->game->board, problem->cells, cells);
}

void assert_says(const Report *report, const char *text) {
    g_autofree char *messages = report_format(report);
    if (!strstr(messages, text))
        fail_msg("'%s' is not in:\n%s", text, messages);
}

void assert_template_refused(const char *template, const char *reason) {
    g_autoptr(Table) table = table_try(template);
    assert_null(table->edition);
    assert_says(table->report, reason);
}
