/* Usage: scaling BOARDPRESS
 *
 * Runs each job small and about ten times as large, in turns, and compares the least processor time
 * and the peak memory of the two. Fails if ten times the work costs over twelve times either. */
#include <cJSON.h>
#include <glib.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ROUNDS = 3, BUDGET = 12 };

typedef struct {
    const char *name;
    const char *measure; /* the field of --json that grows */
    const char *arguments;
    const char *sizes[2];
} Job;

static const Job jobs[] = {
    {"hexagons, one page", "cells", "blank-hexagon --cell 2 --paper fit --size", {"91", "287"}},
    {"rings, one page", "cells", "blank-rings --cell 1 --paper fit --size", {"50", "158"}},
    {"hexagons, straight seams",
     "cells",
     "blank-hexagon --cell 10 --paper a4 --size",
     {"91", "287"}},
    {"hexagons, whole cells",
     "cells",
     "blank-hexagon --cell 10 --paper a4 --seams cells --size",
     {"91", "287"}},
    {"a star of holes, tiled",
     "cells",
     "blank-star --coordinates --cell 10 --paper a4 --size",
     {"44", "138"}},
    {"Agon, straight seams", "sheets", "agon --paper a4 --sheets", {"190", "1900"}},
    {"Agon, hatched", "sheets", "agon --theme mono --paper a4 --sheets", {"190", "1900"}},
    {"hexagons, whole cells",
     "sheets",
     "blank-hexagon --size 60 --paper a4 --seams cells --sheets",
     {"190", "1900"}},
};

typedef struct {
    double work, seconds, mb;
} Cost;

/* Lowers the cost to that of this run, if it is less: a busy machine only adds to it. */
static bool run(const char *program, const Job *job, const char *size, Cost *cost) {
    g_autofree char *quoted = g_shell_quote(program);
    g_autofree char *command =
        g_strdup_printf("%s board %s %s --json -o /dev/null", quoted, job->arguments, size);
    g_auto(GStrv) words = NULL;
    GPid child;
    int output;
    if (!g_shell_parse_argv(command, NULL, &words, NULL) ||
        !g_spawn_async_with_pipes(NULL, words, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &child,
                                  NULL, &output, NULL, NULL))
        return false;
    g_autoptr(GString) text = g_string_new("");
    char bytes[4096];
    for (ssize_t count; (count = read(output, bytes, sizeof bytes)) > 0;)
        g_string_append_len(text, bytes, count);
    close(output);
    int ending = 0;
    struct rusage usage;
    if (wait4(child, &ending, 0, &usage) < 0 || ending != 0)
        return false;
    cJSON *made = cJSON_Parse(text->str);
    cost->work = cJSON_GetNumberValue(cJSON_GetObjectItem(made, job->measure));
    cJSON_Delete(made);
    cost->seconds =
        fmin(cost->seconds, (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                                (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6);
    cost->mb = fmin(cost->mb, (double)usage.ru_maxrss * 1024 / 1e6);
    return true;
}

static bool compare(const char *program, const Job *job) {
    Cost costs[2] = {{0, INFINITY, INFINITY}, {0, INFINITY, INFINITY}};
    for (int i = 0; i < 2 * ROUNDS; i++) {
        if (!run(program, job, job->sizes[i % 2], &costs[i % 2])) {
            g_printerr("scaling: '%s %s' failed\n", job->arguments, job->sizes[i % 2]);
            return false;
        }
    }
    /* Few boards have exactly ten times the cells of another. */
    double to_tenfold = 10 * costs[0].work / costs[1].work;
    double time = to_tenfold * costs[1].seconds / costs[0].seconds;
    double memory = to_tenfold * costs[1].mb / costs[0].mb;
    bool met = time <= BUDGET && memory <= BUDGET;
    printf("%-26s %6.0f to %6.0f %-6s %7.2f %6.0f %7.1f %7.1f  %s\n", job->name, costs[0].work,
           costs[1].work, job->measure, costs[1].seconds, costs[1].mb, time, memory,
           met ? "met" : "MISSED");
    return met;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        g_printerr("Usage: scaling BOARDPRESS\n");
        return EXIT_FAILURE;
    }
    printf("The cost of ten times the work, at most %d times; the least of %d runs\n\n", BUDGET,
           ROUNDS);
    printf("%-50s %7s %6s %7s %7s\n", "job", "s", "MB", "x time", "x MB");
    bool met = true;
    for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++)
        met &= compare(argv[1], &jobs[i]);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
