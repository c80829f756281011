/* The Go diagrams of Sensei's Library, whose lines begin with $$. The first line may give the
 * colour of move 1, the board's size, the number of move 1 and a title: "$$Wc13m41 Title". A
 * diagram may show part of the board, with only the edges that it touches. */
#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "base/words.h"
#include "notation/records/format.h"

#define EDGES "|+-%"

enum { MOST_MOVES = 10, NO_MARK = ITEM_NEW_MARKS };

static const struct {
    const char *signs; /* on a black stone, a white one and an empty point */
    int mark;
} symbols[] = {{"XO.", NO_MARK},    {"XO,", NO_MARK},     {"XO*", NO_MARK},
               {"BWC", ITEM_RING},  {"#@S", ITEM_SQUARE}, {"YQT", ITEM_TRIANGLE},
               {"ZPM", ITEM_CROSS}, {"XO?", ITEM_SHADE}};

typedef struct {
    Record *record;
    Report *report;
    GArray *points; /* RecordPoint, counted from the diagram's own corner */
    int size;       /* as the first line gives it, or 0 */
    RecordColour opener;
    int columns, rows;
    bool left, right, top, bottom; /* the edges that are drawn */
    int item;
} Reader;

static bool refuse(const Reader *reader, Extent where, const char *message) {
    report_error(reader->report, phrase_locate(reader->record->text, where), "%s", message);
    return false;
}

static int read_number(const char **at) {
    char *end = (char *)*at;
    long number = g_ascii_isdigit(**at) ? strtol(*at, &end, 10) : 0;
    *at = end;
    return (int)MIN(number, LIMIT_CELLS);
}

static void read_heading(Reader *reader, const char *at) {
    reader->opener = *at == 'W' ? RECORD_WHITE : RECORD_BLACK;
    at += *at == 'W' || *at == 'B';
    at += *at == 'c';
    reader->size = read_number(&at);
    if (*at == 'm') {
        at++;
        int first = read_number(&at);
        reader->record->moves_before = MAX(first - 1, 0);
    }
    record_add_escaped_tag(reader->record, "event",
                           (Extent){at - reader->record->text.text, strcspn(at, "\n")});
}

static bool read_row(Reader *reader, Extent line) {
    const char *all = reader->record->text.text;
    int columns = 0;
    for (size_t at = line.offset; at < line.offset + line.length;
         at = g_utf8_next_char(all + at) - all) {
        RecordPoint point = {{at, g_utf8_next_char(all + at) - all - at}, columns, reader->rows};
        if (strchr(EDGES, all[at])) {
            *(columns == 0 ? &reader->left : &reader->right) = true;
        } else if (!words_space_at(all + at)) {
            g_array_append_val(reader->points, point);
            columns++;
        }
    }
    if (reader->rows++ > 0 && columns != reader->columns)
        return refuse(reader, line, "this row is not as long as the one above it");
    reader->columns = columns;
    return reader->points->len <= LIMIT_CELLS ||
           refuse(reader, line, "this diagram is over the limit of 250,000 points");
}

static bool read_lines(Reader *reader) {
    const char *all = reader->record->text.text;
    bool first = true;
    for (const char *at = words_skip_spaces(all); *at; at = words_skip_spaces(at), first = false) {
        if (!words_begin_with(at, "$$"))
            return refuse(reader, (Extent){at - all, strcspn(at, "\n")},
                          "every line of this diagram must begin with $$");
        at += strlen("$$");
        Extent line = {at - all, strcspn(at, "\n")};
        const char *start = at + strspn(at, " \t");
        if (first && strspn(at, EDGES " \t.,XO") < line.length && !strchr(EDGES, *start))
            read_heading(reader, at);
        else if (*start == '{')
            report_warning(reader->report, phrase_locate(reader->record->text, line),
                           "a diagram's own arrows and lines are not drawn; use 'arrow'");
        else if (strspn(at, EDGES " \t") >= line.length)
            *(reader->rows == 0 ? &reader->top : &reader->bottom) |= start < at + line.length;
        else if (*start != '[' && !read_row(reader, line))
            return false;
        at += line.length;
    }
    return reader->rows > 0 || refuse(reader, (Extent){0, strlen(all)}, "this diagram has no rows");
}

/* How many lines of the board come before the diagram. One that touches neither edge is centred. */
static int find_offset(int shown, int whole, bool near_edge, bool far_edge) {
    int spare = MAX(whole - shown, 0);
    return near_edge ? 0 : far_edge ? spare : spare / 2;
}

