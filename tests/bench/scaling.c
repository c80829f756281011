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
    const char *measure;   /* the field of --json that grows */
    const char *arguments; /* of `board`; NULL for `rules` on a text of so many sections */
    const char *sizes[2];
} Job;

static const Job jobs[] = {
    {"Hexagons, one page", "cells", "blank-hexagon --cell 2 --paper fit --size", {"91", "287"}},
    {"Rings, one page", "cells", "blank-rings --cell 1 --paper fit --size", {"50", "158"}},
    {"Hexagons, straight seams",
     "cells",
     "blank-hexagon --cell 10 --paper a4 --size",
     {"91", "287"}},
    {"Hexagons, whole cells",
     "cells",
     "blank-hexagon --cell 10 --paper a4 --seams cells --size",
     {"91", "287"}},
    {"A star of holes, tiled",
     "cells",
     "blank-star --coordinates --cell 10 --paper a4 --size",
     {"44", "138"}},
    {"Cairo pentagons, one page",
     "cells",
     "blank-cairo --cell 1 --paper fit --size",
     {"35", "111"}},
    {"Snub hexagons, whole cells",
     "cells",
     "blank-3-3-3-3-6 --cell 5 --paper a4 --seams cells --size",
     {"20", "63"}},
    {"Points of 3.4.6.4, tiled",
     "cells",
     "blank-3-4-6-4 --variant points --cell 5 --paper a4 --size",
     {"24", "76"}},
    {"Agon, straight seams", "sheets", "agon --paper a4 --sheets", {"190", "1900"}},
    {"Agon, hatched", "sheets", "agon --theme mono --paper a4 --sheets", {"190", "1900"}},
    {"Hexagons, whole cells",
     "sheets",
     "blank-hexagon --size 60 --paper a4 --seams cells --sheets",
     {"190", "1900"}},
    {"An article", "pages", NULL, {"100", "1000"}},
};

typedef struct {
    double work, seconds, mb;
} Cost;

/* Returns its path. */
static char *write_article(const char *sections) {
    g_autoptr(GString) text = g_string_new("---\ntitle: A long article\ngame: brandubh\n---\n");
    for (gint64 i = g_ascii_strtoll(sections, NULL, 10); i > 0; i--) {
        g_autoptr(GString) section =
            g_string_new("\n## Opening N\n\nThe attackers begin by strengthening their formation, "
                         "and the defenders answer "
                         "immediately, as [](#dN) shows.[^N] Yet no side can afford a *careless* "
                         "move on so small a "
                         "board, where every square is within reach of the corners.\n\n"
                         "```diagram\nname: dN\nmoves: d2-e2 c4-c5\nshow: last\ncaption: After one "
                         "move each.\n```\n\n"
                         "| Side | Pieces |\n|--|--:|\n| Attackers | 8 |\n| Defenders | 5 "
                         "|\n\n[^N]: A note on it.\n");
        g_autofree char *number = g_strdup_printf("%" G_GINT64_FORMAT, i);
        g_string_replace(section, "N", number, 0);
        g_string_append(text, section->str);
    }
    char *path = NULL;
    close(g_file_open_tmp("boardpress-XXXXXX.md", &path, NULL));
    g_file_set_contents(path, text->str, -1, NULL);
    return path;
}

/* Lowers the cost to that of this run, if it is less: a busy machine only adds to it. */
static bool run(const char *program, const Job *job, const char *size, Cost *cost) {
    g_autofree char *quoted = g_shell_quote(program);
    g_autofree char *command = g_strdup_printf("%s %s %s '%s' --json -o /dev/null", quoted,
                                               job->arguments ? "board" : "rules",
                                               job->arguments ? job->arguments : "", size);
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
        g_autofree char *article = job->arguments ? NULL : write_article(job->sizes[i % 2]);
        bool ran = run(program, job, article ? article : job->sizes[i % 2], &costs[i % 2]);
        if (article)
            unlink(article);
        if (!ran) {
            g_printerr("scaling: '%s' failed at %s\n", job->name, job->sizes[i % 2]);
            return false;
        }
    }
    /* Few boards have exactly ten times the cells of another. */
    double to_tenfold = 10 * costs[0].work / costs[1].work;
    double time = to_tenfold * costs[1].seconds / costs[0].seconds;
    double memory = to_tenfold * costs[1].mb / costs[0].mb;
    bool met = time <= BUDGET && memory <= BUDGET;
    printf("| %s | %.0f to %.0f %s | %.1f s, %.0f MB | %.1f × | %.1f × | %d ×%s |\n", job->name,
           costs[0].work, costs[1].work, job->measure, costs[1].seconds, costs[1].mb, time, memory,
           BUDGET, met ? "" : " (**missed**)");
    return met;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        g_printerr("Usage: scaling BOARDPRESS\n");
        return EXIT_FAILURE;
    }
    printf("The cost of ten times the work, from the least of %d runs.\n\n", ROUNDS);
    printf("| Job | From, to | The larger | Time | Memory | Budget |\n|---|---|---|---|---|---|\n");
    bool met = true;
    for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++)
        met &= compare(argv[1], &jobs[i]);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
