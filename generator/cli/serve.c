/* `serve`: the studio, which reads each of its requests as a command line. */
#include "cli/arguments.h"
#include "options/settings.h"
#include "studio/studio.h"

static Job *parse_arguments(int count, char **words, Request *request, Report *report) {
    const Command *command = arguments_read(count, words, request, report);
    if (command && (command->groups & GROUP_SETTINGS))
        settings_apply(request->options, command->groups, report);
    return command ? command->job : NULL;
}

void job_serve(const Request *request, Result *result, Report *report) {
    studio_serve(request, parse_arguments, result, report);
}
