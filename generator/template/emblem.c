#include "template/emblem.h"

#include <string.h>

#include "input/file.h"

static Point take_point(const char **at) {
    char *end;
    double x = g_ascii_strtod(*at, &end);
    double y = g_ascii_strtod(end, &end);
    *at = end;
    return (Point){x / 100, y / 100};
}

Path *emblem_parse_outline(const char *at) {
    Path *path = path_new();
    while (*at && *at != '"') {
        char verb = *at++;
        if (verb == 'M') {
            path_move(path, take_point(&at));
        } else if (verb == 'L') {
            path_line(path, take_point(&at));
        } else if (verb == 'C') {
            Point first = take_point(&at);
            Point second = take_point(&at);
            path_curve(path, first, second, take_point(&at));
        } else if (verb == 'Z') {
            path_close(path);
        }
    }
    return path;
}

Emblem *emblem_read(Phrase name, Report *report) {
    if (!name.text || g_str_equal(name.text, "none"))
        return NULL;
    g_autofree char *path = g_strconcat("templates/emblems/", name.text, ".svg", NULL);
    const Source *source = file_read_builtin(path, report);
    const char *outline = source ? strstr(source->text, " d=\"") : NULL;
    if (outline)
        return emblem_parse_outline(outline + strlen(" d=\""));
    g_auto(GStrv) names = file_list_builtin("templates/emblems", ".svg");
    report_unknown(report, "emblem", name, (const char *const *)names);
    return NULL;
}
