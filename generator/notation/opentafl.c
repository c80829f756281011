#include "notation/opentafl.h"

#include <string.h>

#include "base/words.h"

enum { SMALLEST_BOARD = 3, LARGEST_BOARD = 26 }; /* a column is one letter */

typedef enum {
    ONE_LETTER, /* of `letters` */
    PIECES,
    SQUARES,
    NO_SQUARES, /* fortresses, which these rules do not have */
    OTHER,
} KeyKind;

typedef struct {
    const char *name;
    KeyKind kind;
    const char *option; /* of the template, or NULL where the key has no effect on one */
    const char *usual;
    const char *letters;
    const char *const *values; /* of the option, for each of the letters */
} Key;

#define VALUES(...) ((const char *const[]){__VA_ARGS__})
#define YES_OR_NO "yn", VALUES("yes", "no")

enum { DIM, START, START_INVERTED, NAME, ESCAPE, ATTACKERS_FIRST, SPEED, CORNERS, THRONE };

static const Key keys[] = {
    [DIM] = {"dim", .kind = OTHER},
    [START] = {"start", .kind = OTHER},
    [START_INVERTED] = {"starti", .kind = OTHER},
    [NAME] = {"name", OTHER, .usual = "Tafl"},
    [ESCAPE] = {"esc", ONE_LETTER, .usual = "c", .letters = "ce"},
    [ATTACKERS_FIRST] = {"atkf", ONE_LETTER, .usual = "y", .letters = "yn"},
    [SPEED] = {"spd", OTHER, .usual = "-1"},
    [CORNERS] = {"cor", SQUARES, "corners", .usual = "default"},
    [THRONE] = {"cen", SQUARES, "throne", .usual = "default"},
    {"surf", ONE_LETTER, "encirclement", "y", YES_OR_NO},
    {"ka", ONE_LETTER, "king-armed", "y", "ynah", VALUES("yes", "no", "standing", "moving")},
    {"ks", ONE_LETTER, "king-taken", "s", "sywncm",
     VALUES("surrounded", "surrounded", "two", "two", "surrounded-near-throne",
            "surrounded-or-edge")},
    {"corh", PIECES, "corner-hostile", .usual = "tTK"},
    {"corp", PIECES, "corner-pass", .usual = "K"},
    {"cors", PIECES, "corner-stop", .usual = "K"},
    {"cenh", PIECES, "held-throne-hostile", .usual = "t"},
    {"cenhe", PIECES, "throne-hostile", .usual = "tTK"},
    {"cenp", PIECES, "throne-pass", .usual = "tTK"},
    {"cens", PIECES, "throne-stop", .usual = "K"},
    {"sw", ONE_LETTER, "shieldwall", "n", "nws", VALUES("no", "without-corners", "yes")},
    {"swf", ONE_LETTER, "shieldwall-flank", "y", YES_OR_NO},
    {"efe", ONE_LETTER, "exit-fort", "n", YES_OR_NO},
    {"linc", ONE_LETTER, "linnaean-capture", "n", YES_OR_NO},
    {"tfr", ONE_LETTER, .letters = "diwl"},
    {"kj", ONE_LETTER, .letters = "n"},
    {"ber", ONE_LETTER, .letters = "n"},
    {"afor", .kind = NO_SQUARES},
    {"dfor", .kind = NO_SQUARES},
    /* These concern pieces and squares that are not supported, so they have no effect. */
    {"nj", ONE_LETTER, .letters = "nrjc"},
    {"cj", ONE_LETTER, .letters = "nrjc"},
    {"mj", ONE_LETTER, .letters = "nrjc"},
    {"gj", ONE_LETTER, .letters = "nrjc"},
    {"aforh", .kind = PIECES},
    {"aforp", .kind = PIECES},
    {"afors", .kind = PIECES},
    {"dforh", .kind = PIECES},
    {"dforp", .kind = PIECES},
    {"dfors", .kind = PIECES},
};

enum { KEY_COUNT = G_N_ELEMENTS(keys) };

typedef struct {
    Phrase values[KEY_COUNT];
    int size;
    Node *root, *rules;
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
        report_hint(reader->report, "'%s' can be %s'%s'.", key->name,
                    key->letters[1] ? "one letter of " : "only ", key->letters);
    } else if (key->option) {
        add_text(reader->rules, key->option, key->values[letter - key->letters]);
    }
}

static void add_pieces(const Reader *reader, const Key *key, Phrase value) {
    const char *listed = value.text;
    if (listed[strspn(listed, "tcnkmgTCNKMG")])
        report_error(reader->report, value.span, "'%s' takes the letters of pieces, such as tTK",
                     key->name);
    g_autofree char *pieces = g_strconcat(strchr(listed, 't') ? "attackers " : "",
                                          strchr(listed, 'T') ? "defenders " : "",
                                          strchr(listed, 'K') ? "king" : "", NULL);
    if (key->option)
        add_text(reader->rules, key->option, *pieces ? pieces : "none");
}

