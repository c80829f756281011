#include "notation/opentafl.h"

#include <string.h>

#include "base/words.h"
#include "notation/opentafl_start.h"

enum { SMALLEST_BOARD = 3, NO_LIMIT = -1 };

typedef enum {
    ONE_LETTER, /* of `letters` */
    PIECES,
    SQUARES,
    OTHER,
} KeyKind;

typedef struct {
    const char *name;
    KeyKind kind;
    const char *option; /* of the template, or NULL where the key has no effect on one */
    const char *usual;
    const char *letters;
    const char *const *values; /* of the option, for each of the letters */
    const char *side;          /* the side that the key sets the option for, or NULL for both */
    const char *pieces;        /* or the letters of the pieces that it sets it for */
    const char *region, *mark; /* how the board shows its squares */
} Key;

#define VALUES(...) ((const char *const[]){__VA_ARGS__})
#define YES_OR_NO "yn", .values = VALUES("yes", "no")
#define JUMPS "nrjc", VALUES("none", "limited", "plain", "capturing")
#define ATTACKERS "tcnkmg"
#define DEFENDERS "TCNKMG"
#define ALL ATTACKERS DEFENDERS

enum { DIM, START, START_INVERTED, NAME, ESCAPE, ATTACKERS_FIRST, SPEED, CORNERS, THRONE, KING };

/* The defaults are the specification's, except for `dforp`: that has only the defenders, but
 * OpenTafl leaves the key out of a saved game when it means all. */
static const Key keys[] = {
    [DIM] = {"dim", .kind = OTHER},
    [START] = {"start", .kind = OTHER},
    [START_INVERTED] = {"starti", .kind = OTHER},
    [NAME] = {"name", OTHER, .usual = "Tafl"},
    [ESCAPE] = {"esc", ONE_LETTER, .usual = "c", .letters = "ce"},
    [ATTACKERS_FIRST] = {"atkf", ONE_LETTER, .usual = "y", .letters = "yn"},
    [SPEED] = {"spd", OTHER, .usual = "-1"},
    [CORNERS] = {"cor", SQUARES, "corners", "default", .region = "refuges", .mark = "knot"},
    [THRONE] = {"cen", SQUARES, "throne", "default", .region = "throne", .mark = "knot"},
    [KING] = {"ks", ONE_LETTER, "king-taken", "s", "sywncm",
              .values = VALUES("surrounded", "surrounded", "two", "two", "surrounded-near-throne",
                               "surrounded-or-edge")},
    {"ka", ONE_LETTER, "king-armed", "y", "ynah",
     .values = VALUES("yes", "no", "standing", "moving")},
    {"surf", ONE_LETTER, "encirclement", "y", YES_OR_NO},
    {"sw", ONE_LETTER, "shieldwall", "n", "nws", .values = VALUES("no", "without-corners", "yes")},
    {"swf", ONE_LETTER, "shieldwall-flank", "y", YES_OR_NO},
    {"efe", ONE_LETTER, "exit-fort", "n", YES_OR_NO},
    {"linc", ONE_LETTER, "linnaean-capture", "n", YES_OR_NO},
    {"tfr", ONE_LETTER, .usual = "d", .letters = "diwl"},
    {"ber", ONE_LETTER, "berserk", "n", "ncm", .values = VALUES("no", "capturing", "moving")},
    {"kj", ONE_LETTER, "jumps", "n", JUMPS, .pieces = "K"},
    {"nj", ONE_LETTER, "jumps", "c", JUMPS, .pieces = "nN"},
    {"cj", ONE_LETTER, "jumps", "j", JUMPS, .pieces = "cC"},
    {"mj", ONE_LETTER, "jumps", "n", JUMPS, .pieces = "mM"},
    {"gj", ONE_LETTER, "jumps", "n", JUMPS, .pieces = "gG"},
    {"cors", PIECES, "corner-stop", .usual = "K"},
    {"corp", PIECES, "corner-pass", .usual = "K"},
    {"corre", PIECES, "corner-entry", .usual = ALL},
    {"corh", PIECES, "corner-hostile", .usual = ALL},
    {"cens", PIECES, "throne-stop", .usual = "K"},
    {"cenp", PIECES, "throne-pass", .usual = ALL},
    {"cenre", PIECES, "throne-entry", .usual = ALL},
    {"cenhe", PIECES, "throne-hostile", .usual = ALL},
    {"cenh", PIECES, "held-throne-hostile", .usual = ATTACKERS},
    {"afor", SQUARES, "fortresses", "", .side = "attackers", .region = "camps", .mark = "tint"},
    {"afors", PIECES, "fortress-stop", ALL, .side = "attackers"},
    {"aforp", PIECES, "fortress-pass", ALL, .side = "attackers"},
    {"aforre", PIECES, "fortress-entry", ALL, .side = "attackers"},
    {"aforh", PIECES, "fortress-hostile", DEFENDERS, .side = "attackers"},
    {"dfor", SQUARES, "fortresses", "", .side = "defenders", .region = "citadel",
     .mark = "outline"},
    {"dfors", PIECES, "fortress-stop", DEFENDERS, .side = "defenders"},
    {"dforp", PIECES, "fortress-pass", ALL, .side = "defenders"},
    {"dforre", PIECES, "fortress-entry", ALL, .side = "defenders"},
    {"dforh", PIECES, "fortress-hostile", ATTACKERS, .side = "defenders"},
};

