/* The locale is never set, so numbers are read and written the same way everywhere. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/arguments.h"
#include "cli/progress.h"

#define VERSION "0.1.0"

/* A failure stays on the stream, and is reported at the end. */
static void pass_on(Result *result, const char *messages) {
    (void)fputs(result->text->str, stdout);
    (void)fflush(stdout);
    g_string_truncate(result->text, 0);
    (void)fputs(messages, stderr);
}

static void run(const Command *command, const Request *request, Result *result, Report *report) {
    if (options_flag(request->options, OPTION_VERSION)) {
        g_string_append(result->text, "boardpress " VERSION "\n");
    } else if (options_flag(request->options, OPTION_HELP)) {
        commands_write_help(command, result->text);
    } else if (!command) {
        g_autoptr(GString) help = g_string_new("");
        commands_write_help(NULL, help);
        (void)fprintf(stderr, "%s\n", help->str);
        report_error(report, NOWHERE, "no command is given");
    } else {
        /* Results that come as they are reached show their own progress. */
        bool streams = options_has(request->options, OPTION_RECORDS) && isatty(STDOUT_FILENO);
        ProgressLine *progress = streams ? NULL : progress_line_start(report);
        command->job(request, result, report);
        progress_line_stop(progress);
    }
    Span output = options_get(request->options, OPTION_OUTPUT).span;
    if (result->files->len > 0 && (report_status(report) != STATUS_DONE ||
                                   !save_files(result->files, result->folder, output, report)))
        g_string_truncate(result->text, 0);
}

int main(int count, char **arguments) {
    (void)signal(SIGXFSZ, SIG_IGN); /* so that a file size limit is an error like a full disk */
    g_autoptr(Report) report = report_new();
    g_autoptr(Options) options = options_new();
    g_autoptr(GString) text = g_string_new("");
    g_autoptr(GPtrArray) files = output_files_new();
    g_autoptr(GArray) subjects = g_array_new(FALSE, FALSE, sizeof(Phrase));
    Request request = {.options = options, .subjects = subjects};
    Result result = {text, files, NULL, pass_on};

    const Command *command = arguments_read(count, arguments, &request, report);
    if (report_status(report) == STATUS_DONE)
        run(command, &request, &result, report);
    if (fputs(text->str, stdout) == EOF || fflush(stdout) == EOF || ferror(stdout))
        report_add(report, STATUS_FILE, NOWHERE, "cannot write to standard output: %s",
                   g_strerror(errno));
    g_autofree char *messages = report_format(report);
    (void)fputs(messages, stderr);
    g_free(result.folder);
    return (int)report_status(report);
}
