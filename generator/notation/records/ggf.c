/* The Generic Game Format of Othello's servers and programs. It looks like SGF, but is one node:
 * "(;GM[Othello]TY[8]BO[8 ---O*--- ... *]B[C4/eval/time]W[E3];)". */
#include <string.h>

#include "base/words.h"
#include "notation/records/sgf_syntax.h"

enum { LARGEST_BOARD = 26 };

static RecordColour colour_of(char sign) {
    return strchr("*Xx", sign)  ? RECORD_BLACK
           : strchr("Oo", sign) ? RECORD_WHITE
                                : RECORD_NO_COLOUR;
}

/* The board's size, a sign for each square, and a sign for the side to move. */
static bool read_board(Record *record, Extent value, int *item, Report *report) {
    const char *all = record->text.text;
    Extent digits = {value.offset, strspn(all + value.offset, G_CSET_DIGITS)};
    g_autofree char *written = g_strndup(all + digits.offset, digits.length);
    int size = 0;
    bool valid = words_read_count(written, &size) && size > 0 && size <= LARGEST_BOARD;
    int count = 0;
    for (size_t at = digits.offset + digits.length; valid && at < value.offset + value.length;
         at++) {
        if (g_ascii_isspace(all[at]))
            continue;
        valid = strchr("-.*XxOo", all[at]) && count <= size * size;
        RecordItem sign = {count < size * size ? ITEM_STONE : ITEM_TURN, colour_of(all[at]),
                           .at = {{at, 1}, count % size, count / size}};
        *item = record_add(record, *item, sign);
        count++;
    }
    if (!valid || count < size * size) {
        report_error(report, phrase_locate(record->text, value), "this is not a square board");
        report_hint(report, "BO is the size, then *, O or - for each square, then * or O to move.");
        return false;
    }
    record_add_escaped_tag(record, "size", digits);
    return true;
}

static RecordItem read_move(const Record *record, const SgfScanner *scanner) {
    const char *text = record->text.text + scanner->value.offset;
    Extent move = {scanner->value.offset, MIN(strcspn(text, "/]"), scanner->value.length)};
    g_autofree char *word = g_strndup(text, move.length);
    bool passes = words_find(word, (const char *[]){"pa", "pass", "", NULL}) >= 0;
    RecordItem item = item_of_text(passes ? ITEM_PASS : ITEM_PLACEMENT, move);
    item.colour = *scanner->name == 'B' ? RECORD_BLACK : RECORD_WHITE;
    return item;
}

static bool read_ggf(Record *record, const Game *game G_GNUC_UNUSED, Report *report) {
    SgfScanner scanner = {record->text, .report = report};
    int item = 0;
    for (SgfToken token; (token = sgf_next(&scanner)) != SGF_END;) {
        if (token == SGF_FAULT)
            return false;
        if (token != SGF_VALUE)
            continue;
        if (g_str_equal(scanner.name, "B") || g_str_equal(scanner.name, "W"))
            item = record_add(record, item, read_move(record, &scanner));
        else if (g_str_equal(scanner.name, "GM"))
            record_add_tag(record, (Phrase){"game", NOWHERE},
                           (Phrase){"2", phrase_locate(record->text, scanner.value)});
        else if (!g_str_equal(scanner.name, "BO"))
            sgf_add_tag(record, &scanner);
        else if (!read_board(record, scanner.value, &item, report))
            return false;
    }
    Phrase type = record_tag(record, "type");
    record->is_dealt = type.text && strchr(type.text, 'r');
    if (type.text && strchr(type.text, 'a'))
        report_error(report, type.span,
                     "this is a game of anti-Othello, which is won by having fewer discs");
    return !type.text || !strchr(type.text, 'a');
}

static bool begins(const char *text) {
    const char *at = *text == '(' ? words_skip_spaces(text + 1) : "";
    return *at == ';' && g_ascii_strncasecmp(words_skip_spaces(at + 1), "GM[Othello]", 11) == 0;
}

const RecordFormat format_ggf = {"GGF", begins, sgf_find_end, .read = read_ggf};
