#include "cli/commands.h"

enum {
    DRAWING = GROUP_GAME | GROUP_SIZE | GROUP_LOOK | GROUP_OUTPUT | GROUP_WATCH | GROUP_SETTINGS |
              GROUP_GENERAL,
    PRINTING = DRAWING | GROUP_PAPER | GROUP_COPIES,
    JUDGING = GROUP_GAME | GROUP_POSITION | GROUP_CHECKING | GROUP_GENERAL,
};

const Command commands[] = {
    {"list", "[WHAT]", 0, 1, GROUP_GENERAL, job_list,
     "the games; or pieces, papers, themes or emblems", "list pieces"},
    {"kit", "GAME", 1, 1, PRINTING | GROUP_COUNTERS | GROUP_MATCH | GROUP_CHECKING, job_kit,
     "rules, board and pieces in one PDF", "kit agon --piece chess --paper a4"},
    {"book", "[GAME...]", 0, G_MAXINT, PRINTING | GROUP_COUNTERS | GROUP_CHECKING, job_book,
     "a book of these games, or of all", "book agon tablut asalto --title \"Three Old Games\""},
    {"library", "[GAME...]", 0, G_MAXINT,
     GROUP_PAPER | GROUP_LOOK | GROUP_OUTPUT | GROUP_CHECKING | GROUP_GENERAL, job_library,
     "kits, rules, the book and an index, for a web site", "library -o site/"},
    {"board", "GAME", 1, 1, PRINTING, job_board, "a board to play on, at true size",
     "board agon --cell 25mm --paper a3 --coordinates"},
    {"pieces", "GAME", 1, 1, PRINTING | GROUP_COUNTERS, job_pieces,
     "counters to cut out, to suit that board", "pieces agon --cell 25mm --counters standing"},
    {"rules", "GAME|FILE.md", 1, 1, PRINTING | GROUP_CHECKING, job_rules,
     "a typeset rule sheet or article", "rules agon --paper letter"},
    {"diagram", "GAME [NAME]|FILE.md", 1, 2, DRAWING | JUDGING | GROUP_MARKS | GROUP_COPIES,
     job_diagram, "a checked diagram: start, win or your own",
     "diagram agon --moves \"a6-b6 k1-j2\" --show last -o two-moves.svg"},
    {"tabletop", "GAME", 1, 1, DRAWING, job_tabletop, "images and JSON for a virtual table",
     "tabletop agon -o agon-table/"},
    {"check", "GAME|FILE.md", 1, 1, JUDGING | GROUP_RECORDS | GROUP_WATCH, job_check,
     "a verdict on a position, or on every diagram",
     "check agon --moves \"a6-b6 k1-j2\" --claim ongoing"},
    {"moves", "GAME", 1, 1, JUDGING | GROUP_COUNTING, job_moves,
     "the legal moves, or a count of sequences", "moves agon --depth 3"},
    {"solve", "GAME", 1, 1, JUDGING, job_solve, "who wins with best play, how soon, and how",
     "solve fox-and-hounds --size 6"},
    {"serve", "", 0, 0, GROUP_STUDIO | GROUP_GENERAL, job_serve,
     "the studio: all of this in your browser", "serve --open"},
    {0},
};

static void write_overview(GString *out) {
    g_string_append(
        out, "boardpress prints boards, pieces, rules and checked diagrams for board games.\n\n"
             "Usage: boardpress COMMAND [GAME] [OPTIONS]\n\n");
    for (const Command *command = commands; command->name; command++)
        g_string_append_printf(out, "  %-9s%-21s%s\n", command->name, command->operands,
                               command->summary);
    g_string_append(
        out,
        "\nGAME is an id from 'list', or the path of a template.\n"
        "'boardpress COMMAND --help' lists a command's options. To begin: boardpress kit agon\n");
}

void commands_write_help(const Command *command, GString *out) {
    if (!command) {
        write_overview(out);
        return;
    }
    g_string_append_printf(out, "Usage: boardpress %s %s [OPTIONS]\nGives %s.\n", command->name,
                           command->operands, command->summary);
    unsigned group = 0;
    for (const OptionSpec *spec = option_specs; spec < option_specs + OPTION_COUNT; spec++) {
        if (!(spec->use & ON_COMMAND_LINE) || !(spec->group & command->groups))
            continue;
        g_autofree char *form = g_strjoin(" ", spec->name, spec->value, NULL);
        g_string_append_printf(out, "%s  --%-22s%s\n", spec->group == group ? "" : "\n", form,
                               spec->help);
        group = spec->group;
    }
    g_string_append_printf(out, "\nExample: boardpress %s\n", command->example);
}
