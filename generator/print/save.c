#include "print/save.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define DRAFT_PREFIX ".boardpress-"
#define DRAFT_LETTERS "XXXXXX"

typedef struct {
    char *draft; /* NULL if it needs no renaming */
    char *target;
} Draft;

static void output_file_free(void *data) {
    OutputFile *file = data;
    g_free(file->path);
    g_bytes_unref(file->bytes);
    g_free(file);
}

GPtrArray *output_files_new(void) { return g_ptr_array_new_with_free_func(output_file_free); }

void output_files_add(GPtrArray *files, char *path, GBytes *bytes) {
    OutputFile *file = g_new(OutputFile, 1);
    file->path = path;
    file->bytes = bytes;
    g_ptr_array_add(files, file);
}

/* These return 0, or else an errno. */
static int write_all(int descriptor, GBytes *bytes) {
    gsize left;
    for (const char *at = g_bytes_get_data(bytes, &left); left > 0;) {
        ssize_t written = write(descriptor, at, left);
        if (written < 0 && errno != EINTR)
            return errno;
        at += MAX(written, 0);
        left -= MAX(written, 0);
    }
    return 0;
}

static int write_and_close(int descriptor, GBytes *bytes) {
    if (descriptor < 0)
        return errno;
    int failure = write_all(descriptor, bytes);
    return close(descriptor) != 0 && !failure ? errno : failure;
}

/* Until save_files() has cleared up its drafts. */
static void hold_interruptions(void) {
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGTERM);
    sigaddset(&held, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &held, NULL);
}

/* GLib chooses capitals and digits, so ".boardpress-backup" is a name that the user chose. */
static bool is_draft_name(const char *name) {
    if (!g_str_has_prefix(name, DRAFT_PREFIX))
        return false;
    const char *letters = name + strlen(DRAFT_PREFIX);
    size_t length = strlen(DRAFT_LETTERS);
    return strspn(letters, G_CSET_A_2_Z G_CSET_DIGITS) == length && !letters[length];
}

static void remove_drafts(const char *folder, int descriptor) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (is_draft_name(name))
            (void)unlinkat(descriptor, name, 0);
    }
}

/* A run holds a shared lock on a folder while it has drafts there. So if no run holds one, any
 * drafts are those of a run that was killed. `locks` has a descriptor for each folder. */
static void lock_folder(const char *folder, GHashTable *locks) {
    enum { TRIES = 50, PAUSE_MICROSECONDS = 10000 };
    int descriptor = g_hash_table_contains(locks, folder)
                         ? -1
                         : open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        return;
    g_hash_table_insert(locks, g_strdup(folder), GINT_TO_POINTER(descriptor));
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0)
        remove_drafts(folder, descriptor);
    /* The wait is short, since another program may keep the folder locked. */
    for (int i = 0; i < TRIES && flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
         i++)
        g_usleep(PAUSE_MICROSECONDS);
}

static void unlock_folder(void *descriptor) { (void)close(GPOINTER_TO_INT(descriptor)); }

static int write_draft(const OutputFile *file, Draft *draft, GHashTable *locks) {
    if (g_str_equal(file->path, "-"))
        return write_all(STDOUT_FILENO, file->bytes);
    struct stat old;
    bool exists = stat(file->path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) /* a device or pipe must not be replaced */
        return write_and_close(open(file->path, O_WRONLY | O_CLOEXEC), file->bytes);
    if (exists && access(file->path, W_OK) != 0)
        return errno;
    hold_interruptions();
    g_autofree char *resolved = realpath(file->path, NULL); /* a link stays a link */
    draft->target = g_strdup(resolved ? resolved : file->path);
    g_autofree char *folder = g_path_get_dirname(draft->target);
    lock_folder(folder, locks);
    g_autofree char *name = g_build_filename(folder, DRAFT_PREFIX DRAFT_LETTERS, NULL);
    int descriptor = g_mkstemp_full(name, O_WRONLY | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return errno;
    draft->draft = g_steal_pointer(&name);
    if (exists)
        (void)fchmod(descriptor, old.st_mode & 0777);
    return write_and_close(descriptor, file->bytes);
}

static bool was_read(const char *path, const GPtrArray *sources) {
    struct stat target;
    if (stat(path, &target) != 0 || !S_ISREG(target.st_mode))
        return false;
    for (guint i = 0; i < sources->len; i++) {
        struct stat source;
        if (stat(((const Source *)sources->pdata[i])->name, &source) == 0 &&
            source.st_dev == target.st_dev && source.st_ino == target.st_ino)
            return true;
    }
    return false;
}

bool save_files(const GPtrArray *files, const char *folder, Span blame, const char *chosen_by,
                Report *report) {
    for (guint i = 0; i < files->len; i++) {
        const char *path = ((const OutputFile *)files->pdata[i])->path;
        if (was_read(path, report_sources(report))) {
            report_error(report, blame, "'%s' is one of the files being read, and would be lost",
                         path);
            report_hint(report, "Choose another name with %s.", chosen_by);
            return false;
        }
    }
    const char *culprit = folder;
    int failure = folder && g_mkdir_with_parents(folder, 0777) != 0 ? errno : 0;
    sigset_t earlier;
    pthread_sigmask(SIG_BLOCK, NULL, &earlier);
    g_autoptr(GHashTable) locks =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, unlock_folder);
    g_autofree Draft *drafts = g_new0(Draft, files->len);
    for (guint i = 0; i < files->len && !failure; i++) {
        const OutputFile *file = files->pdata[i];
        culprit = file->path;
        failure = write_draft(file, &drafts[i], locks);
    }
    for (guint i = 0; i < files->len; i++) {
        if (!failure && drafts[i].draft && rename(drafts[i].draft, drafts[i].target) != 0) {
            failure = errno;
            culprit = ((const OutputFile *)files->pdata[i])->path;
        }
        if (failure && drafts[i].draft)
            (void)unlink(drafts[i].draft);
        g_free(drafts[i].draft);
        g_free(drafts[i].target);
    }
    pthread_sigmask(SIG_SETMASK, &earlier, NULL);
    if (failure) {
        report_add(report, STATUS_FILE, blame, "cannot write '%s': %s", culprit,
                   g_strerror(failure));
        report_hint(report,
                    failure == ENOENT && !folder
                        ? "Make its folder first, or choose another place with %s."
                        : "Choose another place with %s. Any older file is unchanged.",
                    chosen_by);
    }
    return !failure;
}
