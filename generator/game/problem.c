#include "game/problem.h"

static void problem_free(void *data) {
    Problem *problem = data;
    g_array_unref(problem->cells);
    g_free(problem->message);
    g_free(problem);
}

GPtrArray *problems_new(void) { return g_ptr_array_new_with_free_func(problem_free); }

Problem *problems_add(GPtrArray *problems, const char *rule, const GArray *cells,
                      const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    Problem *problem = g_new(Problem, 1);
    *problem = (Problem){rule, cells ? g_array_copy((GArray *)cells) : cells_new(), message,
                         ABOUT_POSITION, -1};
    g_ptr_array_add(problems, problem);
    return problem;
}