enum { KEY_COUNT = G_N_ELEMENTS(keys) };

typedef struct {
    Phrase values[KEY_COUNT];
    int size;
    OpentaflStart start;
    Node *root, *rules, *board;
    Report *report;
} Reader;

/* Every key and value points at the rules string, as the root does. */
static Node *add_node(Node *parent, NodeKind kind, const char *key, const char *text) {
    Span span = parent->key.span;
    Node *node = node_new(kind, (Phrase){key, span}, phrase_new(text, strlen(text), span));
    g_ptr_array_add(parent->children, node);
    return node;
}

static void add_text(Node *parent, const char *key, const char *text) {
    add_node(parent, NODE_TEXT, key, text);
}

static void add_number(Node *parent, const char *key, int number) {
    g_autofree char *text = g_strdup_printf("%d", number);
    add_text(parent, key, text);
}

/* Adds to the map under `key`, which is made if need be. */
static void add_to_map(Node *parent, const char *key, const char *entry, const char *text) {
    Node *map = (Node *)node_get(parent, key);
    add_text(map ? map : add_node(parent, NODE_MAP, key, ""), entry, text);
}

static void add_option(const Reader *reader, const Key *key, const char *text) {
    if (key->side)
        add_to_map(reader->rules, key->option, key->side, text);
    else if (!key->pieces)
        add_text(reader->rules, key->option, text);
    for (int i = 0; key->pieces && i < OPENTAFL_KINDS; i++) {
        if (reader->start.in_play[i] && strchr(key->pieces, *opentafl_kinds[i].letter))
            add_to_map(reader->rules, key->option, opentafl_kinds[i].code, text);
    }
}

static void read_entry(Reader *reader, Phrase entry) {
    const char *names[KEY_COUNT + 1] = {NULL};
    for (int i = 0; i < KEY_COUNT; i++)
        names[i] = keys[i].name;
    size_t colon = strcspn(entry.text, ":");
    Phrase name = phrase_part(entry, (Extent){0, colon});
    int key = words_find(name.text, names);
    if (!entry.text[colon])
        report_error(reader->report, entry.span, "a rule is written key:value, as in dim:11");
    else if (key < 0)
        report_unknown(reader->report, "OpenTafl rule", name, names);
    else if (reader->values[key].text)
        report_error(reader->report, name.span, "'%s' is given twice", name.text);
    else
        reader->values[key] =
            phrase_part(entry, (Extent){colon + 1, strlen(entry.text + colon + 1)});
}

static void add_letter(const Reader *reader, const Key *key, Phrase value) {
    const char *letter = strlen(value.text) == 1 ? strchr(key->letters, *value.text) : NULL;
    if (!letter) {
        report_error(reader->report, value.span, "'%s:%s' is not a rule that can be checked",
                     key->name, value.text);
        report_hint(reader->report, "'%s' can be one letter of '%s'.", key->name, key->letters);
    } else if (key->option) {
        add_option(reader, key, key->values[letter - key->letters]);
    }
}

static void add_pieces(const Reader *reader, const Key *key, Phrase value) {
    const char *listed = value.text;
    if (listed[strspn(listed, ALL)])
        report_error(reader->report, value.span, "'%s' takes the letters of pieces, such as tTK",
                     key->name);
    g_autoptr(GString) codes = g_string_new("none");
    for (int i = 0; i < OPENTAFL_KINDS; i++) {
        if (reader->start.in_play[i] && strchr(listed, *opentafl_kinds[i].letter))
            g_string_append_printf(codes, " %s", opentafl_kinds[i].code);
    }
    add_option(reader, key, codes->str);
}

