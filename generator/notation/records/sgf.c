/* The Smart Game Format, for Go, Othello and Hex: "(;GM[1]SZ[9];B[ee](;W[cg])(;W[gc]))". */
#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "base/words.h"
#include "game/family.h"
#include "notation/records/sgf_syntax.h"

enum { SGF_HEX = 11, TT = 19 }; /* "tt" is a pass on a board that has no such point */

typedef struct {
    Record *record;
    SgfScanner scanner;
    int longer_side;
    GArray *node;  /* RecordItem: those of the node being read, which may come in any order */
    int item;      /* the latest that was added */
    Extent ending; /* the resignation that ended this line, or nothing */
} Reader;

/* M and L are from before version 4. */
static const struct {
    const char *name;
    ItemKind kind;
    RecordColour colour;
} properties[] = {
    {"B", ITEM_PLACEMENT, RECORD_BLACK}, {"W", ITEM_PLACEMENT, RECORD_WHITE},
    {"AB", ITEM_STONE, RECORD_BLACK},    {"AW", ITEM_STONE, RECORD_WHITE},
    {"AE", .kind = ITEM_STONE},          {"PL", .kind = ITEM_TURN},
    {"C", .kind = ITEM_COMMENT},         {"MA", .kind = ITEM_CROSS},
    {"M", .kind = ITEM_CROSS},           {"CR", .kind = ITEM_RING},
    {"SL", .kind = ITEM_SHADE},          {"TR", .kind = ITEM_TRIANGLE},
    {"SQ", .kind = ITEM_SQUARE},         {"LB", .kind = ITEM_LABEL},
    {"L", .kind = ITEM_LABEL},           {"AR", .kind = ITEM_ARROW},
    {"VW", .kind = ITEM_VIEW},           {"LN", .kind = ITEM_LINE},
};

static int letter_place(char letter) {
    return g_ascii_islower(letter) ? letter - 'a' : letter - 'A' + 26;
}

/* Two letters, for the column and the row; or, as in Hex and Othello, the cell's name. */
static RecordPoint read_point(const char *all, Extent written) {
    const char *text = all + written.offset;
    if (written.length == 2 && g_ascii_isalpha(text[0]) && g_ascii_isalpha(text[1]))
        return (RecordPoint){written, letter_place(text[0]), letter_place(text[1])};
    bool named = written.length > 1 && g_ascii_isdigit(text[written.length - 1]);
    return (RecordPoint){written, .column = named ? POINT_NAMED : POINT_MALFORMED};
}

static ItemKind kind_of_move(const Reader *reader, const char *word) {
    if (words_find(word, (const char *[]){"swap", "swap-sides", "swap-pieces", NULL}) >= 0)
        return ITEM_SWAP;
    if (words_find(word, (const char *[]){"resign", "forfeit", NULL}) >= 0)
        return ITEM_ENDING;
    bool passes =
        !*word || g_ascii_strcasecmp(word, "pass") == 0 ||
        (reader->longer_side <= TT && (g_str_equal(word, "tt") || g_str_equal(word, "PA")));
    return passes ? ITEM_PASS : ITEM_PLACEMENT;
}

static void add_to_node(const Reader *reader, RecordItem item) {
    const char *all = reader->record->text.text;
    Extent value = reader->scanner.value;
    item.at = read_point(all, value);
    const char *colon = memchr(all + value.offset, ':', value.length);
    if (item.kind == ITEM_PLACEMENT) {
        g_autofree char *word = g_strndup(all + value.offset, value.length);
        item.kind = kind_of_move(reader, word);
    } else if (item.kind == ITEM_TURN) {
        item.colour = strchr("Ww2", all[value.offset]) ? RECORD_WHITE : RECORD_BLACK;
    } else if (colon && item.kind != ITEM_COMMENT) {
        size_t first = colon - all - value.offset;
        item.at = read_point(all, (Extent){value.offset, first});
        item.to = read_point(all, (Extent){value.offset + first + 1, value.length - first - 1});
    }
    if (value.length > 0 || item.kind == ITEM_PASS || item.kind == ITEM_VIEW)
        g_array_append_val(reader->node, item);
}

