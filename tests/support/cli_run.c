#include "support/cli_run.h"

#include <fcntl.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { EXIT_SETUP_FAILED = 126, HANG_SECONDS = 300 };

static char *project_folder;
static char *test_folder;

int cli_enter_folder(void **state G_GNUC_UNUSED) {
    g_setenv("LC_ALL", "C", TRUE);
    g_unsetenv("LOCPATH");
    g_setenv("G_DEBUG", "fatal-warnings", TRUE);
    project_folder = g_get_current_dir();
    test_folder = g_dir_make_tmp("boardpress-test-XXXXXX", NULL);
    return test_folder ? chdir(test_folder) : -1;
}

int cli_leave_folder(void **state G_GNUC_UNUSED) {
    int result = chdir(project_folder);
    g_autofree char *quoted = g_shell_quote(test_folder);
    g_free(cli_tool("chmod -R u+rwX %s", quoted));
    g_free(cli_tool("rm -r %s", quoted));
    g_clear_pointer(&test_folder, g_free);
    g_clear_pointer(&project_folder, g_free);
    return result;
}

char *cli_project_path(const char *path) { return g_build_filename(project_folder, path, NULL); }

static bool redirect(int stream, const char *path, int flags) {
    return !path || dup2(open(path, flags | O_CLOEXEC, 0644), stream) == stream;
}

static bool limit_file_size(int bytes) {
    return bytes == 0 || setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes}) == 0;
}

static bool limit_memory(int megabytes) {
    rlim_t bytes = (rlim_t)megabytes << 20;
    return megabytes == 0 || setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes}) == 0;
}

static bool give_up_overriding_permissions(void) {
    return geteuid() != 0 || prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0) == 0;
}

/* Runs in the child, between fork and exec. */
static void impose(void *data) {
    const CliConditions *conditions = data;
    alarm(HANG_SECONDS);
    if (!redirect(STDIN_FILENO, conditions->input, O_RDONLY) ||
        !redirect(STDOUT_FILENO, conditions->output, O_WRONLY | O_CREAT | O_TRUNC) ||
        !limit_file_size(conditions->file_size_limit) || !limit_memory(conditions->memory_limit) ||
        (conditions->obeys_permissions && !give_up_overriding_permissions()))
        _exit(EXIT_SETUP_FAILED);
}

static CliRun *spawn(const char *command, CliConditions conditions, int status) {
    g_auto(GStrv) words = NULL;
    g_autoptr(GError) error = NULL;
    CliRun *run = g_new0(CliRun, 1);
    int ending = 0;
    if (!g_shell_parse_argv(command, NULL, &words, &error) ||
        !g_spawn_sync(NULL, words, NULL, G_SPAWN_SEARCH_PATH, impose, &conditions, &run->out,
                      &run->err, &ending, &error))
        fail_msg("cannot run %s: %s", command, error->message);
    if (!WIFEXITED(ending))
        fail_msg("%s\ndied of signal %d:\n%s", command, WTERMSIG(ending), run->err);
    if (WEXITSTATUS(ending) != status)
        fail_msg("%s\ngave exit status %d, not %d:\n%s%s", command, WEXITSTATUS(ending), status,
                 run->err, run->out);
    return run;
}

CliRun *cli_run_under(CliConditions conditions, int status, const char *arguments) {
    const char *program = g_getenv("BOARDPRESS");
    if (!program)
        fail_msg("%s must hold the program's absolute path, as under 'make test'", "BOARDPRESS");
    g_autofree char *quoted = g_shell_quote(program);
    g_autofree char *command = g_strjoin(" ", quoted, arguments, NULL);
    return spawn(command, conditions, status);
}

CliRun *cli_run(int status, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *arguments = g_strdup_vprintf(format, values);
    va_end(values);
    return cli_run_under((CliConditions){0}, status, arguments);
}

void cli_run_free(CliRun *run) {
    g_free(run->out);
    g_free(run->err);
    g_free(run);
}

void cli_succeed(const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *arguments = g_strdup_vprintf(format, values);
    va_end(values);
    g_autoptr(CliRun) run = cli_run_under((CliConditions){0}, EXIT_DONE, arguments);
    assert_string_equal(run->err, "");
}

char *cli_tool(const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *command = g_strdup_vprintf(format, values);
    va_end(values);
    g_autoptr(CliRun) run = spawn(command, (CliConditions){0}, 0);
    return g_steal_pointer(&run->out);
}
