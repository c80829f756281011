#include "cli/complete.h"

#include <string.h>

#include "cli/commands.h"
#include "input/own_files.h"
#include "options/paper.h"
#include "options/scale.h"
#include "template/edition.h"

typedef struct {
    const Command *command;
    const char *game;
    int operands;     /* before the last word, without the command */
    OptionId awaited; /* the option whose value the last word is, or OPTION_COUNT */
    const char *prefix;
    GString *out;
    Report *report;
} Completion;

static void offer(const Completion *line, const char *word) {
    if (g_str_has_prefix(word, line->prefix))
        g_string_append_printf(line->out, "%s\n", word);
}

static void offer_all(const Completion *line, const char *const *words) {
    for (; words && *words; words++)
        offer(line, *words);
}

/* Takes the list. */
static void offer_owned(const Completion *line, char **words) {
    offer_all(line, (const char *const *)words);
    g_strfreev(words);
}

static OptionId option_awaiting_value(const char *word) {
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (option_specs[id].value && g_str_has_prefix(word, "--") &&
            g_str_equal(word + 2, option_specs[id].name))
            return id;
    }
    return g_str_equal(word, "-o") ? OPTION_OUTPUT : OPTION_COUNT;
}

static void read_word(Completion *line, const char *word) {
    bool is_value = line->awaited != OPTION_COUNT;
    if (is_value && g_str_equal(word, "=")) /* bash makes three words of --paper=a4 */
        return;
    line->awaited = is_value ? OPTION_COUNT : option_awaiting_value(word);
    if (is_value || *word == '-')
        return;
    if (line->command && line->operands++ == 0)
        line->game = word;
    for (const Command *command = commands; command->name && !line->command; command++)
        line->command = g_str_equal(command->name, word) ? command : NULL;
}

static void offer_from_game(const Completion *line) {
    bool named = line->game && g_utf8_validate(line->game, -1, NULL);
    g_autoptr(Template) template =
        named ? template_open((Phrase){line->game, NOWHERE}, NULL, line->report) : NULL;
    g_autoptr(Edition) edition =
        template ? edition_read(template, (GameChoice){0}, line->report) : NULL;
    if (!edition)
        return;
    g_autofree const char **names = line->awaited == OPTION_VARIANT   ? template_variants(template)
                                    : line->awaited == OPTION_PLAYERS ? template_players(template)
                                    : line->awaited == OPTION_COUNT ? edition_diagram_names(edition)
                                                                    : NULL;
    offer_all(line, names ? names : (const char *const *)edition->game->sides);
}

static void offer_values(const Completion *line) {
    const char *form = option_specs[line->awaited].value;
    if (line->awaited == OPTION_VARIANT || line->awaited == OPTION_PLAYERS ||
        g_str_equal(form, "SIDE"))
        offer_from_game(line);
    else if (g_str_equal(form, "GAME"))
        offer_owned(line, template_ids());
    else if (line->awaited == OPTION_THEME)
        offer_owned(line, own_files_list_with_builtin("templates/themes", ".yaml"));
    else if (strchr(form, '|') && !strpbrk(form, G_CSET_A_2_Z))
        offer_owned(line, g_strsplit(form, "|", -1));
    for (const Paper *paper = named_papers; line->awaited == OPTION_PAPER && paper->name; paper++)
        offer(line, paper->name);
    for (const OwnPieces *own = own_pieces; line->awaited == OPTION_PIECE && own->id; own++)
        offer(line, own->id);
}

static void offer_options(const Completion *line) {
    unsigned groups = line->command ? line->command->groups : GROUP_GENERAL;
    for (const OptionSpec *spec = option_specs; spec < option_specs + OPTION_COUNT; spec++) {
        g_autofree char *word = g_strconcat("--", spec->name, NULL);
        if ((spec->use & ON_COMMAND_LINE) && (spec->group & groups))
            offer(line, word);
    }
}

void complete_words(int count, char **words, GString *out, Report *report) {
    Completion line = {.awaited = OPTION_COUNT,
                       .prefix = count > 0 ? words[count - 1] : "",
                       .out = out,
                       .report = report};
    for (int i = 0; i + 1 < count; i++)
        read_word(&line, words[i]);
    line.prefix += g_str_equal(line.prefix, "=");
    if (line.awaited != OPTION_COUNT) {
        offer_values(&line);
    } else if (*line.prefix == '-') {
        offer_options(&line);
    } else if (!line.command) {
        for (const Command *command = commands; command->name; command++)
            offer(&line, command->name);
    } else if (line.operands == 1 && strstr(line.command->operands, "[NAME]")) {
        offer_from_game(&line);
    } else if (line.operands < line.command->most && strstr(line.command->operands, "GAME")) {
        offer_owned(&line, template_ids());
    }
}
