#include "template/template.h"

#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "base/words.h"
#include "input/file.h"
#include "input/own_files.h"
#include "template/edition.h"
#include "template/keys.h"

void template_free(Template *template) {
    if (!template)
        return;
    g_free(template->id);
    g_free(template->folder);
    g_free(template->path);
    template_free(template->base);
    node_free(template->root);
    g_free(template);
}

static void check_players(const Node *map, Report *report) {
    const Node *players = node_get(map, "players");
    if (!players || players->is_null || g_str_equal(players->value.text, "~"))
        return;
    players = node_expect(map, "players", NODE_MAP, report);
    for (guint i = 0; i < node_count(players); i++) {
        const Node *entry = node_at(players, i);
        const char *key = entry->key.text;
        if (key[0] < '1' || key[0] > '0' + LIMIT_SIDES || key[1])
            report_error(report, entry->key.span,
                         "this key must be a number of players, from 1 to %d", LIMIT_SIDES);
        if (!entry->is_null && !g_str_equal(entry->value.text, "~"))
            node_expect(players, key, NODE_MAP, report);
    }
}

/* Takes `blank`, which has only its id and paths, and `keys`, which may be NULL. It fails if there
 * has been any error since `errors_before`. */
static Template *fill_in_keys(Template *blank, Node *keys, int errors_before, Report *report) {
    g_autoptr(Template) template = blank;
    const Node *root = template->root = keys;
    if (!root || (node_get(root, "format") && !node_check_format(root, report)))
        return NULL;
    template->where = root->key.span;
    keys_check(template->root, template_keys, report);
    node_check_format(root, report);
    node_required_text(root, "name", "My game", report);
    node_expect(root, "aliases", NODE_LIST, report);
    if (!template_extend(template, report))
        return NULL;
    /* Under these keys, a null removes a key when the variant or translation is applied. */
    node_remove_nulls(template->root, (const char *[]){"variants", "players", "languages", NULL});
    if (template->base) /* for the rules of a family that it inherits */
        keys_check(template->root, template_keys, report);
    root = template->root;
    const Node *variants = node_expect(root, "variants", NODE_MAP, report);
    check_players(root, report);
    for (guint i = 0; i < node_count(variants); i++) {
        node_expect(variants, node_at(variants, i)->key.text, NODE_MAP, report);
        check_players(node_at(variants, i), report);
    }
    if (report_error_count(report) == errors_before)
        return g_steal_pointer(&template);
    /* Read an edition anyway, so that one run shows all the errors. */
    edition_free(edition_read(template, (GameChoice){0}, report));
    return NULL;
}

static Template *fill_in(Template *blank, Source *source, Report *report) {
    int errors_before = report_error_count(report);
    return fill_in_keys(blank, source ? yaml_read_despite_repeats(source, report) : NULL,
                        errors_before, report);
}

static Template *template_new(const char *id, const char *folder, const Template *child) {
    Template *template = g_new(Template, 1);
    *template = (Template){.id = g_strdup(id), .folder = g_strdup(folder), .child = child};
    return template;
}

Template *template_read(Source *source, const char *id, const char *folder, Report *report) {
    return fill_in(template_new(id, folder, NULL), source, report);
}

Template *template_of_keys(Node *root, const char *id, Report *report) {
    return fill_in_keys(template_new(id, NULL, NULL), root, report_error_count(report), report);
}

char **template_ids(void) { return own_files_list_with_builtin("templates", ".yaml"); }

static Template *open_file(Phrase path, Span blame, const Template *child, Report *report) {
    g_autofree char *id = file_stem(path.text);
    g_autofree char *folder = g_path_get_dirname(path.text);
    g_autoptr(Template) template = template_new(id, folder, child);
    template->path = realpath(path.text, NULL);
    if (!template_may_be_base(template, blame, report))
        return NULL;
    return fill_in(g_steal_pointer(&template), file_read(path, report), report);
}

/* A user's game may extend the built-in one whose id it takes. */
static Template *open_by_id(Phrase name, const Template *child, Report *report) {
    g_autofree char *id = g_ascii_strdown(name.text, -1);
    bool same_id = child && g_ascii_strcasecmp(child->id, id) == 0;
    g_autofree char *own = same_id ? NULL : own_files_find("templates", id, ".yaml");
    if (own)
        return open_file((Phrase){own, NOWHERE}, name.span, child, report);
    g_autofree char *path = g_strconcat("templates/", id, ".yaml", NULL);
    return fill_in(template_new(id, NULL, child), file_read_builtin(path, report), report);
}

/* Parses only the YAML and ignores errors, so that a broken template cannot block another. */
static void add_aliases(const char *id, GPtrArray *names, Report *report) {
    Attempt attempt = report_begin_attempt(report);
    Source *source = own_files_read("templates", id, ".yaml", report);
    g_autoptr(Node) root = source ? yaml_read(source, report) : NULL;
    g_free(report_withdraw(report, attempt));
    const Node *list = node_get(root, "aliases");
    for (guint i = 0; i < node_count(list); i++)
        g_ptr_array_add(names, (char *)node_at(list, i)->value.text);
}

