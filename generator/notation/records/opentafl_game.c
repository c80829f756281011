/* OpenTafl's game records: [name:value] tags in any order, and then a row of moves for each turn.
 *
 * A row of the main line begins "12.". One of a variation begins with an address: "12b.3.2a." is
 * the second row of the third variation on move b of row 12, and addresses nest. A comment after a
 * row has a part for each of its moves: "[first|second]". */
#include <string.h>

#include "base/words.h"
#include "notation/opentafl.h"
#include "notation/records/move_text.h"

enum { LONGEST_ADDRESS = 400 };

typedef struct {
    Record *record;
    Report *report;
    GHashTable *lines; /* "12b.3." or "" to LineEnd */
    GHashTable *rows;  /* "12b.3.2" or "12" to a GArray of its moves' items, with 0 for a gap */
    LineEnd *line;
    GArray *row;
} Reader;

static void begin_row(Reader *reader, const char *line, size_t length, const char *number) {
    reader->row = g_array_new(FALSE, FALSE, sizeof(int));
    g_hash_table_insert(
        reader->rows,
        g_strdup_printf("%.*s%.*s", (int)length, line, (int)strspn(number, G_CSET_DIGITS), number),
        reader->row);
}

/* Where the last part of the first `length` bytes of an address begins. Each part ends in a dot. */
static size_t last_part(const char *address, size_t length) {
    length -= length > 0;
    while (length > 0 && address[length - 1] != '.')
        length--;
    return length;
}

/* The item that the variation follows, or -1. Some files address a variation on a row's second move
 * to its first, and begin it with a gap. */
static int find_branch(const Reader *reader, const char *line, bool after_gap) {
    size_t end = last_part(line, strlen(line));
    size_t letter = end - strlen("a.");
    if (end < strlen("1a.") || !g_ascii_islower(line[letter]))
        return -1;
    g_autofree char *key = g_strndup(line, letter);
    const GArray *row = g_hash_table_lookup(reader->rows, key);
    guint slot = MAX(line[letter] - 'a', (int)after_gap);
    while (row && slot < row->len && !g_array_index(row, int, slot))
        slot++;
    if (row && slot < row->len)
        return record_item(reader->record, g_array_index(row, int, slot))->parent;
    if (!row || slot != row->len || slot == 0 || !g_array_index(row, int, slot - 1))
        return -1;
    /* It goes on from the end of a line. That line is given an end, so that it stays as it is. */
    int last = g_array_index(row, int, slot - 1) + 1;
    if (!record_item(reader->record, last)->next)
        record_add(reader->record, last, (RecordItem){.kind = ITEM_BRANCH});
    return last;
}

static bool read_address(Reader *reader, Token token, TokenScanner ahead) {
    g_autofree char *address = g_strndup(ahead.text + token.whole.offset, token.whole.length);
    size_t row = last_part(address, token.whole.length);
    g_autofree char *line = g_strndup(address, row);
    bool later_move = address[row + strspn(address + row, G_CSET_DIGITS)] == 'b';
    bool after_gap = move_text_next(&ahead).kind == TOKEN_GAP;
    reader->line = g_hash_table_lookup(reader->lines, line);
    int branch = reader->line || row > LONGEST_ADDRESS
                     ? -1
                     : find_branch(reader, line, after_gap || later_move);
    if (branch >= 0) {
        reader->line = g_new0(LineEnd, 1);
        reader->line->item =
            record_add(reader->record, branch, item_of_text(ITEM_BRANCH, token.whole));
        g_hash_table_insert(reader->lines, g_strdup(line), reader->line);
    }
    if (!reader->line) {
        report_error(reader->report, phrase_locate(reader->record->text, token.whole),
                     "this variation's address names no move that comes before it");
        return false;
    }
    begin_row(reader, address, row, address + row);
    if (later_move && !after_gap)
        g_array_append_vals(reader->row, &(int){0}, 1);
    return true;
}

/* Each move is followed by an empty comment, which waits for its part. */
static void share_comment(const Reader *reader, Extent comment) {
    const char *text = reader->record->text.text;
    size_t end = comment.offset + comment.length;
    guint slot = 0;
    for (size_t at = comment.offset; at <= end; slot++) {
        Extent part = {at, MIN(strcspn(text + at, "|]}"), end - at)};
        while (slot < reader->row->len && !g_array_index(reader->row, int, slot))
            slot++;
        bool whole = part.length == comment.length;
        RecordItem *waiting =
            slot < reader->row->len && !whole
                ? record_item(reader->record, g_array_index(reader->row, int, slot) + 1)
                : NULL;
        if (waiting && waiting->at.written.length == 0)
            waiting->at.written = part;
        else
            reader->line->item =
                record_add(reader->record, reader->line->item, item_of_text(ITEM_COMMENT, part));
        at += part.length + 1;
    }
}

static bool read_token(Reader *reader, Token token, const TokenScanner *scanner) {
    Record *record = reader->record;
    bool comments = token.kind == TOKEN_COMMENT || (token.kind == TOKEN_TAG && reader->line->move);
    if (token.kind == TOKEN_ADDRESS)
        return read_address(reader, token, *scanner);
    if (comments && !token.closer) {
        share_comment(reader, (Extent){token.whole.offset + 1, token.whole.length - 2});
        return true;
    }
    if (token.kind == TOKEN_NUMBER) {
        reader->line = g_hash_table_lookup(reader->lines, "");
        begin_row(reader, "", 0, scanner->text + token.whole.offset);
    }
    if (!move_text_add(record, reader->line, token, reader->report))
        return false;
    bool moves = token.kind == TOKEN_MOVE || token.kind == TOKEN_PASS;
    if (moves || token.kind == TOKEN_GAP)
        g_array_append_vals(reader->row, &(int){moves ? reader->line->move : 0}, 1);
    if (moves)
        reader->line->item =
            record_add(record, reader->line->item, (RecordItem){.kind = ITEM_COMMENT});
    return true;
}

static bool read_opentafl(Record *record, const Game *game, Report *report) {
    g_autoptr(GHashTable) lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) rows =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
    Reader reader = {record, report, lines, rows, .line = g_new0(LineEnd, 1)};
    g_hash_table_insert(lines, g_strdup(""), reader.line);
    begin_row(&reader, "", 0, "0");
    TokenScanner scanner = {game, record->text.text, .at = 0};
    for (Token token; (token = move_text_next(&scanner)).kind != TOKEN_END;) {
        if (!read_token(&reader, token, &scanner))
            return false;
    }
    return true;
}

static bool begins(const char *text) {
    size_t name = *text == '[' ? strspn(text + 1, G_CSET_a_2_z G_CSET_A_2_Z "-_") : 0;
    return name > 0 && text[name + 1] == ':';
}

const RecordFormat format_opentafl = {"OpenTafl", begins, move_text_find_end, read_opentafl,
                                      opentafl_read_position};
