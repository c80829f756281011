#include "template/decoration.h"

enum { LONGEST_LETTERING = 60, MOST_REGIONS = 32 };

static BoardColours read_colours(const Node *map, Report *report) {
    static const char *const keys[] = {"light-cell",    "dark-cell", "line",     "marked-cell",
                                       "marked-emblem", "ground",    "ornament", "trim"};
    BoardColours colours = {0};
    Colour *const fields[] = {&colours.light_cell,  &colours.dark_cell,     &colours.line,
                              &colours.marked_cell, &colours.marked_emblem, &colours.ground,
                              &colours.ornament,    &colours.trim};
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
        theme_read_colour(map, keys[i], fields[i], report);
    return colours;
}

/* One name serves all four corners, and two serve the top and the bottom. */
static void read_corners(Decoration *decoration, const Node *map, Report *report) {
    const Node *names = node_expect(map, "corners", NODE_LIST, report);
    guint count = node_count(names);
    if (count == 3 || count > CORNER_COUNT) {
        report_error(report, names->key.span, "'corners' takes one, two or four ornaments");
        report_hint(report, "Four go clockwise from the top left; write 'none' to leave one out.");
        return;
    }
    for (guint i = 0; i < count; i++)
        decoration->ornaments[i] = ornament_read(node_at(names, i)->value, report);
    for (guint i = 0; i < CORNER_COUNT; i++)
        decoration->corners[i] = decoration->ornaments[i * count / CORNER_COUNT];
}

/* NULL if the board has no such region. That is no error where a built-in game names it, since a
 * template may extend that game and remove the region. */
static const GArray *find_region(const Game *game, Phrase name, Report *report) {
    g_autofree char *key = g_ascii_strdown(name.text, -1);
    const GArray *cells = g_hash_table_lookup(game->regions, key);
    if (!cells && !(name.span.source && name.span.source->is_builtin)) {
        report_error(report, name.span, "this board has no region named '%s'", name.text);
        report_hint(report, "Name its cells under 'regions', in 'board'.");
    }
    return cells && cells->len > 0 ? cells : NULL;
}

static const Node *read_named(const Node *map, const char *key, Report *report) {
    const Node *named = node_expect(map, key, NODE_MAP, report);
    if (node_count(named) <= MOST_REGIONS)
        return named;
    report_error(report, named->key.span, "'%s' takes at most %d regions", key, MOST_REGIONS);
    return NULL;
}

static void read_lettering(Decoration *decoration, const Node *map, const Game *game,
                           Report *report) {
    for (guint i = 0; i < node_count(map); i++) {
        Phrase place = node_at(map, i)->key;
        Phrase words = node_text(map, place.text, report);
        if (!words.text || !*words.text)
            continue;
        if (g_utf8_strlen(words.text, -1) > LONGEST_LETTERING) {
            report_error(report, words.span, "lettering is at most %d characters long",
                         LONGEST_LETTERING);
        } else if (g_str_equal(place.text, "top")) {
            decoration->top = words.text;
        } else if (g_str_equal(place.text, "bottom")) {
            decoration->bottom = words.text;
        } else {
            Inscription inscription = {find_region(game, place, report), words.text};
            if (inscription.cells)
                g_array_append_val(decoration->inscriptions, inscription);
            continue;
        }
        if (!decoration->frame && !(place.span.source && place.span.source->is_builtin)) {
            report_error(report, place.span, "lettering at the %s needs a frame", place.text);
            report_hint(report, "Add 'frame: rules', or name a region to letter.");
        }
    }
}

static void read_walls(Decoration *decoration, const Node *map, const Game *game, Report *report) {
    static const char *const styles[] = {"plain", "towers", "bastions", NULL};
    for (guint i = 0; i < node_count(map); i++) {
        Phrase name = node_at(map, i)->key;
        Wall wall = {find_region(game, name, report),
                     node_choice(map, name.text, styles, WALL_PLAIN, report)};
        if (wall.cells)
            g_array_append_val(decoration->walls, wall);
    }
}

Decoration *decoration_read(const Node *map, const Game *game, Report *report) {
    if (!map)
        return NULL;
    Decoration *decoration = g_new0(Decoration, 1);
    decoration->inscriptions = g_array_new(FALSE, FALSE, sizeof(Inscription));
    decoration->walls = g_array_new(FALSE, FALSE, sizeof(Wall));
    decoration->colours = read_colours(node_expect(map, "colours", NODE_MAP, report), report);
    decoration->grain = node_flag(map, "grain", report);
    decoration->frame = ornament_read_frame(node_text(map, "frame", report), report);
    read_corners(decoration, map, report);
    read_lettering(decoration, read_named(map, "lettering", report), game, report);
    read_walls(decoration, read_named(map, "walls", report), game, report);
    return decoration;
}

void decoration_free(Decoration *decoration) {
    if (!decoration)
        return;
    ornament_free(decoration->frame);
    for (Corner corner = 0; corner < CORNER_COUNT; corner++)
        ornament_free(decoration->ornaments[corner]);
    g_array_unref(decoration->inscriptions);
    g_array_unref(decoration->walls);
    g_free(decoration);
}
