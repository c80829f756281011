/* Usage: bench BOARDPRESS TYPST PEERS RECORDS
 *
 * Times the program beside Typst and ReportLab. T, the yardstick, is Typst's time for a 91-cell
 * board. Fails if a budget is missed. */
#include <cJSON.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench/timing.h"

enum { ROUNDS = 35, SLOW = 5 };

typedef enum { OURS, TYPST, PYTHON, PROGRAM_COUNT } Program;

/* The rows that budgets compare. */
enum { YARDSTICK, TYPST_60, SIDE_60, SIDE_190, BOOK, EVERY_DIAGRAM };

#define TYPST_SIDE(n) "compile --ignore-system-fonts --input side=" #n " hex.typ out.pdf"

static const struct {
    const char *name;
    Program program;
    int every;
    const char *arguments;
    double most_t, most_mb; /* 0 for no budget */
} jobs[] = {
    [YARDSTICK] = {"Typst, side 6 (T)", TYPST, 1, TYPST_SIDE(6), 0, 0},
    [TYPST_60] = {"Typst, side 60", TYPST, 1, TYPST_SIDE(60), 0, 0},
    [SIDE_60] = {"board agon --size 60", OURS, 1, "board agon --size 60 --paper a4 -o out.pdf", 0,
                 0},
    [SIDE_190] = {"board agon --size 190", OURS, SLOW,
                  "board agon --size 190 --paper a4 -o out.pdf", 0, 0},
    [BOOK] = {"book", OURS, SLOW, "book --paper a4 -o out.pdf", 0, 0},
    [EVERY_DIAGRAM] = {"check, every variant", OURS, SLOW, NULL, 50, 0},
    {"ReportLab, side 6", PYTHON, SLOW, "hex_reportlab.py 6 out.pdf", 0, 0},
    {"ReportLab, side 60", PYTHON, SLOW, "hex_reportlab.py 60 out.pdf", 0, 0},
    {"board agon", OURS, 1, "board agon -o out.pdf", 1, 25},
    {"diagram agon", OURS, 1, "diagram agon -o out.pdf", 1, 0},
    {"kit agon", OURS, 1, "kit agon -o out.pdf", 4, 0},
    {"moves agon --depth 5", OURS, SLOW, "moves agon --depth 5", 20, 0},
    {"1,200 Copenhagen games", OURS, SLOW,
     "check hnefatafl --variant copenhagen --records copenhagen-games.csv", 20, 0},
    {"Copenhagen, --depth 4", OURS, SLOW, "moves hnefatafl --variant copenhagen --depth 4", 100, 0},
    {"moves reversi --depth 9", OURS, SLOW, "moves reversi --depth 9", 100, 0},
    {"moves abalone --depth 4", OURS, SLOW, "moves abalone --depth 4", 100, 0},
    {"solve fox-and-hounds", OURS, SLOW, "solve fox-and-hounds", 100, 200},
};

/* The lines of JSON that the program prints. Caller frees. */
static char **ask(const char *boardpress, const char *arguments) {
    g_autofree char *quoted = g_shell_quote(boardpress);
    g_autofree char *line = g_strjoin(" ", quoted, arguments, "--json", NULL);
    g_autofree char *out = NULL;
    g_spawn_command_line_sync(line, &out, NULL, NULL, NULL);
    return g_strsplit(out ? g_strchomp(out) : "", "\n", -1);
}

static void add_check(Timing *timing, const char *boardpress, const cJSON *game,
                      const char *choice) {
    g_autofree char *arguments =
        g_strjoin(" ", "check", cJSON_GetObjectItem(game, "id")->valuestring, choice, NULL);
    timing_add(timing, boardpress, arguments);
}

static void add_every_check(Timing *timing, const char *boardpress) {
    g_auto(GStrv) lines = ask(boardpress, "list");
    for (char **line = lines; *line; line++) {
        cJSON *game = cJSON_Parse(*line);
        const cJSON *players = cJSON_GetObjectItem(game, "players")->child;
        for (const cJSON *count = players; count; count = count->next) {
            g_autofree char *choice = g_strdup_printf("--players %d", count->valueint);
            add_check(timing, boardpress, game, choice);
        }
        for (const cJSON *variant = cJSON_GetObjectItem(game, "variants")->child;
             players && variant; variant = variant->next) {
            g_autofree char *choice = g_strconcat("--variant ", variant->valuestring, NULL);
            add_check(timing, boardpress, game, choice);
        }
        cJSON_Delete(game);
    }
}

static bool print_budget(double found, double most, const char *unit) {
    if (most == 0)
        return true;
    printf("  %g %s %s", most, unit, found <= most ? "met" : "MISSED");
    return found <= most;
}

