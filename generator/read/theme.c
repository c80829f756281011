#include "read/theme.h"

#include <string.h>

#include "base/words.h"
#include "read/file.h"
#include "read/yaml.h"

static Colour read_colour(const Node *map, const char *key, Report *report) {
    Phrase value = node_required_text(map, key, "\"#1d1a17\"", report);
    if (!value.text)
        return NO_COLOUR;
    if (value.text[0] == '#' && strlen(value.text) == 7 &&
        strspn(value.text + 1, "0123456789abcdefABCDEF") == 6)
        return 0xFF000000U | (Colour)g_ascii_strtoull(value.text + 1, NULL, 16);
    report_error(report, value.span, "'%s' needs a colour", key);
    report_hint(report, "Write it in quotes, as \"#rrggbb\": without them, # begins a comment.");
    return NO_COLOUR;
}

static void read_colours(const Node *map, const char *const *keys, Colour *const *fields,
                         Report *report) {
    node_check_keys(map, keys, report);
    for (int i = 0; keys[i]; i++)
        *fields[i] = read_colour(map, keys[i], report);
}

static void read_piece_sets(const Node *root, Theme *theme, Report *report) {
    const Node *sets = node_expect(root, "pieces", NODE_MAP, report);
    if (node_count(sets) < 1 || node_count(sets) > LIMIT_SIDES) {
        report_error(report, (sets ? sets : root)->key.span,
                     "'pieces' needs from 1 to %d sets of colours", LIMIT_SIDES);
        return;
    }
    for (guint i = 0; i < node_count(sets); i++) {
        PieceColours *set = &theme->piece_sets[theme->piece_set_count++];
        set->name = node_at(sets, i)->key.text;
        read_colours(node_expect(sets, set->name, NODE_MAP, report),
                     (const char *[]){"fill", "edge", "trim", "emblem", NULL},
                     (Colour *[]){&set->fill, &set->edge, &set->trim, &set->emblem}, report);
    }
}

static Source *open_theme(Phrase name, Report *report) {
    if (strchr(name.text, '/') || file_has_suffix(name.text, ".yaml") ||
        file_has_suffix(name.text, ".yml"))
        return file_read(name, report);
    g_autofree char *id = g_ascii_strdown(name.text, -1);
    g_autofree char *path = g_strconcat("templates/themes/", id, ".yaml", NULL);
    Source *source = file_read_builtin(path, report);
    if (!source) {
        g_auto(GStrv) names = file_list_builtin("templates/themes", ".yaml");
        report_unknown(report, "theme", name, (const char *const *)names);
    }
    return source;
}

bool theme_read(Phrase name, Theme *theme, Report *report) {
    int errors_before = report_error_count(report);
    Source *source = open_theme(name.text ? name : (Phrase){"classic", NOWHERE}, report);
    g_autoptr(Node) root = source ? yaml_read(source, report) : NULL;
    if (!root || !node_check_format(root, report))
        return false;
    *theme = (Theme){0};
    node_check_keys(root, (const char *[]){"format", "colours", "pieces", NULL}, report);
    if (!node_get(root, "colours"))
        node_required_text(root, "colours", "{ink: \"#1d1a17\"}", report);
    read_colours(node_expect(root, "colours", NODE_MAP, report),
                 (const char *[]){"ink", "faint", "accent", "light-cell", "dark-cell", "line",
                                  "marked-cell", "marked-emblem", "mark", NULL},
                 (Colour *[]){&theme->ink, &theme->faint, &theme->accent, &theme->light_cell,
                              &theme->dark_cell, &theme->line, &theme->marked_cell,
                              &theme->marked_emblem, &theme->mark},
                 report);
    read_piece_sets(root, theme, report);
    return report_error_count(report) == errors_before;
}

const PieceColours *theme_piece_colours(const Theme *theme, const Game *game, int side) {
    const char *names[LIMIT_SIDES + 1] = {NULL};
    for (int i = 0; i < theme->piece_set_count; i++)
        names[i] = theme->piece_sets[i].name;
    int own = side == NO_SIDE ? -1 : words_find(game->sides[side], names);
    if (own >= 0)
        return &theme->piece_sets[own];
    int ahead = 0;
    for (int other = 0; other < (side == NO_SIDE ? game->side_count : side); other++)
        ahead += words_find(game->sides[other], names) < 0;
    for (int i = 0; i < theme->piece_set_count; i++) {
        if (words_find(names[i], (const char *const *)game->sides) < 0 && ahead-- == 0)
            return &theme->piece_sets[i];
    }
    return &theme->piece_sets[theme->piece_set_count - 1];
}
