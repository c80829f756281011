#include "bench/timing.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

Timing *timing_new(int every) {
    Timing *timing = g_new(Timing, 1);
    *timing = (Timing){.commands = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev),
                       .every = every,
                       .milliseconds = g_array_new(FALSE, FALSE, sizeof(double))};
    return timing;
}

void timing_free(Timing *timing) {
    g_ptr_array_unref(timing->commands);
    g_array_unref(timing->milliseconds);
    g_free(timing);
}

void timing_add(Timing *timing, const char *program, const char *arguments) {
    g_autofree char *quoted = g_shell_quote(program);
    g_autofree char *line = g_strjoin(" ", quoted, arguments, NULL);
    char **words = NULL;
    if (g_shell_parse_argv(line, NULL, &words, NULL))
        g_ptr_array_add(timing->commands, words);
}

/* Returns its milliseconds, or less than none if it failed. */
static double run(char **words, Timing *timing) {
    /* Replacing a file makes some file systems wait for the disk. */
    (void)g_remove("out.pdf");
    gint64 start = g_get_monotonic_time();
    pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        dup2(STDOUT_FILENO, STDERR_FILENO);
        execv(words[0], words);
        _exit(EXIT_FAILURE);
    }
    int ending = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &ending, 0, &usage) < 0 || ending != 0) {
        g_autofree char *line = g_strjoinv(" ", words);
        g_printerr("bench: '%s' failed\n", line);
        return -1;
    }
    double milliseconds = (double)(g_get_monotonic_time() - start) / 1000;
    GStatBuf file;
    timing->peak_mb = MAX(timing->peak_mb, (double)usage.ru_maxrss * 1024 / 1e6);
    timing->file_kb = g_stat("out.pdf", &file) == 0 ? (double)file.st_size / 1000 : 0;
    return milliseconds;
}

/* Round 0 only warms the caches. */
bool timings_measure(const GPtrArray *timings, int rounds) {
    for (int round = 0; round <= rounds; round++) {
        for (guint i = 0; i < timings->len; i++) {
            Timing *timing = timings->pdata[i];
            double total = 0;
            for (guint j = 0; round % timing->every == 0 && j < timing->commands->len; j++) {
                double milliseconds = run(timing->commands->pdata[j], timing);
                if (milliseconds < 0)
                    return false;
                total += milliseconds;
            }
            if (round > 0 && total > 0)
                g_array_append_val(timing->milliseconds, total);
        }
    }
    return true;
}

static int compare_times(const void *a, const void *b) {
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

double timing_median(const Timing *timing) {
    g_array_sort(timing->milliseconds, compare_times);
    return g_array_index(timing->milliseconds, double, timing->milliseconds->len / 2);
}