/* The squares as a template lists them. Caller frees. */
static char *read_squares(const Reader *reader, int key) {
    Phrase value = reader->values[key];
    if (g_str_equal(value.text, "default")) {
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
    add_text(reader->rules, keys[key].option, squares);
    if (key != CORNERS)
        return;
    bool to_edge = g_str_equal(reader->values[ESCAPE].text, "e");
    if (!to_edge && g_str_equal(squares, "none"))
        report_error(reader->report, reader->values[key].span,
                     "the king must escape to a corner, but there is none: give 'esc:e'");
    add_text(reader->rules, "escape", to_edge ? "rim" : squares);
}

static void add_speed(const Reader *reader) {
    Phrase value = reader->values[SPEED];
    int steps = 0;
    if (!g_str_equal(value.text, "-1") && (!words_read_count(value.text, &steps) || steps < 1))
        report_error(reader->report, value.span,
                     "'spd' takes one number for all pieces, or -1 for no limit");
    add_number(reader->rules, "steps", MIN(steps, reader->size));
}

static void add_rules(const Reader *reader) {
    add_text(reader->rules, "family", "enclosure");
    add_speed(reader);
    for (int i = 0; i < KEY_COUNT; i++) {
        Phrase value = reader->values[i];
        if (!value.text)
            continue;
        if (keys[i].kind == ONE_LETTER)
            add_letter(reader, &keys[i], value);
        else if (keys[i].kind == PIECES)
            add_pieces(reader, &keys[i], value);
        else if (keys[i].kind == SQUARES)
            add_squares(reader, i);
        else if (keys[i].kind == NO_SQUARES && *value.text)
            report_error(reader->report, value.span, "rules with fortresses cannot be checked");
    }
}

/* Appends its pieces to the start, and counts the kings. */
static bool add_rank(const Reader *reader, Phrase rank, int number, GString *start, int *kings) {
    guint64 file = 0;
    for (const char *at = rank.text; *at;) {
        char *end = (char *)at + 1;
        const char *code = *at == 't' ? "A" : *at == 'T' ? "D" : *at == 'K' ? "K" : NULL;
        if (g_ascii_isdigit(*at)) {
            guint64 run = g_ascii_strtoull(at, &end, 10);
            file += MIN(run, LARGEST_BOARD + 1);
        } else if (code) {
            g_string_append_printf(start, " %s:%c%d", code, (char)('a' + file++ % LARGEST_BOARD),
                                   number);
            *kings += *at == 'K';
        } else {
            Extent letter = {at - rank.text, g_utf8_next_char(at) - at};
            report_error(reader->report, phrase_locate(rank, letter),
                         "only games of the pieces t, T and K can be checked");
            return false;
        }
        at = end;
    }
    if (file != (guint64)reader->size)
        report_error(reader->report, rank.span, "this rank must have %d squares", reader->size);
    return file == (guint64)reader->size;
}

static void add_start(const Reader *reader) {
    bool inverted = reader->values[START_INVERTED].text;
    Phrase start = reader->values[inverted ? START_INVERTED : START];
    g_autoptr(GString) list = g_string_new("");
    int ranks = 0;
    int kings = 0;
    for (size_t at = 0; start.text[at += strspn(start.text + at, "/")] && ranks <= reader->size;
         ranks++) {
        Phrase rank = phrase_part(start, (Extent){at, strcspn(start.text + at, "/")});
        if (!add_rank(reader, rank, inverted ? reader->size - ranks : ranks + 1, list, &kings))
            return;
        at += strlen(rank.text);
    }
    add_text(reader->root, "start", list->str);
    if (ranks != reader->size)
        report_error(reader->report, start.span, "the start must have %d ranks", reader->size);
    else if (kings != 1)
        report_error(reader->report, start.span, "the start must have one king, not %d", kings);
}

static void add_piece(Node *pieces, const char *code, const char *name, const char *side,
                      const char *letter) {
    Node *piece = add_node(pieces, NODE_MAP, code, "");
    add_text(piece, "name", name);
    add_text(piece, "side", side);
    add_text(piece, "letter", letter);
    add_text(piece, "count", "start");
}

static void add_head(const Reader *reader) {
    Node *root = reader->root;
    const char *name = reader->values[NAME].text;
    g_autofree char *spaced = g_strdelimit(g_strdup(*name ? name : keys[NAME].usual), "_", ' ');
    add_text(root, "format", "1");
    add_text(root, "name", spaced);
    Node *board = add_node(root, NODE_MAP, "board", "");
    add_text(board, "shape", "square");
    add_number(board, "size", reader->size);
    Node *sides = add_node(root, NODE_LIST, "sides", "");
    bool attackers_open = *reader->values[ATTACKERS_FIRST].text != 'n';
    add_text(sides, NULL, attackers_open ? "attackers" : "defenders");
    add_text(sides, NULL, attackers_open ? "defenders" : "attackers");
    Node *colours = add_node(root, NODE_MAP, "colours", "");
    add_text(colours, "attackers", "black");
    add_text(colours, "defenders", "white");
    Node *pieces = add_node(root, NODE_MAP, "pieces", "");
    add_piece(pieces, "A", "attacker", "attackers", "t");
    add_piece(pieces, "D", "defender", "defenders", "T");
    add_piece(pieces, "K", "king", "defenders", "K");
}

Node *opentafl_template(Phrase rules, Report *report) {
    static const char spaces[] = " \t\n";
    int errors_before = report_error_count(report);
    Phrase whole = {"", rules.span};
    g_autoptr(Node) root = node_new(NODE_MAP, whole, whole);
    Reader reader = {
        .root = root, .rules = add_node(root, NODE_MAP, "rules", ""), .report = report};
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
        reader.size > LARGEST_BOARD) {
        report_error(report, size.span, "the rules need a size from dim:%d to dim:%d",
                     SMALLEST_BOARD, LARGEST_BOARD);
    } else if (!reader.values[START].text == !reader.values[START_INVERTED].text) {
        report_error(report, rules.span, "the rules need either 'start' or 'starti'");
    } else {
        add_head(&reader);
        add_rules(&reader);
        add_start(&reader);
    }
    return report_error_count(report) == errors_before ? g_steal_pointer(&root) : NULL;
}

const char *opentafl_winner(const char *result) {
    return g_str_equal(result, "1") ? "attackers" : g_str_equal(result, "-1") ? "defenders" : NULL;
}
