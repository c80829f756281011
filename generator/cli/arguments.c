#include "cli/arguments.h"

#include <string.h>

#include "base/words.h"

/* Each argument as a phrase of the line that a user would have typed. */
static GArray *quote_arguments(int count, char **arguments, Report *report) {
    GString *line = g_string_new("boardpress");
    GArray *words = g_array_new(FALSE, FALSE, sizeof(Phrase));
    for (int i = 1; i < count; i++) {
        g_autofree char *valid = g_utf8_make_valid(arguments[i], -1);
        const char *quote = !*valid || strpbrk(valid, " \t\n;()|*") ? "\"" : "";
        g_string_append_printf(line, " %s", quote);
        Phrase word = {arguments[i], {NULL, line->len, strlen(valid)}};
        g_string_append_printf(line, "%s%s", valid, quote);
        g_array_append_val(words, word);
    }
    Source *source = report_add_source(report, "<command-line>", g_string_free(line, FALSE));
    for (guint i = 0; i < words->len; i++)
        g_array_index(words, Phrase, i).span.source = source;
    return words;
}

/* A file's name may be any bytes; all else is text, and the readers need it to be UTF-8. */
static Phrase as_text(Phrase word) {
    return phrase_new(word.span.source->text + word.span.offset, word.span.length, word.span);
}

static Phrase expand_short_option(Phrase name) {
    if (g_str_equal(name.text, "-o"))
        name.text = "--output";
    else if (g_str_equal(name.text, "-h"))
        name.text = "--help";
    return name;
}

enum { LONGEST_OPTION = 32 };

/* A position may begin with dashes too, but it has more of them, or is longer than any option. */
static bool looks_like_option(const char *word) {
    if (!g_str_has_prefix(word, "--"))
        return false;
    const char *again = strstr(word + 1, "--");
    size_t name = strcspn(word, "=");
    return !(again && again < word + name) && name < LONGEST_OPTION;
}

/* Returns how many of the words after this one it used. */
static guint read_option(const Phrase *words, guint left, Options *options, Report *report) {
    Phrase word = as_text(words[0]);
    size_t length = strcspn(word.text, "=");
    Phrase name = expand_short_option(phrase_part(word, (Extent){0, length}));
    bool attached = word.text[length];
    bool next_is_value = !attached && left > 1 && !looks_like_option(words[1].text);
    OptionId id = option_find(name, ON_COMMAND_LINE, report);
    if (id == OPTION_COUNT)
        return 0;
    const OptionSpec *spec = &option_specs[id];
    Phrase value = {"yes", name.span};
    if (attached) {
        value = phrase_part(word, (Extent){length + 1, strlen(word.text) - length - 1});
    } else if (spec->value && next_is_value) {
        value = strstr(spec->value, "FILE") ? words[1] : as_text(words[1]);
    } else if (spec->value) {
        report_error(report, name.span, "--%s needs a value", spec->name);
        report_hint(report, "Write --%s %s.", spec->name, spec->value);
        return 0;
    }
    options_add(options, (Setting){id, name.span, value}, report);
    return spec->value && !attached;
}

static const Command *find_command(Phrase word, Report *report) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const Command *command = commands; command->name; command++) {
        if (g_ascii_strcasecmp(word.text, command->name) == 0)
            return command;
        g_ptr_array_add(names, (char *)command->name);
    }
    g_ptr_array_add(names, NULL);
    report_unknown(report, "command", as_text(word), (const char *const *)names->pdata);
    return NULL;
}

/* One set of layout options is often given to several commands, so those are only a warning. */
static void check_options_apply(const Command *command, Options *options, Report *report) {
    for (guint i = 0; i < options->settings->len; i++) {
        const Setting *setting = options_at(options, i);
        const OptionSpec *spec = &option_specs[setting->id];
        if (spec->group & command->groups)
            continue;
        bool harmless =
            spec->group & (GROUP_SIZE | GROUP_PAPER | GROUP_COUNTERS | GROUP_MATCH | GROUP_LOOK);
        report_add(report, harmless ? STATUS_DONE : STATUS_UNREADABLE, setting->key,
                   "--%s does not apply to '%s'", spec->name, command->name);
        report_hint(report, "'boardpress %s --help' lists the options that do.", command->name);
    }
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (!(option_specs[id].group & command->groups))
            options_remove(options, id);
    }
}

static void take_operands(const Command *command, const GArray *operands, Request *request,
                          Report *report) {
    const Phrase *words = (const Phrase *)operands->data;
    int count = (int)operands->len - 1;
    request->command = words[0].span;
    g_array_append_vals(request->subjects, words + 1, count);
    request->subject = count >= 1 ? words[1] : request->subject;
    request->name = count >= 2 ? as_text(words[2]) : request->name;
    if (count < command->least) {
        report_error(report, words[0].span, "'%s' needs a %s", command->name,
                     strstr(command->operands, "GAME") ? "game" : "name");
        report_hint(report, "For example: boardpress %s", command->examples[0]);
    } else if (count > command->most) {
        report_error(report, words[command->most + 1].span, "'%s' has no use for this word",
                     command->name);
        report_hint(report,
                    "Put quotes round a value that holds spaces. Usage: boardpress %s %s [OPTIONS]",
                    command->name, command->operands);
    }
}

const Command *arguments_read(int count, char **arguments, Request *request, Report *report) {
    g_autoptr(GArray) words = quote_arguments(count, arguments, report);
    g_autoptr(GArray) operands = g_array_new(FALSE, FALSE, sizeof(Phrase));
    bool options_over = false;
    for (guint i = 0; i < words->len; i++) {
        const Phrase *word = &g_array_index(words, Phrase, i);
        if (!options_over && g_str_equal(word->text, "--"))
            options_over = true;
        else if (i == 0 && g_str_equal(word->text, "help"))
            options_add(request->options, (Setting){OPTION_HELP, word->span, {"yes", word->span}},
                        report);
        else if (!options_over && word->text[0] == '-' && word->text[1])
            i += read_option(word, words->len - i, request->options, report);
        else
            g_array_append_vals(operands, word, 1);
    }
    /* An unknown option's value cannot be told from an operand, so stop here. */
    if (operands->len == 0 || report_status(report) != STATUS_DONE)
        return NULL;
    const Command *command = find_command(g_array_index(operands, Phrase, 0), report);
    if (command && !options_flag(request->options, OPTION_HELP) &&
        !options_flag(request->options, OPTION_VERSION)) {
        take_operands(command, operands, request, report);
        check_options_apply(command, request->options, report);
    }
    return command;
}
