#include "game/problem.h"

static void problem_free(void *data) {
    Problem *problem = data;
    g_array_unref(problem->cells);
    g_free(problem->message);
    g_free(problem);
}

GPtrArray *problems_new(void) { return g_ptr_array_new_with_free_func(problem_free); }

static Problem *add(GPtrArray *problems, ProblemKind kind, const char *rule, const GArray *cells,
                    char *message) {
    Problem *problem = g_new(Problem, 1);
    *problem = (Problem){kind, rule, .move = -1};
    problem->cells = cells ? g_array_copy((GArray *)cells) : cells_new();
    problem->message = message;
    problem->subject = kind == PROBLEM_TURN ? ABOUT_TURN : ABOUT_POSITION;
    g_ptr_array_add(problems, problem);
    return problem;
}

Problem *problems_add(GPtrArray *problems, const char *rule, const GArray *cells,
                      const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return add(problems, PROBLEM_OTHER, rule, cells, message);
}

Problem *problems_add_at(GPtrArray *problems, const char *rule, Cell cell, const char *format,
                         ...) {
    va_list arguments;
    va_start(arguments, format);
    Problem *problem =
        add(problems, PROBLEM_OTHER, rule, NULL, g_strdup_vprintf(format, arguments));
    va_end(arguments);
    cells_add(problem->cells, cell);
    return problem;
}

Problem *problems_add_kind(GPtrArray *problems, ProblemKind kind, const GArray *cells,
                           const char *format, ...) {
    static const char *const rules[] = {[PROBLEM_TURN] = "turn",
                                        [PROBLEM_PIECE_COUNT] = "piece-count",
                                        [PROBLEM_REPETITION] = "repetition",
                                        [PROBLEM_SEVERAL_SOLUTIONS] = "several-solutions"};
    va_list arguments;
    va_start(arguments, format);
    char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return add(problems, kind, rules[kind], cells, message);
}
