/* `list`: the built-in games, and how far each can be checked. */
#include "geometry/shape.h"
#include "jobs/job.h"
#include "jobs/json.h"
#include "jobs/shelf.h"

enum { COLUMNS = 5 };

static const char *checks_of(const Game *game) {
    return game->family ? "moves" : game->piece_count > 0 ? "positions" : "none";
}

static void write_table(const GPtrArray *cells, GString *out) {
    glong widths[COLUMNS] = {0};
    for (guint i = 0; i < cells->len; i++)
        widths[i % COLUMNS] = MAX(widths[i % COLUMNS], g_utf8_strlen(cells->pdata[i], -1));
    for (guint i = 0; i < cells->len; i++) {
        bool last = i % COLUMNS == COLUMNS - 1;
        int padding =
            last ? 0 : (int)(widths[i % COLUMNS] + 2 - g_utf8_strlen(cells->pdata[i], -1));
        g_string_append_printf(out, "%s%*s%s", (const char *)cells->pdata[i], padding, "",
                               last ? "\n" : "");
    }
}

static void add_row(GPtrArray *table, const char *const row[COLUMNS]) {
    for (int i = 0; i < COLUMNS; i++)
        g_ptr_array_add(table, g_strdup(*row[i] ? row[i] : "-"));
}

void job_list(const Request *request, Result *result, Report *report) {
    g_autoptr(Shelf) shelf = shelf_new();
    g_autoptr(Options) defaults = options_new();
    g_autoptr(GPtrArray) table = g_ptr_array_new_with_free_func(g_free);
    bool json = options_flag(request->options, OPTION_JSON);
    add_row(table, (const char *[]){"ID", "NAME", "VARIANTS", "BOARD", "CHECKS"});
    g_auto(GStrv) ids = template_ids();
    for (char **id = ids; *id; id++) {
        const Template *template = shelf_template(shelf, (Phrase){*id, NOWHERE}, NULL, report);
        const Edition *edition = template ? shelf_edition(shelf, template, defaults, report) : NULL;
        if (!edition)
            continue;
        g_autofree const char **variants = template_variants(template);
        g_autofree char *board =
            shape_describe(edition->game->board->shape, edition->game->board->size);
        if (!json) {
            g_autofree char *joined = g_strjoinv(", ", (char **)variants);
            add_row(table,
                    (const char *[]){*id, edition->name, joined, board, checks_of(edition->game)});
            continue;
        }
        g_autofree const char **diagrams = edition_diagram_names(edition);
        cJSON *object = cJSON_CreateObject();
        json_add_text(object, "id", *id);
        json_add_text(object, "name", edition->name);
        json_add_texts(object, "variants", variants);
        json_add_text(object, "board", board);
        json_add_texts(object, "diagrams", diagrams);
        json_add_text(object, "checks", checks_of(edition->game));
        json_append_line(result->text, object);
    }
    if (!json)
        write_table(table, result->text);
}
