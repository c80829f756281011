/* Runs the program, and the tools that read its files, as a user would.
 *
 * A test listed with cli_test() works in an empty temporary folder, under the C locale. A command
 * is split into words as a shell would split it, but no shell runs. Whatever goes wrong here fails
 * the test. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>

enum { EXIT_DONE, EXIT_ILLEGAL, EXIT_NOT_UNDERSTOOD, EXIT_FILE };

typedef struct {
    char *out;
    char *err;
} CliRun;

/* What a run is up against. All zeros is an ordinary run. */
typedef struct {
    const char *input;      /* a file to read as standard input */
    const char *output;     /* a file to write as standard output */
    int file_size_limit;    /* in bytes; a longer write fails, as on a full disk */
    int memory_limit;       /* megabytes of address space, as `ulimit -v` sets */
    bool obeys_permissions; /* even where the tests run as root */
} CliConditions;

int cli_enter_folder(void **state);
int cli_leave_folder(void **state);
#define cli_test(test) cmocka_unit_test_setup_teardown(test, cli_enter_folder, cli_leave_folder)

/* Runs $BOARDPRESS with these arguments. It must end with this exit status. */
CliRun *cli_run(int status, const char *format, ...) G_GNUC_PRINTF(2, 3);
CliRun *cli_run_under(CliConditions conditions, int status, const char *arguments);
void cli_run_free(CliRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CliRun, cli_run_free)

/* The same, for a run that must succeed with nothing on standard error. */
void cli_succeed(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Runs another program, which must succeed. The caller frees its standard output. */
char *cli_tool(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* The absolute path of a file of the project. The caller frees it. */
char *cli_project_path(const char *path);
