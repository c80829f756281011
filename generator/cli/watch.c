#include "cli/watch.h"

#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "input/file.h"

enum { PAUSE_MICROSECONDS = 40000 };

#define ABSENT "absent"

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

static char *stamp_of(const char *path) {
    struct stat file;
    if (stat(path, &file) != 0)
        return g_strdup(ABSENT);
    return g_strdup_printf("%ju %jd %jd.%ld", (uintmax_t)file.st_ino, (intmax_t)file.st_size,
                           (intmax_t)file.st_ctim.tv_sec, file.st_ctim.tv_nsec);
}

/* Stamped before it is read, so that a save during the run is not missed. */
static void note_file(const char *path, void *stamps) {
    if (!g_hash_table_contains(stamps, path))
        g_hash_table_insert(stamps, g_strdup(path), stamp_of(path));
}

/* Brings the stamps up to date, and returns whether any changed. */
static bool restamp(GHashTable *stamps) {
    bool changed = false;
    GHashTableIter each;
    void *path;
    void *old;
    for (g_hash_table_iter_init(&each, stamps); g_hash_table_iter_next(&each, &path, &old);) {
        char *stamp = stamp_of(path);
        changed |= !g_str_equal(stamp, old);
        g_hash_table_iter_replace(&each, stamp);
    }
    return changed;
}

static gboolean is_present(G_GNUC_UNUSED void *path, void *stamp, G_GNUC_UNUSED void *data) {
    return !g_str_equal(stamp, ABSENT);
}

/* Signals are blocked while files are being saved, so there is nothing to clean up. */
static void stop(G_GNUC_UNUSED int signal) { _exit(STATUS_DONE); }

Status watch_and_run(WatchedRun *run, void *data) {
    g_autoptr(GHashTable) stamps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    file_observe(note_file, stamps);
    Status status = run(data);
    if (!g_hash_table_find(stamps, is_present, NULL)) {
        (void)fputs("boardpress: this reads no file of yours, so there is nothing to watch\n",
                    stderr);
        file_observe(NULL, NULL);
        return status;
    }
    (void)signal(SIGINT, stop);
    for (;;) {
        (void)fprintf(stderr, "%sWatching for changes; Ctrl-C stops.\n",
                      status == STATUS_DONE ? "" : "Nothing was replaced. ");
        while (!restamp(stamps))
            g_usleep(PAUSE_MICROSECONDS);
        do /* until the editor has finished writing */
            g_usleep(PAUSE_MICROSECONDS);
        while (restamp(stamps));
        g_hash_table_remove_all(stamps);
        (void)fputc('\n', stderr);
        status = run(data);
    }
}