static bool print_table(Timing *const *timings) {
    printf("Medians of %d interleaved runs, or of %d for the slow jobs\n\n", ROUNDS, ROUNDS / SLOW);
    printf("%-24s %9s %9s %9s %9s  %s\n", "job", "ms", "T", "peak MB", "file kB", "budgets");
    bool met = true;
    for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++) {
        double milliseconds = timing_median(timings[i]);
        double ratio = milliseconds / timing_median(timings[YARDSTICK]);
        printf("%-24s %9.1f %9.2f %9.1f %9.0f", jobs[i].name, milliseconds, ratio,
               timings[i]->peak_mb, timings[i]->file_kb);
        met &= print_budget(ratio, jobs[i].most_t, "T");
        met &= print_budget(timings[i]->peak_mb, jobs[i].most_mb, "MB");
        printf("\n");
    }
    printf("\nChecking every variant takes %u runs.\n", timings[EVERY_DIAGRAM]->commands->len);
    return met;
}

static bool print_ratio(const char *what, double found, double most) {
    printf("%-44s %6.2f", what, found);
    bool met = print_budget(found, most, "at most,");
    printf("\n");
    return met;
}

static bool print_comparisons(Timing *const *timings, const char *boardpress) {
    const Timing *ours = timings[SIDE_60];
    const Timing *typst = timings[TYPST_60];
    const Timing *larger = timings[SIDE_190];
    g_auto(GStrv) lines = ask(boardpress, jobs[BOOK].arguments);
    cJSON *book = cJSON_Parse(lines[0]);
    double pages = cJSON_GetNumberValue(cJSON_GetObjectItem(book, "pages"));
    cJSON_Delete(book);
    printf("The book has %.0f pages.\n\n", pages);
    bool met = print_ratio("Side 60 over Typst's: time", timing_median(ours) / timing_median(typst),
                           0.333);
    met &= print_ratio("Side 60 over Typst's: file", ours->file_kb / typst->file_kb, 1);
    met &= print_ratio("Side 60 over Typst's: memory", ours->peak_mb / typst->peak_mb, 1);
    met &=
        print_ratio("Side 190 over side 60: time", timing_median(larger) / timing_median(ours), 12);
    met &= print_ratio("Side 190 over side 60: memory", larger->peak_mb / ours->peak_mb, 12);
    met &= print_ratio("The book: T a page",
                       timing_median(timings[BOOK]) / timing_median(timings[YARDSTICK]) / pages, 1);
    met &= print_ratio("The book: MB", timings[BOOK]->file_kb / 1000, 5);
    return met;
}

static bool copy_inputs(const char *peers, const char *records, const char *const *names) {
    for (const char *const *name = names; *name; name++) {
        g_autofree char *path =
            g_build_filename(g_str_has_suffix(*name, ".csv") ? records : peers, *name, NULL);
        g_autofree char *text = NULL;
        if (!g_file_get_contents(path, &text, NULL, NULL) ||
            !g_file_set_contents(*name, text, -1, NULL)) {
            g_printerr("bench: cannot read %s. Give its folder: make bench PEERS=DIR RECORDS=DIR\n",
                       path);
            return false;
        }
    }
    return true;
}

int main(int count, char **arguments) {
    static const char *const inputs[] = {"hex.typ", "hex_reportlab.py", "copenhagen-games.csv",
                                         NULL};
    if (count != 5) {
        g_printerr("Usage: bench BOARDPRESS TYPST PEERS RECORDS\n");
        return EXIT_FAILURE;
    }
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (int i = 1; i < count; i++)
        g_ptr_array_add(paths, g_canonicalize_filename(arguments[i], NULL));
    const char *const programs[PROGRAM_COUNT] = {paths->pdata[0], paths->pdata[1],
                                                 "/usr/bin/python3"};
    g_autofree char *folder = g_dir_make_tmp("boardpress-bench-XXXXXX", NULL);
    if (!folder || chdir(folder) != 0) {
        g_printerr("bench: cannot work in a temporary folder\n");
        return EXIT_FAILURE;
    }
    g_autoptr(GPtrArray) timings = g_ptr_array_new_with_free_func((GDestroyNotify)timing_free);
    for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++) {
        g_ptr_array_add(timings, timing_new(jobs[i].every));
        if (jobs[i].arguments)
            timing_add(timings->pdata[i], programs[jobs[i].program], jobs[i].arguments);
    }
    add_every_check(timings->pdata[EVERY_DIAGRAM], programs[OURS]);
    bool measured =
        copy_inputs(paths->pdata[2], paths->pdata[3], inputs) && timings_measure(timings, ROUNDS);
    bool passed = measured && print_table((Timing *const *)timings->pdata);
    passed &= measured && print_comparisons((Timing *const *)timings->pdata, programs[OURS]);
    for (const char *const *input = inputs; *input; input++)
        (void)g_remove(*input);
    (void)g_remove("out.pdf");
    (void)g_rmdir(folder);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
