#include "cli/progress.h"

#include <stdio.h>
#include <unistd.h>

enum { QUIET_MS = 1000, REDRAW_MS = 200 };

/* A thread of its own, because much of the work is inside libraries that never call back. */
struct ProgressLine {
    Report *report;
    GThread *thread;
    GAsyncQueue *stop;
};

static void *show_progress(void *data) {
    const ProgressLine *line = data;
    gint64 start = g_get_monotonic_time();
    int widest = 0;
    while (!g_async_queue_timeout_pop(line->stop, 1000UL * (widest ? REDRAW_MS : QUIET_MS))) {
        Progress progress = report_progress(line->report);
        g_autoptr(GString) text = g_string_new("boardpress: ");
        g_string_append(text, progress.doing ? progress.doing : "working");
        if (progress.done > 0)
            g_string_append_printf(text, " %d", progress.done);
        if (progress.total > 0)
            g_string_append_printf(text, " of %d", progress.total);
        g_string_append_printf(text, " (%d s)",
                               (int)((g_get_monotonic_time() - start) / G_USEC_PER_SEC));
        widest = MAX(widest, (int)text->len);
        (void)fprintf(stderr, "\r%-*s", widest, text->str);
    }
    if (widest)
        (void)fprintf(stderr, "\r%*s\r", widest, "");
    return NULL;
}

ProgressLine *progress_line_start(Report *report) {
    if (!isatty(STDERR_FILENO))
        return NULL;
    ProgressLine *line = g_new(ProgressLine, 1);
    *line = (ProgressLine){report, NULL, g_async_queue_new()};
    line->thread = g_thread_new("progress", show_progress, line);
    return line;
}

void progress_line_stop(ProgressLine *line) {
    if (!line)
        return;
    g_async_queue_push(line->stop, line);
    g_thread_join(line->thread);
    g_async_queue_unref(line->stop);
    g_free(line);
}
