#include "read/template.h"

#include <string.h>

#include "base/limits.h"
#include "base/words.h"
#include "read/file.h"

#define KEYS_THAT_VARY                                                                             \
    "name", "subtitle", "summary", "origin", "board", "sides", "colours", "pieces", "rules",       \
        "start", "diagrams", "match"

void template_free(Template *template) {
    if (!template)
        return;
    g_free(template->id);
    g_free(template->folder);
    node_free(template->root);
    g_free(template);
}

static void check_players(const Node *map, Report *report) {
    const Node *players = node_get(map, "players");
    if (!players || g_str_equal(players->value.text, "~"))
        return;
    players = node_expect(map, "players", NODE_MAP, report);
    for (guint i = 0; i < node_count(players); i++) {
        const Node *entry = node_at(players, i);
        const char *key = entry->key.text;
        if (key[0] < '1' || key[0] > '0' + LIMIT_SIDES || key[1])
            report_error(report, entry->key.span, "a number of players, from 1 to %d, goes here",
                         LIMIT_SIDES);
        if (!g_str_equal(entry->value.text, "~"))
            node_check_keys(node_expect(players, key, NODE_MAP, report),
                            (const char *[]){KEYS_THAT_VARY, NULL}, report);
    }
}

Template *template_read(Source *source, const char *id, const char *folder, Report *report) {
    int errors_before = report_error_count(report);
    g_autoptr(Template) template = g_new(Template, 1);
    *template = (Template){g_strdup(id), g_strdup(folder), yaml_read(source, report)};
    const Node *root = template->root;
    if (!root || (node_get(root, "format") && !node_check_format(root, report)))
        return NULL;
    node_check_keys(root,
                    (const char *[]){"format", "aliases", "text", "chapter", "variants", "players",
                                     "languages", KEYS_THAT_VARY, NULL},
                    report);
    node_check_format(root, report);
    node_required_text(root, "name", "My game", report);
    node_expect(root, "aliases", NODE_LIST, report);
    const Node *variants = node_expect(root, "variants", NODE_MAP, report);
    check_players(root, report);
    for (guint i = 0; i < node_count(variants); i++) {
        node_check_keys(node_expect(variants, node_at(variants, i)->key.text, NODE_MAP, report),
                        (const char *[]){"players", KEYS_THAT_VARY, NULL}, report);
        check_players(node_at(variants, i), report);
    }
    return report_error_count(report) == errors_before ? g_steal_pointer(&template) : NULL;
}

char **template_ids(void) { return file_list_builtin("templates", ".yaml"); }

static Template *open_builtin(const char *id, Report *report) {
    g_autofree char *path = g_strconcat("templates/", id, ".yaml", NULL);
    Source *source = file_read_builtin(path, report);
    return source ? template_read(source, id, NULL, report) : NULL;
}

static Template *open_by_alias(Phrase game, Report *report) {
    g_auto(GStrv) ids = template_ids();
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autoptr(GPtrArray) aliases = g_ptr_array_new();
    for (char **id = ids; *id; id++) {
        g_autoptr(Template) template = open_builtin(*id, report);
        const Node *list = template ? node_get(template->root, "aliases") : NULL;
        g_ptr_array_add(names, *id);
        for (guint i = 0; i < node_count(list); i++) {
            if (g_ascii_strcasecmp(node_at(list, i)->value.text, game.text) == 0)
                return g_steal_pointer(&template);
            g_ptr_array_add(aliases, (char *)node_at(list, i)->value.text);
        }
    }
    g_ptr_array_extend(names, aliases, NULL, NULL);
    g_ptr_array_add(names, NULL);
    report_unknown(report, "game", game, (const char *const *)names->pdata);
    if (!words_nearest(game.text, (const char *const *)names->pdata))
        report_hint(
            report,
            "'boardpress list' shows the games. For your own, give the path of its .yaml file.");
    return NULL;
}

Template *template_open(Phrase game, const char *folder, Report *report) {
    if (!strchr(game.text, '/') && !file_has_suffix(game.text, ".yaml") &&
        !file_has_suffix(game.text, ".yml")) {
        g_autofree char *id = g_ascii_strdown(game.text, -1);
        Template *template = open_builtin(id, report);
        return template ? template : open_by_alias(game, report);
    }
    g_autofree char *path = folder && !g_path_is_absolute(game.text)
                                ? g_build_filename(folder, game.text, NULL)
                                : g_strdup(game.text);
    g_autofree char *id = file_stem(path);
    g_autofree char *own_folder = g_path_get_dirname(path);
    Source *source = file_read((Phrase){path, game.span}, report);
    return source ? template_read(source, id, own_folder, report) : NULL;
}

const char **template_variants(const Template *template) {
    return node_keys(node_get(template->root, "variants"));
}

const char **template_players(const Template *template) {
    return node_keys(node_get(template->root, "players"));
}

Source *template_rules_text(const Template *template, Report *report) {
    Phrase named = node_text(template->root, "text", report);
    if (named.text && strchr(named.text, '/')) {
        report_error(report, named.span, "a rules text must be in its template's own folder");
        report_hint(report, "Write only the file's name.");
        return NULL;
    }
    g_autofree char *name =
        named.text ? g_strdup(named.text) : g_strconcat(template->id, ".md", NULL);
    g_autofree char *beside =
        template->folder ? g_build_filename(template->folder, name, NULL) : NULL;
    if (beside && g_file_test(beside, G_FILE_TEST_EXISTS))
        return file_read((Phrase){beside, named.span}, report);
    g_autofree char *builtin = g_strconcat("rules-text/", name, NULL);
    Source *source = named.text || !template->folder ? file_read_builtin(builtin, report) : NULL;
    if (!source && named.text)
        report_add(report, STATUS_FILE, named.span, "there is no '%s' beside the template", name);
    return source;
}