static void read_size(Reader *reader) {
    Record *record = reader->record;
    if (record_tag(record, "size").text || reader->scanner.value.length == 0)
        return;
    Phrase written = phrase_part(record->text, reader->scanner.value);
    g_autofree char *size = g_strdelimit(g_strdup(written.text), ":", 'x');
    record_add_tag(record, (Phrase){"size", NOWHERE}, phrase_new(size, strlen(size), written.span));
    char *rest;
    long width = strtol(size, &rest, 10);
    long height = *rest ? strtol(rest + 1, NULL, 10) : 0;
    reader->longer_side = MAX(width, height) > TT ? TT + 1 : TT;
}

static void read_property(Reader *reader) {
    const char *name = reader->scanner.name;
    for (size_t i = 0; i < G_N_ELEMENTS(properties); i++) {
        if (g_str_equal(name, properties[i].name)) {
            add_to_node(reader, (RecordItem){properties[i].kind, .colour = properties[i].colour});
            return;
        }
    }
    if (g_str_equal(name, "SZ"))
        read_size(reader);
    else
        sgf_add_tag(reader->record, &reader->scanner);
}

typedef enum { SETTING_UP, PLAYING, MARKING, VIEWING, STEPS } Step;

static Step step_of(const RecordItem *item) {
    if (item->kind == ITEM_STONE || item->kind == ITEM_TURN)
        return SETTING_UP;
    return item->kind == ITEM_VIEW ? VIEWING : item->kind > ITEM_NEW_MARKS ? MARKING : PLAYING;
}

/* Before version 4, a view was its two corners, each as a value. */
static void join_corners(GArray *node) {
    guint corners[2] = {0, 0};
    guint count = 0;
    for (guint i = 0; i < node->len; i++) {
        const RecordItem *item = &g_array_index(node, RecordItem, i);
        if (item->kind == ITEM_VIEW) {
            corners[count % 2] = i;
            count += item->to.written.length > 0 ? 3 : 1;
        }
    }
    if (count == 2)
        g_array_index(node, RecordItem, corners[0]).to =
            g_array_index(node, RecordItem, corners[1]).at;
}

static void add(Reader *reader, RecordItem item) {
    reader->item = record_add(reader->record, reader->item, item);
}

static bool end_node(Reader *reader) {
    join_corners(reader->node);
    for (Step step = 0; step < STEPS; step++) {
        bool begun = false;
        for (guint i = 0; i < reader->node->len; i++) {
            RecordItem item = g_array_index(reader->node, RecordItem, i);
            if (step_of(&item) != step)
                continue;
            if (item_is_move(&item) && reader->ending.length > 0)
                return record_refuse_after_ending(reader->record, reader->ending,
                                                  reader->scanner.report);
            if (!begun && step >= MARKING)
                add(reader, (RecordItem){.kind = step == MARKING ? ITEM_NEW_MARKS : ITEM_NEW_VIEW});
            begun = true;
            if (item.kind != ITEM_VIEW || item.at.written.length > 0)
                add(reader, item);
            reader->ending = item.kind == ITEM_ENDING ? item.at.written : reader->ending;
        }
    }
    g_array_set_size(reader->node, 0);
    return true;
}

/* The first move or stone of the main line at or after this item; 0 if there is none. */
static int find_play(const Record *record, int index) {
    while (index && record_item(record, index)->kind > ITEM_STONE)
        index = record_item(record, index)->next;
    return index;
}

static bool is_black_placement(const RecordItem *item) {
    return item->kind == ITEM_PLACEMENT && item->colour == RECORD_BLACK;
}