/* Reports a game that is known only by name. Returns false if this is not one. */
static bool report_if_unsourced(Phrase game, Report *report) {
    g_autoptr(Node) wanted =
        yaml_read(file_read_builtin("templates/wanted/games.yaml", report), report);
    g_autofree char *plain = g_strdelimit(g_str_to_ascii(game.text, "C"), " ", '-');
    g_autofree char *id = g_ascii_strdown(plain, -1);
    const Node *entry = node_get(wanted, id);
    if (!entry)
        return false;
    report_error(report, game.span,
                 "there is no template for %s, since no usable source for its board and rules has "
                 "been found",
                 entry->value.text);
    report_hint(report, "If you have them, 'boardpress new %s' writes a template to fill in.", id);
    return true;
}

static Template *open_by_alias(Phrase game, const Template *child, Report *report) {
    g_auto(GStrv) ids = template_ids();
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (char **id = ids; *id; id++)
        g_ptr_array_add(names, *id);
    for (char **id = ids; *id; id++) {
        guint first = names->len;
        add_aliases(*id, names, report);
        if (words_find(game.text, (const char *const *)names->pdata + first) >= 0)
            return open_by_id((Phrase){*id, game.span}, child, report);
    }
    if (report_if_unsourced(game, report))
        return NULL;
    report_unknown(report, "game", game, (const char *const *)names->pdata);
    g_autofree char *made = g_strconcat(game.text, "/", game.text, ".yaml", NULL);
    g_autofree char *here = g_strconcat(game.text, ".yaml", NULL);
    bool typed = !game.span.source || !game.span.source->folder;
    if (typed && (file_exists(made) || file_exists(here)))
        report_hint(report, "For your own game, give its path: %s",
                    file_exists(here) ? here : made);
    else if (typed && file_has_suffix(game.text, ".md"))
        report_hint(report, "To print an article: boardpress rules %s", game.text);
    else if (!words_nearest(game.text, (const char *const *)names->pdata))
        report_hint(
            report,
            "'boardpress list' shows the games. For your own, give the path of its .yaml file.");
    return NULL;
}

/* For a folder such as `new` writes, the path of the template in it. Takes the path. */
static char *look_in_folder(char *path) {
    if (!g_file_test(path, G_FILE_TEST_IS_DIR))
        return path;
    g_autofree char *folder = path;
    g_autofree char *whole = g_canonicalize_filename(folder, NULL);
    g_autofree char *stem = g_path_get_basename(whole);
    g_autofree char *name = g_strconcat(stem, ".yaml", NULL);
    return g_build_filename(folder, name, NULL);
}

static Template *open_for(Phrase game, const char *folder, const Template *child, Report *report) {
    if (file_is_yaml_path(game.text)) {
        g_autofree char *path = look_in_folder(file_path_from(folder, game.text));
        return open_file((Phrase){path, game.span}, game.span, child, report);
    }
    int errors_before = report_error_count(report);
    Template *template = open_by_id(game, child, report);
    return template || report_error_count(report) > errors_before
               ? template
               : open_by_alias(game, child, report);
}

Template *template_open(Phrase game, const char *folder, Report *report) {
    return open_for(game, folder, NULL, report);
}

Template *template_open_base(Phrase game, const Template *child, Report *report) {
    return open_for(game, child->folder, child, report);
}

bool template_find_variant(const Template *template, Phrase name, const Node **changes,
                           Report *report) {
    g_autofree const char **names = template_variants(template);
    int which = name.text ? words_find(name.text, names) : -1;
    *changes = which < 0 ? NULL : node_at(node_get(template->root, "variants"), which);
    if (!name.text || which >= 0 || g_ascii_strcasecmp(name.text, "default") == 0)
        return true;
    report_missing(report, "game", "variant", name, names);
    return false;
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
    if (beside && file_exists(beside))
        return file_read((Phrase){beside, named.text ? named.span : template->where}, report);
    g_autofree char *stem = file_stem(name);
    g_autofree char *own = own_files_find("templates", template->id, ".yaml");
    g_autofree char *own_path = own ? realpath(own, NULL) : NULL;
    g_autofree char *own_text = own_files_find("rules-text", stem, ".md");
    bool installed = own_text && own_path && g_strcmp0(own_path, template->path) == 0;
    Source *source = named.text || !template->folder || installed
                         ? own_files_read("rules-text", stem, ".md", report)
                         : NULL;
    if (!source && named.text)
        report_add(report, STATUS_FILE, named.span, "there is no '%s' beside the template", name);
    if (!source && !named.text && template->plays_as_base)
        return template_rules_text(template->base, report);
    return source;
}