/* The squares as a template lists them. Caller frees. */
static char *read_squares(const Reader *reader, int key) {
    Phrase value = reader->values[key];
    if (g_str_equal(value.text, "default") && (key == THRONE || key == CORNERS)) {
        if (key == THRONE && reader->size % 2 == 0)
            report_error(reader->report, reader->values[DIM].span,
                         "a board of even size has no middle square: give 'cen'");
        return g_strdup(key == THRONE ? "centre" : "corners");
    }
    GString *list = g_string_new("");
    for (size_t at = 0; value.text[at += strspn(value.text + at, ",")];) {
        Phrase square = phrase_part(value, (Extent){at, strcspn(value.text + at, ",")});
        int rank = 0;
        if (*square.text < 'a' || *square.text >= 'a' + reader->size ||
            !words_read_count(square.text + 1, &rank) || rank < 1 || rank > reader->size)
            report_error(reader->report, square.span, "there is no square '%s' on this board",
                         square.text);
        g_string_append_printf(list, "%s%c%d", list->len ? " " : "", *square.text, rank);
        at += strlen(square.text);
    }
    return g_string_free(g_string_append(list, list->len ? "" : "none"), FALSE);
}

static void add_squares(const Reader *reader, int key) {
    g_autofree char *squares = read_squares(reader, key);
    add_option(reader, &keys[key], squares);
    if (!g_str_equal(squares, "none")) {
        add_to_map(reader->board, "regions", keys[key].region, squares);
        add_to_map(reader->board, "marks", keys[key].region, keys[key].mark);
    }
    if (key != CORNERS)
        return;
    bool to_edge = g_str_equal(reader->values[ESCAPE].text, "e");
    if (!to_edge && g_str_equal(squares, "none"))
        report_error(reader->report, reader->values[key].span,
                     "the king must escape to a corner, but there is none: give 'esc:e'");
    add_text(reader->rules, "escape", to_edge ? "rim" : squares);
}

/* `spd` has one number for all, one for each side, or one for each piece of each side in the order
 * tcnkmg. Older files stop before the mercenaries or the guards, which then have no limit. */
static bool read_speeds(const char *text, int speeds[OPENTAFL_KINDS]) {
    enum { PER_SIDE = OPENTAFL_KINDS / 2, FEWEST_PER_SIDE = 4 };
    g_auto(GStrv) words = g_strsplit(text, ",", OPENTAFL_KINDS + 2);
    int count = (int)g_strv_length(words) - g_str_has_suffix(text, ",");
    if (count != 1 && count != 2 &&
        (count % 2 != 0 || count < 2 * FEWEST_PER_SIDE || count > OPENTAFL_KINDS))
        return false;
    for (int i = 0; i < OPENTAFL_KINDS; i++) {
        int place = count <= 2 ? 0 : i % PER_SIDE;
        bool given = count <= 2 || place < count / 2;
        const char *word = given ? words[i / PER_SIDE * (count / 2) + place] : "-1";
        speeds[i] = NO_LIMIT;
        if (!g_str_equal(word, "-1") && !words_read_count(word, &speeds[i]))
            return false;
    }
    return true;
}

static void add_speeds(const Reader *reader) {
    Phrase value = reader->values[SPEED];
    int speeds[OPENTAFL_KINDS] = {0};
    if (!read_speeds(value.text, speeds)) {
        report_error(reader->report, value.span, "'spd' takes 1, 2, 8, 10 or 12 numbers");
        report_hint(reader->report,
                    "Give one for all, for each side or for each piece; -1 is no limit.");
        return;
    }
    for (int i = 0; i < OPENTAFL_KINDS; i++) {
        /* OpenTafl may write 0 for a kind that the game does not have. */
        if (!reader->start.in_play[i])
            continue;
        if (speeds[i] == 0) {
            report_error(reader->report, value.span, "the speed of '%s' must be 1 or more, or -1",
                         opentafl_kinds[i].letter);
            return;
        }
        g_autofree char *steps = g_strdup_printf("%d", CLAMP(speeds[i], 0, reader->size));
        add_to_map(reader->rules, "steps", opentafl_kinds[i].code, steps);
    }
}

