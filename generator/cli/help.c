#include "cli/help.h"

#define PURPOSE "prints boards, pieces, rules and checked diagrams for board games"

static bool takes(const Command *command, const OptionSpec *spec) {
    return (spec->use & ON_COMMAND_LINE) && (spec->group & command->groups);
}

static void write_overview(GString *out) {
    g_string_append(out,
                    "boardpress " PURPOSE ".\n\nUsage: boardpress COMMAND [GAME] [OPTIONS]\n\n");
    for (const Command *command = commands; command->name; command++)
        g_string_append_printf(out, "  %-9s%-21s%s\n", command->name, command->operands,
                               command->summary);
    g_string_append(
        out,
        "\nGAME is an id from 'list', or the path of a template.\n"
        "'boardpress COMMAND --help' lists a command's options. To begin: boardpress kit agon\n");
}

void help_write(const Command *command, GString *out) {
    if (!command) {
        write_overview(out);
        return;
    }
    g_string_append_printf(out, "Usage: boardpress %s %s%s[OPTIONS]\nGives %s.\n", command->name,
                           command->operands, *command->operands ? " " : "", command->summary);
    unsigned group = 0;
    for (const OptionSpec *spec = option_specs; spec < option_specs + OPTION_COUNT; spec++) {
        if (!takes(command, spec))
            continue;
        g_autofree char *form = g_strjoin(" ", spec->name, spec->value, NULL);
        g_string_append_printf(out, "%s  --%-22s%s\n", spec->group & group ? "" : "\n", form,
                               spec->help);
        group = spec->group;
    }
    g_string_append(out, "\nExamples:\n");
    for (const char *const *example = command->examples; *example; example++)
        g_string_append_printf(out, "  boardpress %s\n", *example);
}

/* Writes `request` and then `text` on one line, so that troff prints the text as it is. */
static void write_troff(GString *out, const char *request, const char *text) {
    g_string_append_printf(out, "%s\\&", request);
    for (const char *at = text; *at; at++) {
        const char *escape = *at == '-'    ? "\\-"
                             : *at == '"'  ? "\\(dq"
                             : *at == '\'' ? "\\(aq"
                             : *at == '~'  ? "\\(ti"
                             : *at == '\\' ? "\\e"
                                           : NULL;
        g_string_append_len(out, escape ? escape : at, escape ? -1 : 1);
    }
    g_string_append_c(out, '\n');
}

static void write_man_command(const Command *command, GString *out) {
    g_autofree char *form = g_strjoin(" ", command->name, command->operands, NULL);
    g_autofree char *summary = g_strdup_printf("Gives %s.", command->summary);
    write_troff(out, ".TP\n.B ", form);
    write_troff(out, "", summary);
    g_string_append(out, ".IP\n.EX\n");
    for (const char *const *example = command->examples; *example; example++)
        write_troff(out, "boardpress ", *example);
    g_string_append(out, ".EE\n");
}

static void write_man_option(const OptionSpec *spec, GString *out) {
    g_autofree char *form = g_strjoin(" ", spec->name, spec->value, NULL);
    g_autoptr(GString) text = g_string_new(spec->help);
    const char *joint = ". For: ";
    for (const Command *command = commands; command->name && spec->group != GROUP_GENERAL;
         command++) {
        if (takes(command, spec)) {
            g_string_append_printf(text, "%s%s", joint, command->name);
            joint = ", ";
        }
    }
    write_troff(out, ".TP\n.B \\-\\-", form);
    write_troff(out, "", g_string_append_c(text, '.')->str);
}

void help_write_man_page(GString *out) {
    g_string_append(out,
                    ".TH BOARDPRESS 1 \"\" \"boardpress " VERSION "\"\n"
                    ".SH NAME\nboardpress \\- " PURPOSE "\n"
                    ".SH SYNOPSIS\n.B boardpress\n.I COMMAND\n.RI [ GAME ]\n.RI [ OPTIONS ]\n"
                    ".SH DESCRIPTION\n"
                    "From one small text file, boardpress prints a board at true size, pieces to "
                    "cut out and a typeset rule sheet.\n"
                    "No diagram is printed until the rules of its game have checked it.\n.PP\n"
                    "GAME is an id from\n.BR \"boardpress list\" ,\nor the path of a template.\n"
                    "A LENGTH is a number and mm, cm, in or pt; a bare number is millimetres.\n"
                    ".SH COMMANDS\n");
    for (const Command *command = commands; command->name; command++)
        write_man_command(command, out);
    g_string_append(out, ".SH OPTIONS\n");
    for (const OptionSpec *spec = option_specs; spec < option_specs + OPTION_COUNT; spec++) {
        if (spec->use & ON_COMMAND_LINE)
            write_man_option(spec, out);
    }
    g_string_append(
        out, ".SH EXIT STATUS\n.TP\n0\nDone.\n.TP\n1\nA position, move or claim is not legal.\n"
             ".TP\n2\nThe command line or a file cannot be understood, or passes a limit.\n"
             ".TP\n3\nA file cannot be read or written.\n"
             ".SH FILES\n.TP\n.I $XDG_CONFIG_HOME/boardpress/config.yaml\n"
             "Your usual paper, lang, correction, margin, overlap, theme and font, as lines of "
             "key: value.\n"
             "By default it is under \\(ti/.config.\n"
             ".TP\n.I $XDG_DATA_HOME/boardpress/\n"
             "Your own games, with themes/ and rules\\-text/. By default it is under "
             "\\(ti/.local/share.\n"
             ".SH SEE ALSO\nThe manual, which is installed in share/doc/boardpress.\n");
}