static void place_on_board(Reader *reader, BoardSize size) {
    int width = reader->left && reader->right ? reader->columns : reader->size;
    int height = reader->top && reader->bottom ? reader->rows : reader->size;
    if (width || height) {
        size = (BoardSize){width ? width : MAX(height, reader->columns),
                           height ? height : MAX(width, reader->rows)};
        g_autofree char *text = size.width == size.height
                                    ? g_strdup_printf("%d", size.width)
                                    : g_strdup_printf("%dx%d", size.width, size.height);
        record_add_tag(reader->record, (Phrase){"size", NOWHERE},
                       phrase_new(text, strlen(text), reader->record->text.span));
    }
    for (guint i = 0; i < reader->points->len; i++) {
        RecordPoint *point = &g_array_index(reader->points, RecordPoint, i);
        point->column += find_offset(reader->columns, size.width, reader->left, reader->right);
        point->row += find_offset(reader->rows, size.height, reader->top, reader->bottom);
    }
}

static void add(Reader *reader, RecordItem item) {
    reader->item = record_add(reader->record, reader->item, item);
}

/* Sorts a point into the stones, which are added at once, the moves and the marks. */
static bool read_point(Reader *reader, RecordPoint point, RecordPoint *moves, GArray *marks) {
    char sign = reader->record->text.text[point.written.offset];
    if (g_ascii_isdigit(sign)) {
        RecordPoint *move = &moves[(sign - '1' + MOST_MOVES) % MOST_MOVES];
        if (move->written.length > 0)
            return refuse(reader, point.written, "this move is in the diagram twice");
        *move = point;
        return true;
    }
    if (g_ascii_islower(sign))
        g_array_append_vals(marks, &(RecordItem){ITEM_LABEL, .at = point, .to = point}, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(symbols); i++) {
        const char *found = strchr(symbols[i].signs, sign);
        if (!found)
            continue;
        RecordColour colour = (RecordColour[]){RECORD_BLACK, RECORD_WHITE,
                                               RECORD_NO_COLOUR}[found - symbols[i].signs];
        add(reader, (RecordItem){ITEM_STONE, colour, .at = point});
        if (symbols[i].mark != NO_MARK)
            g_array_append_vals(marks, &(RecordItem){(ItemKind)symbols[i].mark, .at = point}, 1);
        return true;
    }
    return g_ascii_islower(sign) || sign == '_' ||
           refuse(reader, point.written, "this is not a sign of Sensei's diagrams");
}

static void add_moves(Reader *reader, const RecordPoint *moves) {
    int count = MOST_MOVES;
    while (count > 0 && moves[count - 1].written.length == 0)
        count--;
    for (int i = 0; i < count; i++) {
        bool shown = moves[i].written.length > 0;
        bool black = (reader->opener == RECORD_WHITE) == (i % 2 == 1);
        if (!shown)
            report_warning(reader->report,
                           phrase_locate(reader->record->text, moves[count - 1].written),
                           "move %d is not in the diagram, and is taken for a pass", i + 1);
        add(reader, (RecordItem){shown ? ITEM_PLACEMENT : ITEM_PASS,
                                 black ? RECORD_BLACK : RECORD_WHITE, .at = moves[i]});
    }
    reader->record->shows_numbers = count > 0;
}

static bool read_senseis(Record *record, const Game *game, Report *report) {
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(RecordPoint));
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(RecordItem));
    Reader reader = {record, report, .points = points};
    if (!read_lines(&reader))
        return false;
    bool whole = reader.left && reader.right && reader.top && reader.bottom;
    place_on_board(&reader, game->board->size);
    RecordPoint moves[MOST_MOVES] = {0};
    for (guint i = 0; i < points->len; i++) {
        if (!read_point(&reader, g_array_index(points, RecordPoint, i), moves, marks))
            return false;
    }
    if (!whole)
        add(&reader, (RecordItem){ITEM_VIEW, .at = g_array_index(points, RecordPoint, 0),
                                  .to = g_array_index(points, RecordPoint, points->len - 1)});
    add_moves(&reader, moves);
    for (guint i = 0; i < marks->len; i++)
        add(&reader, g_array_index(marks, RecordItem, i));
    return true;
}

static bool begins(const char *text) { return words_begin_with(text, "$$"); }

static const char *find_end(GameEnd *state, const char *line) {
    bool in_diagram = begins(words_skip_spaces(line));
    state->lines += in_diagram;
    return in_diagram || state->lines == 0 ? NULL : line;
}

const RecordFormat format_senseis = {"a diagram of Sensei's Library", begins, find_end,
                                     .read = read_senseis};
