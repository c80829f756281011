/* A template's own `points:`, each with a name and a place. */
#include <string.h>

#include "base/words.h"
#include "geometry/own_points.h"
#include "template/edition_board.h"

#define FARTHEST 1e6

bool edition_check_own_name(Phrase name, Report *report) {
    static const char *const taken[] = {"pass",    "swap",    "none", "resign",
                                        "resigns", "timeout", NULL};
    size_t length = strspn(name.text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS);
    if (length == 0 || name.text[length] || length >= CELL_NAME_BYTES)
        report_error(report, name.span, "a cell's name is up to %d letters or digits",
                     CELL_NAME_BYTES - 1);
    else if (words_find(name.text, taken) >= 0)
        report_error(report, name.span,
                     "'%s' means something else in a game, so no cell can be called that",
                     name.text);
    else
        return true;
    return false;
}

/* What follows the number, or NULL if there is none. */
static const char *read_number(const Node *node, double *value) {
    char *end;
    *value = g_ascii_strtod(node->value.text, &end);
    return end > node->value.text && fabs(*value) <= FARTHEST ? words_skip_spaces(end) : NULL;
}

bool edition_read_place(const Node *place, Point *at, Report *report) {
    double first = 0;
    double second = 0;
    bool pair = place->kind == NODE_LIST && node_count(place) == 2;
    const char *rest = pair ? read_number(node_at(place, 0), &first) : NULL;
    const char *unit = rest && !*rest ? read_number(node_at(place, 1), &second) : NULL;
    if (!unit || (*unit && words_find(unit, (const char *[]){"deg", "°", NULL}) < 0)) {
        report_error(report, place->key.span, "the point '%s' needs a place", place->key.text);
        report_hint(report,
                    "Write [2, 1.5] for 2 to the right and 1.5 up, or [2, 72deg] for a distance "
                    "and a bearing from the top.");
        return false;
    }
    *at = *unit ? point_polar(first, second * G_PI / 180 - G_PI_2) : (Point){first, -second};
    return true;
}

/* Whether the latest point differs from all before it, in both name and place. */
static bool is_distinct(const Node *points, const OwnPoint *read, guint latest, double spread,
                        Report *report) {
    for (guint i = 0; i < latest; i++) {
        bool same_name = g_ascii_strcasecmp(read[i].name, read[latest].name) == 0;
        if (same_name || point_length(point_subtract(read[i].at, read[latest].at)) <=
                             spread / LIMIT_OWN_POINTS) {
            report_error(report, node_at(points, latest)->key.span,
                         same_name ? "'%s' and '%s' are one name, as letter case does not count"
                                   : "'%s' and '%s' are too close together for a board so wide",
                         read[i].name, read[latest].name);
            return false;
        }
    }
    return true;
}

static void refuse_keys_of_shapes(const Node *board, Report *report) {
    static const char *const keys[] = {"shape",       "size",      "smallest",    "sizes",
                                       "orientation", "diagonals", "coordinates", "indent",
                                       "beyond",      "join",      "outer",       NULL};
    for (const char *const *key = keys; *key; key++) {
        if (node_get(board, *key))
            report_error(report, node_get(board, *key)->key.span,
                         "a board of its own 'points' takes no '%s'", *key);
    }
}

Board *edition_read_points(Edition *edition, const Node *board, Phrase asked, OwnScale *scale,
                           Report *report) {
    int errors_before = report_error_count(report);
    refuse_keys_of_shapes(board, report);
    if (asked.text)
        report_error(report, asked.span, "%s has a board of its own points, in only one size",
                     edition->name);
    bool holes =
        node_choice(board, "style", (const char *[]){"points", "holes", "pits", NULL}, 0, report);
    const Node *points = node_expect(board, "points", NODE_MAP, report);
    guint count = node_count(points);
    if (points && (count == 0 || count > LIMIT_OWN_POINTS))
        report_error(report, points->key.span, "a board takes from 1 to 1,000 'points'");
    if (report_error_count(report) > errors_before || count == 0)
        return NULL;

    g_autofree OwnPoint *read = g_new0(OwnPoint, count);
    Box box = BOX_EMPTY;
    for (guint i = 0; i < count; i++) {
        read[i].name = node_at(points, i)->key.text;
        if (edition_check_own_name(node_at(points, i)->key, report) &&
            edition_read_place(node_at(points, i), &read[i].at, report))
            box = box_include(box, read[i].at);
    }
    bool valid = report_error_count(report) == errors_before;
    for (guint i = 1; i < count && valid; i++)
        valid =
            is_distinct(points, read, i, fmax(fmax(box_width(box), box_height(box)), 1e-6), report);
    return valid ? board_of_points(read, (int)count, holes ? STYLE_HOLES : STYLE_POINTS, scale)
                 : NULL;
}