static void add_rules(const Reader *reader) {
    add_text(reader->rules, "family", "enclosure");
    add_speeds(reader);
    for (int i = 0; i < KEY_COUNT; i++) {
        Phrase value = reader->values[i];
        if (keys[i].kind == ONE_LETTER)
            add_letter(reader, &keys[i], value);
        else if (keys[i].kind == PIECES)
            add_pieces(reader, &keys[i], value);
        else if (keys[i].kind == SQUARES)
            add_squares(reader, i);
    }
    /* In OpenTafl, two commanders are not enough to take this king. */
    if (g_str_equal(reader->values[KING].text, "m"))
        add_text(reader->rules, "officer-capture", "no");
}

static void add_piece(const Reader *reader, Node *pieces, int index) {
    const OpentaflKind *kind = &opentafl_kinds[index];
    Node *piece = add_node(pieces, NODE_MAP, kind->code, "");
    add_text(piece, "name", kind->name);
    if (kind->plural)
        add_text(piece, "plural", kind->plural);
    if (kind->emblem)
        add_text(piece, "emblem", kind->emblem);
    add_text(piece, "side", g_ascii_islower(*kind->letter) ? "attackers" : "defenders");
    add_text(piece, "letter", kind->letter);
    if (reader->start.most[index] > 0)
        add_number(piece, "count", reader->start.most[index]);
    else
        add_text(piece, "count", "start");
    if (kind->role)
        add_to_map(reader->rules, "roles", kind->code, kind->role);
}

static void add_head(const Reader *reader) {
    Node *root = reader->root;
    const char *name = reader->values[NAME].text;
    g_autofree char *spaced = g_strdelimit(g_strdup(*name ? name : keys[NAME].usual), "_", ' ');
    add_text(root, "format", "1");
    add_text(root, "name", spaced);
    add_text(reader->board, "shape", "square");
    add_number(reader->board, "size", reader->size);
    Node *sides = add_node(root, NODE_LIST, "sides", "");
    bool attackers_open = *reader->values[ATTACKERS_FIRST].text != 'n';
    add_text(sides, NULL, attackers_open ? "attackers" : "defenders");
    add_text(sides, NULL, attackers_open ? "defenders" : "attackers");
    Node *colours = add_node(root, NODE_MAP, "colours", "");
    add_text(colours, "attackers", "black");
    add_text(colours, "defenders", "white");
    Node *pieces = add_node(root, NODE_MAP, "pieces", "");
    for (int i = 0; i < OPENTAFL_KINDS; i++) {
        if (reader->start.in_play[i])
            add_piece(reader, pieces, i);
    }
}

Node *opentafl_template(Phrase rules, Report *report) {
    static const char spaces[] = " \t\n";
    int errors_before = report_error_count(report);
    Phrase whole = {"", rules.span};
    g_autoptr(Node) root = node_new(NODE_MAP, whole, whole);
    Reader reader = {.root = root, .report = report};
    reader.rules = add_node(root, NODE_MAP, "rules", "");
    reader.board = add_node(root, NODE_MAP, "board", "");
    for (size_t at = 0; rules.text[at += strspn(rules.text + at, spaces)] &&
                        report_error_count(report) - errors_before < KEY_COUNT;) {
        Extent entry = {at, strcspn(rules.text + at, spaces)};
        read_entry(&reader, phrase_part(rules, entry));
        at += entry.length;
    }
    for (int i = 0; i < KEY_COUNT; i++) {
        if (!reader.values[i].text)
            reader.values[i] = (Phrase){keys[i].usual, rules.span};
    }
    Phrase size = reader.values[DIM];
    if (!size.text || !words_read_count(size.text, &reader.size) || reader.size < SMALLEST_BOARD ||
        reader.size > OPENTAFL_LARGEST_BOARD) {
        report_error(report, size.span, "the rules need a size from dim:%d to dim:%d",
                     SMALLEST_BOARD, OPENTAFL_LARGEST_BOARD);
    } else if (!reader.values[START].text == !reader.values[START_INVERTED].text) {
        report_error(report, rules.span, "the rules need either 'start' or 'starti'");
    } else {
        bool inverted = reader.values[START_INVERTED].text;
        g_autofree char *start =
            opentafl_read_start(reader.values[inverted ? START_INVERTED : START], inverted,
                                reader.size, &reader.start, report);
        add_text(root, "start", start);
        add_head(&reader);
        add_rules(&reader);
    }
    return report_error_count(report) == errors_before ? g_steal_pointer(&root) : NULL;
}