/* Fox writes a handicap as that many moves of Black's, and does not always say how many. */
static void read_handicap(Record *record, Report *report) {
    Phrase handicap = record_tag(record, "handicap");
    int stated = 0;
    if (handicap.text)
        words_read_count(handicap.text, &stated);
    int first = find_play(record, record_item(record, 0)->next);
    g_autoptr(GPtrArray) run = g_ptr_array_new();
    for (int at = first; is_black_placement(record_item(record, at));
         at = find_play(record, record_item(record, at)->next))
        g_ptr_array_add(run, record_item(record, at));
    if (stated >= 2 && item_is_move(record_item(record, first)) &&
        record_item(record, first)->colour == RECORD_WHITE) {
        report_warning(report, handicap.span,
                       "the handicap's stones are not in the record, so it is played without them");
        report_hint(report, "Add them before the first move, as in AB[pd][dp].");
    }
    int stones = stated < 2 && strstr(record->text.text, "AP[foxwq]") ? (int)run->len : stated;
    for (int i = 0; stones >= 2 && stones <= (int)run->len && i < stones; i++)
        ((RecordItem *)run->pdata[i])->kind = ITEM_STONE;
}

/* In Little Golem's Hex, the opener's moves are W, but he is Black in every other way. */
static void exchange_colours(Record *record) {
    const char *source = record_tag(record, "source").text;
    const RecordItem *first = record_item(record, find_play(record, record_item(record, 0)->next));
    if (!source || !strstr(source, "littlegolem") || !item_is_move(first) ||
        first->colour != RECORD_WHITE)
        return;
    for (guint i = 0; i < record->items->len; i++) {
        RecordItem *item = record_item(record, (int)i);
        if (item_is_move(item))
            item->colour = item->colour == RECORD_BLACK ? RECORD_WHITE : RECORD_BLACK;
    }
}

/* Four letters can name every point of a board. */
static bool check_rectangles(const Record *record, Report *report) {
    int points = 0;
    for (guint i = 0; i < record->items->len; i++) {
        const RecordItem *item = record_item(record, (int)i);
        if (item->to.written.length == 0 || (item->kind > ITEM_SQUARE && item->kind != ITEM_VIEW))
            continue;
        points +=
            (abs(item->to.column - item->at.column) + 1) * (abs(item->to.row - item->at.row) + 1);
        if (points > LIMIT_CELLS) {
            report_error(report, record_locate(record, item),
                         "this game's rectangles are over the limit of 250,000 points in all");
            return false;
        }
    }
    return true;
}

static bool read_sgf(Record *record, const Game *game, Report *report) {
    g_autoptr(GArray) node = g_array_new(FALSE, FALSE, sizeof(RecordItem));
    g_autoptr(GArray) forks = g_array_new(FALSE, FALSE, sizeof(int));
    BoardSize size = game->board->size;
    Reader reader = {
        record, {record->text, .report = report}, MAX(size.width, size.height), .node = node};
    for (SgfToken token; (token = sgf_next(&reader.scanner)) != SGF_END;) {
        if (token == SGF_FAULT || (token != SGF_VALUE && !end_node(&reader)))
            return false;
        if (token == SGF_VALUE) {
            read_property(&reader);
        } else if (token == SGF_OPEN) {
            g_array_append_val(forks, reader.item);
            add(&reader, item_of_text(ITEM_BRANCH, reader.scanner.value));
        } else if (token == SGF_CLOSE) {
            reader.item = g_array_index(forks, int, forks->len - 1);
            reader.ending = (Extent){0, 0};
            g_array_set_size(forks, forks->len - 1);
        }
    }
    if (game->family->notation.sgf_game == SGF_HEX)
        exchange_colours(record);
    else
        read_handicap(record, report);
    return check_rectangles(record, report);
}

const RecordFormat format_sgf = {"SGF", sgf_begins, sgf_find_end, .read = read_sgf};
