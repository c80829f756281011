/* Usage: BOARDPRESS=PROGRAM studio TYPST HEX.TYP
 *
 * Times the studio's answers beside Typst, as bench.c does, and then watches the server's memory
 * and open files over many mixed requests. Fails if a budget is missed. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/studio_client.h"

enum { WARM_UP_ROUNDS = 2, ROUNDS = 31, REQUESTS = 5000, SETTLING = 500, MOST_GROWTH_KB = 500 };

/* The first has a budget of T. */
static const char *const timed[] = {
    "/preview/board?game=agon",
    "/preview/board?game=agon&piece=chess",
    "/view/position?game=agon&moves=a6-b6",
    "/view/catalogue",
};

enum { TIMED = G_N_ELEMENTS(timed), TYPST = TIMED, HANG_UP = 0 };

static const struct {
    const char *target;
    int status;
} mixture[] = {
    {"/", 200},
    {"/fonts/roman.otf", 200},
    {"/view/catalogue", 200},
    {"/view/position?game=tablut&moves=d1-d3", 200},
    {"/view/position?game=agon&position=w:f6", 200},
    {"/preview/board?game=ra&piece=go", 200},
    {"/make/pieces?game=asalto", 200},
    {"/make/diagram?game=brandubh&format=png&dpi=50", 200},
    {"/make/diagram?game=agon&moves=a6-f6", 422},
    {"/make/board?game=agon&output=x", 400},
    {"/nothing", 404},
    {"/ask/solve?game=agon", HANG_UP},
};

static void request(Studio studio, const char *target, int status) {
    int socket = studio_begin(studio, "GET", target, NULL);
    if (status == HANG_UP) {
        close(socket);
        return;
    }
    g_autoptr(Response) response = studio_receive(socket);
    if (response->status != status) {
        g_printerr("studio: %s gave %d, not %d\n", target, response->status, status);
        exit(EXIT_FAILURE);
    }
}

static int compare_times(const void *a, const void *b) {
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

static void run_typst(const char *typst, const char *document) {
    const char *words[] = {typst, "compile", "--ignore-system-fonts", "--input", "side=6", document,
                           "-",   NULL};
    int ending = -1;
    /* With these flags GLib starts it by its quickest way, which adds least to T. */
    g_spawn_sync(NULL, (char **)words, NULL,
                 G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_LEAVE_DESCRIPTORS_OPEN, NULL, NULL, NULL,
                 NULL, &ending, NULL);
    if (ending != 0) {
        g_printerr("studio: Typst failed\n");
        exit(EXIT_FAILURE);
    }
}

static bool time_answers(Studio studio, const char *typst, const char *document) {
    double times[TIMED + 1][ROUNDS];
    for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
        for (int i = 0; i <= TYPST; i++) {
            gint64 start = g_get_monotonic_time();
            if (i == TYPST)
                run_typst(typst, document);
            else
                request(studio, timed[i], 200);
            times[i][MAX(round, 0)] = (double)(g_get_monotonic_time() - start) / 1000;
        }
    }
    for (int i = 0; i <= TYPST; i++)
        qsort(times[i], ROUNDS, sizeof(double), compare_times);
    double t = times[TYPST][ROUNDS / 2];
    bool met = times[0][ROUNDS / 2] <= t;
    printf("The studio: medians of %d interleaved requests, with T at %.1f ms.\n\n", ROUNDS, t);
    printf("| Request | Time | Budget |\n|---|---|---|\n");
    const char *budget = met ? "1 T " : "1 T (**missed**) ";
    for (int i = 0; i < TIMED; i++)
        printf("| `%s` | %.2f T | %s|\n", timed[i], times[i][ROUNDS / 2] / t, i == 0 ? budget : "");
    return met;
}

/* Returns the server's memory in kB once it is idle, with only its own files open. */
static long send_mixture(Studio studio, int count, int files) {
    for (size_t i = 0; i < (size_t)count; i++)
        request(studio, mixture[i % G_N_ELEMENTS(mixture)].target,
                mixture[i % G_N_ELEMENTS(mixture)].status);
    request(studio, "/", 200);
    studio_await_workers(studio, 0);
    wait_until(studio_count_files(studio) == files);
    return process_figure(studio.pid, "VmRSS");
}

int main(int argc, char **argv) {
    if (argc != 3 || !g_getenv("BOARDPRESS")) {
        g_printerr("Usage: BOARDPRESS=PROGRAM studio TYPST HEX.TYP, or: make bench\n");
        return EXIT_FAILURE;
    }
    Studio studio = studio_start("");
    int files = studio_count_files(studio);
    bool quick = time_answers(studio, argv[1], argv[2]);
    long early = send_mixture(studio, SETTLING, files);
    long late = send_mixture(studio, REQUESTS - SETTLING, files);
    bool flat = late - early <= MOST_GROWTH_KB;
    printf("\nThe server held %ld kB after %d mixed requests, and %ld kB after %d. "
           "It may grow by %d kB%s.\n",
           early, SETTLING, late, REQUESTS, MOST_GROWTH_KB, flat ? "" : " (**missed**)");
    studio_stop(studio);
    return quick && flat ? EXIT_SUCCESS : EXIT_FAILURE;
}
