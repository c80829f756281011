#include "studio/worker.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { REPLY_PIPE = STDERR_FILENO + 1, BLOCK = 1 << 16, MOST_REPLY_MB = 200, MOST_MEMORY_GB = 4 };

struct Worker {
    pid_t child; /* 0 once it has been waited for */
    int pipe;
    guint reading, timer;
    GByteArray *received;
    int most_seconds;
    WorkerDone *done;
    void *data;
};

static void confine(pid_t server, int pipe) {
    if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != server || dup2(pipe, REPLY_PIPE) < 0)
        _exit(EXIT_FAILURE);
    /* A connection would stay open for as long as any child had it. */
    closefrom(REPLY_PIPE + 1);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
#ifndef __SANITIZE_ADDRESS__ /* which reserves terabytes */
    const rlim_t bytes = (rlim_t)MOST_MEMORY_GB << 30;
    setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes});
#endif
}

static _Noreturn void work(const RouteCall *call) {
    Reply reply = route_run(call);
    if (g_bytes_get_size(reply.body) >> 20 >= MOST_REPLY_MB)
        reply = reply_refusal(HTTP_CANNOT_BE_DONE,
                              "this is over the studio's limit of %d MB; use the command line",
                              MOST_REPLY_MB);
    gsize left;
    const char *bytes = g_bytes_get_data(reply_pack(&reply), &left);
    for (ssize_t sent; left > 0 && (sent = write(REPLY_PIPE, bytes, left)) > 0; bytes += sent)
        left -= sent;
    /* Not exit(): what there is to flush or tear down is the server's. */
    _exit(left == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}

/* Returns the child's status, as from waitpid(). */
static int reap_child(Worker *worker, bool kill_first) {
    int status = 0;
    g_clear_handle_id(&worker->reading, g_source_remove);
    g_clear_handle_id(&worker->timer, g_source_remove);
    if (worker->child && kill_first)
        kill(worker->child, SIGKILL);
    if (worker->child)
        TEMP_FAILURE_RETRY(waitpid(worker->child, &status, 0));
    worker->child = 0;
    return status;
}

static gboolean on_timeout(void *data) {
    Worker *worker = data;
    reap_child(worker, true);
    g_auto(Reply) reply = reply_refusal(
        HTTP_CANNOT_BE_DONE, "this passed the studio's limit of %d second%s; use the command line",
        worker->most_seconds, worker->most_seconds == 1 ? "" : "s");
    worker->done(&reply, worker->data);
    return G_SOURCE_REMOVE;
}

static gboolean on_readable(int pipe, GIOCondition condition G_GNUC_UNUSED, void *data) {
    Worker *worker = data;
    guint8 block[BLOCK];
    ssize_t count = TEMP_FAILURE_RETRY(read(pipe, block, sizeof block));
    if (count > 0) {
        g_byte_array_append(worker->received, block, count);
        return G_SOURCE_CONTINUE;
    }
    int status = reap_child(worker, count < 0);
    g_autoptr(GBytes) packed = g_byte_array_free_to_bytes(g_steal_pointer(&worker->received));
    g_auto(Reply) reply =
        status == 0 ? reply_unpack(packed)
                    : reply_refusal(HTTP_FAILED,
                                    "the work broke off, perhaps at the studio's limit of %d GB of "
                                    "memory; try the command line",
                                    MOST_MEMORY_GB);
    worker->done(&reply, worker->data);
    return G_SOURCE_REMOVE;
}

Worker *worker_start(const RouteCall *call, int most_seconds, WorkerDone *done, void *data) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return NULL;
    pid_t server = getpid();
    pid_t child = fork();
    if (child == 0) {
        confine(server, ends[1]);
        work(call);
    }
    close(ends[1]);
    if (child < 0) {
        close(ends[0]);
        return NULL;
    }
    Worker *worker = g_new(Worker, 1);
    *worker = (Worker){child,
                       ends[0],
                       g_unix_fd_add(ends[0], G_IO_IN | G_IO_HUP, on_readable, worker),
                       g_timeout_add(most_seconds * 1000, on_timeout, worker),
                       g_byte_array_new(),
                       most_seconds,
                       done,
                       data};
    return worker;
}

void worker_free(Worker *worker) {
    reap_child(worker, true);
    close(worker->pipe);
    g_clear_pointer(&worker->received, g_byte_array_unref);
    g_free(worker);
}
