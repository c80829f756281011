/* Usage: bench BOARDPRESS TYPST HEX.TYP RECORDS
 *
 * Times the program beside Typst. T, the yardstick, is Typst's time for a 91-cell board. The jobs
 * take turns, so that a busy machine slows them all alike. Fails if a budget is missed. */
#include <fcntl.h>
#include <glib.h>
#include <glib/gstdio.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WARM_UP_ROUNDS = 2, ROUNDS = 31, MOST_ARGUMENTS = 10 };

typedef struct {
    const char *name;
    const char *arguments[MOST_ARGUMENTS];
    double most_t;  /* 0 for no budget */
    double most_mb; /* likewise */
} Job;

/* The first is Typst's, and the rest are the program's. */
static const Job jobs[] = {
    {"typst, side 6 (T)",
     {"compile", "--ignore-system-fonts", "--input", "side=6", "hex.typ", "out.pdf"},
     0,
     0},
    {"board agon", {"board", "agon", "-o", "out.pdf"}, 1.25, 25},
    {"moves agon --depth 5", {"moves", "agon", "--depth", "5"}, 20, 0},
    {"diagram agon", {"diagram", "agon", "-o", "out.pdf"}, 0, 0},
    {"kit agon", {"kit", "agon", "-o", "out.pdf"}, 0, 0},
    {"1,200 Copenhagen games",
     {"check", "hnefatafl", "--variant", "copenhagen", "--records", "games.csv"},
     20,
     0},
    {"Copenhagen, --depth 4",
     {"moves", "hnefatafl", "--variant", "copenhagen", "--depth", "4"},
     100,
     0},
    {"solve fox-and-hounds", {"solve", "fox-and-hounds"}, 100, 200},
    {"book", {"book", "--paper", "a4", "-o", "out.pdf"}, 0, 0},
};

/* The book comes last, and its budget is for each page. */
enum { JOB_COUNT = G_N_ELEMENTS(jobs), BOOK = JOB_COUNT - 1, MOST_BOOK_MB = 5 };

typedef struct {
    double milliseconds[ROUNDS];
    double peak_mb;
} Samples;

static bool run(const char *program, const Job *job, double *milliseconds, double *mb) {
    const char *words[1 + MOST_ARGUMENTS + 1] = {program};
    for (int i = 0; i < MOST_ARGUMENTS; i++)
        words[1 + i] = job->arguments[i];
    /* Replacing a file makes some file systems wait for the disk. */
    (void)g_remove("out.pdf");
    gint64 start = g_get_monotonic_time();
    pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        dup2(STDOUT_FILENO, STDERR_FILENO);
        execv(program, (char *const *)words);
        _exit(EXIT_FAILURE);
    }
    int ending = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &ending, 0, &usage) < 0 || ending != 0) {
        g_printerr("bench: '%s' failed\n", job->name);
        return false;
    }
    *milliseconds = (double)(g_get_monotonic_time() - start) / 1000;
    *mb = (double)usage.ru_maxrss * 1024 / 1e6;
    return true;
}

static bool measure(const char *boardpress, const char *typst, Samples samples[JOB_COUNT]) {
    for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
        for (int i = 0; i < JOB_COUNT; i++) {
            double milliseconds;
            double mb;
            if (!run(i == 0 ? typst : boardpress, &jobs[i], &milliseconds, &mb))
                return false;
            if (round >= 0) {
                samples[i].milliseconds[round] = milliseconds;
                samples[i].peak_mb = MAX(samples[i].peak_mb, mb);
            }
        }
    }
    return true;
}

static int compare_times(const void *a, const void *b) {
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

static double median(Samples samples) {
    qsort(samples.milliseconds, ROUNDS, sizeof(double), compare_times);
    return samples.milliseconds[ROUNDS / 2];
}

static bool print_budget(double found, double most, const char *unit) {
    if (most == 0)
        return true;
    printf("  %g %s %s", most, unit, found <= most ? "met" : "MISSED");
    return found <= most;
}

static bool print_table(const Samples samples[JOB_COUNT]) {
    printf("Medians of %d interleaved runs\n\n", ROUNDS);
    printf("%-24s %9s %9s %9s  %s\n", "job", "ms", "T", "peak MB", "budgets");
    bool met = true;
    for (int i = 0; i < JOB_COUNT; i++) {
        double milliseconds = median(samples[i]);
        double ratio = milliseconds / median(samples[0]);
        printf("%-24s %9.1f %9.2f %9.1f", jobs[i].name, milliseconds, ratio, samples[i].peak_mb);
        met &= print_budget(ratio, jobs[i].most_t, "T");
        met &= print_budget(samples[i].peak_mb, jobs[i].most_mb, "MB");
        printf("\n");
    }
    return met;
}

static bool print_book(const char *boardpress, const Samples samples[JOB_COUNT]) {
    static const char key[] = "\"pages\":";
    const char *words[] = {boardpress, "book", "--paper", "a4", "-o", "out.pdf", "--json", NULL};
    g_autofree char *line = NULL;
    GStatBuf file;
    if (!g_spawn_sync(NULL, (char **)words, NULL, 0, NULL, NULL, &line, NULL, NULL, NULL) ||
        !strstr(line, key) || g_stat("out.pdf", &file) != 0)
        return false;
    double pages = g_ascii_strtod(strstr(line, key) + strlen(key), NULL);
    double each = median(samples[BOOK]) / median(samples[0]) / pages;
    double mb = (double)file.st_size / 1e6;
    printf("\nThe book: %.0f pages at %.2f T each, in a file of %.1f MB", pages, each, mb);
    bool met = print_budget(each, 1, "T");
    met &= print_budget(mb, MOST_BOOK_MB, "MB");
    printf("\n");
    return met;
}

int main(int argc, char **argv) {
    g_autofree char *peer = NULL;
    g_autofree char *games = NULL;
    g_autofree char *records =
        argc == 5 ? g_build_filename(argv[4], "copenhagen-games.csv", NULL) : NULL;
    if (!records || !g_file_get_contents(argv[3], &peer, NULL, NULL) ||
        !g_file_get_contents(records, &games, NULL, NULL)) {
        g_printerr(
            "Usage: bench BOARDPRESS TYPST HEX.TYP DIR, or: make bench PEER=HEX.TYP RECORDS=DIR\n"
            "HEX.TYP must be a readable Typst document that draws the yardstick's board,\n"
            "and DIR must hold copenhagen-games.csv.\n");
        return EXIT_FAILURE;
    }
    g_autofree char *boardpress = g_canonicalize_filename(argv[1], NULL);
    g_autofree char *typst = g_canonicalize_filename(argv[2], NULL);
    g_autofree char *folder = g_dir_make_tmp("boardpress-bench-XXXXXX", NULL);
    if (!folder || chdir(folder) != 0 || !g_file_set_contents("hex.typ", peer, -1, NULL) ||
        !g_file_set_contents("games.csv", games, -1, NULL)) {
        g_printerr("bench: cannot work in a temporary folder\n");
        return EXIT_FAILURE;
    }
    Samples samples[JOB_COUNT] = {0};
    bool measured = measure(boardpress, typst, samples);
    bool passed = measured && print_table(samples);
    passed &= measured && print_book(boardpress, samples);
    (void)g_remove("hex.typ");
    (void)g_remove("games.csv");
    (void)g_remove("out.pdf");
    (void)g_rmdir(folder);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
