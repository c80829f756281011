/* Reads a board with one sign for each cell, as engines write it: the whole board on one line or a
 * line for each row, with dashes for empty cells, and perhaps the side to move after it. */
#include <string.h>

#include "base/words.h"
#include "game/family.h"
#include "notation/picture_rows.h"
#include "notation/position.h"

typedef struct {
    const Game *game;
    PositionText *text;
    const char *at; /* the next character of the text's phrase */
    Report *report;
} Reader;

static Extent extent_between(const Reader *reader, const char *from, const char *to) {
    return (Extent){from - reader->text->phrase.text, to - from};
}

static Span span_between(const Reader *reader, const char *from, const char *to) {
    return phrase_locate(reader->text->phrase, extent_between(reader, from, to));
}

/* What follows ';' or '%' is a comment, such as the scores of the moves. */
static const char *end_of_line(const char *at) { return at + strcspn(at, ";%\n"); }

static const char *next_line(const char *at) {
    at += strcspn(at, "\n");
    return at + (*at == '\n');
}

static bool is_gap(const char *at) { return *at == '|' || (*at != '\n' && words_space_at(at)); }

static const char *skip_gaps(const char *at) {
    while (is_gap(at))
        at = g_utf8_next_char(at);
    return at;
}

static bool ends_line(const char *at) { return !*at || strchr(";%\n", *at); }

static const char *end_of_word(const char *at) {
    while (!ends_line(at) && !is_gap(at))
        at = g_utf8_next_char(at);
    return at;
}

static bool is_empty_sign(const char *at) {
    return words_dash_at(at) || (*at && strchr("._+", *at));
}

static Piece first_piece_of(const Game *game, int side) {
    for (int i = 0; i < game->piece_count; i++) {
        if (game->pieces[i].side == side)
            return (Piece)(i + 1);
    }
    return NO_PIECE;
}

/* By a piece's code, the first letter of a side's name, or one of the family's signs. */
static int side_of_sign(const Game *game, const char *sign) {
    Piece piece = game_find_piece(game, sign, 1);
    if (piece)
        return game_piece(game, piece)->side;
    for (int side = 0; side < game->side_count; side++) {
        if (g_ascii_tolower(*sign) == game->sides[side][0])
            return side;
    }
    for (int side = 0; side < 2; side++) {
        if (strchr(game->family->notation.side_signs[side], g_ascii_toupper(*sign)))
            return side;
    }
    return NO_SIDE;
}

/* Whether the line begins with every column's letter, or is a frame such as "+---+". */
static bool is_border(const Board *board, const char *at) {
    if (at[0] == '+' && at[1] == '-' && at + strspn(at, "+- \r") == end_of_line(at))
        return true;
    for (Cell cell = 0; cell < board->row_starts[1]; cell++, at = skip_gaps(at + 1)) {
        if (g_ascii_tolower(*at) != board_cell_name(board, cell)[0])
            return false;
    }
    return true;
}

/* Moves to the next thing to read, on this line or a later one. */
static void skip_to_content(Reader *reader) {
    for (reader->at = skip_gaps(reader->at);
         *reader->at && (ends_line(reader->at) || is_border(reader->game->board, reader->at));)
        reader->at = skip_gaps(next_line(reader->at));
}

static bool take_word(Reader *reader, const char *word) {
    const char *end = reader->at + strspn(reader->at, G_CSET_DIGITS);
    bool found = (size_t)(end - reader->at) == strlen(word) && g_str_has_prefix(reader->at, word);
    reader->at = found ? skip_gaps(end) : reader->at;
    return found;
}

static int count_signs(const char *at, const char *end) {
    int count = 0;
    for (; at < end; at = g_utf8_next_char(at))
        count += !is_gap(at) && !g_ascii_isdigit(*at);
    return count;
}

/* The line must have that many signs left. */
static bool read_cells(Reader *reader, Cell first, Cell end) {
    const Game *game = reader->game;
    for (Cell cell = first; cell < end; cell++) {
        const char *sign = skip_gaps(reader->at);
        reader->at = g_utf8_next_char(sign);
        if (is_empty_sign(sign))
            continue;
        Extent extent = extent_between(reader, sign, reader->at);
        int side = side_of_sign(game, sign);
        Stack stack = side == NO_SIDE
                          ? position_read_stack(game, reader->text->phrase, extent, reader->report)
                          : first_piece_of(game, side);
        if (!stack)
            return false;
        reader->text->position->cells[cell] = stack;
        reader->text->written[cell] = extent;
    }
    return true;
}

/* The end of the words at `at` that are as long as the first, or of that word if it is longer than
 * a row. So a short board cannot take the side to move for its last cell. */
static const char *end_of_board(const Board *board, const char *at) {
    const char *end = end_of_word(at);
    int length = count_signs(at, end);
    for (int count = length; length <= board->row_starts[1] && count < board->cell_count;
         count += length) {
        const char *next = skip_gaps(end);
        if (ends_line(next) || count_signs(next, end_of_word(next)) != length)
            break;
        end = end_of_word(next);
    }
    return end;
}

static bool read_line(Reader *reader) {
    const Board *board = reader->game->board;
    char size[CELL_NAME_BYTES];
    g_snprintf(size, sizeof size, "%d", board->row_count);
    take_word(reader, size);
    const char *end = end_of_board(board, reader->at);
    int count = count_signs(reader->at, end);
    /* The side to move may follow with no space. */
    if (count == board->cell_count ||
        (count == board->cell_count + 1 && ends_line(skip_gaps(end)) &&
         !is_empty_sign(g_utf8_prev_char(end))))
        return read_cells(reader, 0, board->cell_count);
    report_error(reader->report, span_between(reader, reader->at, end),
                 "this board has %d cells, but the line shows %d", board->cell_count, count);
    report_hint(reader->report, "Write one sign for each cell, or give --size.");
    return false;
}

/* The side that the words from `at` up to `end` name, or NO_SIDE. */
static int side_named(const Game *game, const char *at, const char *end) {
    g_autofree char *word = g_strndup(at, end - at);
    return end - at == 1 ? side_of_sign(game, word)
                         : words_find(word, (const char *const *)game->sides);
}

/* Reads "X", "black" or "* to move". With `whole`, only the last form counts. */
static bool take_turn(Reader *reader, bool whole) {
    const char *start = reader->at;
    const char *end = end_of_word(start);
    int side = side_named(reader->game, start, end);
    const char *rest = skip_gaps(end);
    bool said = words_begin_with(rest, "to move") || words_begin_with(rest, "to play");
    if (side == NO_SIDE || (whole && !said) || reader->text->turn_span.source)
        return false;
    reader->text->turn = side;
    reader->text->turn_span = span_between(reader, start, end);
    reader->at = said ? rest + strlen("to move") : end;
    return true;
}

/* After a label at the row's right end, an engine prints remarks, which may tell the turn. */
static void read_remarks(Reader *reader) {
    for (; !ends_line(reader->at); reader->at = skip_gaps(reader->at)) {
        const char *end = end_of_word(reader->at);
        const char *owner = end - reader->at > 2 && end[-2] == '\'' ? end - 2 : NULL;
        if (owner && words_begin_with(owner, "'s turn")) {
            reader->text->turn = side_named(reader->game, reader->at, owner);
            reader->text->turn_span = span_between(reader, reader->at, owner);
        }
        if (!take_turn(reader, true))
            reader->at = end;
    }
}

static bool read_row(Reader *reader, int row) {
    const Board *board = reader->game->board;
    char label[CELL_NAME_BYTES];
    picture_write_row_label(board, false, row, label);
    Span line = span_between(reader, reader->at, end_of_line(reader->at));
    if (!take_word(reader, label) && g_ascii_isdigit(*reader->at)) {
        report_error(reader->report, line, "this is row %s, but that is not its label", label);
        return false;
    }
    int length = board->row_starts[row + 1] - board->row_starts[row];
    const char *end = reader->at + strcspn(reader->at, ";%\n" G_CSET_DIGITS);
    /* The side to move may follow the last row, unless it could be a cell too many. */
    if (row + 1 == board->row_count && count_signs(reader->at, end_of_word(reader->at)) == length)
        end = end_of_word(reader->at);
    if (count_signs(reader->at, end) != length) {
        report_error(reader->report, line, "row %s has %d cells, but this line shows %d", label,
                     length, count_signs(reader->at, end));
        report_hint(reader->report, "Write one sign for each cell, or give --size.");
        return false;
    }
    if (!read_cells(reader, board->row_starts[row], board->row_starts[row + 1]))
        return false;
    reader->at = skip_gaps(reader->at);
    if (take_word(reader, label))
        read_remarks(reader);
    return true;
}

static bool read_rows(Reader *reader) {
    int rows = reader->game->board->row_count;
    for (int row = 0; row < rows; row++) {
        skip_to_content(reader);
        if (!*reader->at) {
            report_error(reader->report, reader->text->phrase.span,
                         "this board has %d rows, but the picture has %d", rows, row);
            report_hint(reader->report, "Write one line a row, or give --size.");
            return false;
        }
        if (!read_row(reader, row))
            return false;
    }
    return true;
}

/* Beside the first side's usual sign, a star marks a legal move and is not a piece. */
static void clear_stars(const Reader *reader) {
    const PositionText *text = reader->text;
    bool lettered = false;
    for (Cell cell = 0; cell < text->position->cell_count; cell++)
        lettered |= text->position->cells[cell] == first_piece_of(reader->game, 0) &&
                    text->phrase.text[text->written[cell].offset] != '*';
    for (Cell cell = 0; lettered && cell < text->position->cell_count; cell++) {
        if (text->position->cells[cell] && text->phrase.text[text->written[cell].offset] == '*')
            text->position->cells[cell] = NO_PIECE;
    }
}

/* Engines write a side even after the last move, where it means nothing. */
static void forget_turn_if_over(const Game *game, PositionText *text) {
    if (text->turn == NO_SIDE || !family_has_moves(game))
        return;
    g_autoptr(Position) position = position_copy(text->position);
    position->turn = text->turn;
    if (family_outcome(game, position).over)
        text->turn = NO_SIDE;
}

static bool is_whole_board(const Board *board, const char *line) {
    const char *first = skip_gaps(line + strspn(line, G_CSET_DIGITS));
    return count_signs(first, first + strcspn(first, ";%\n" G_CSET_DIGITS)) >
           board->row_starts[1] * 3 / 2;
}

bool position_resembles_signs(const Game *game, const char *text) {
    if (!game->family->notation.side_signs[0] || game->side_count != 2)
        return false;
    Reader reader = {game, .at = text};
    skip_to_content(&reader);
    const char *end = reader.at + strcspn(reader.at, ";%\n");
    const char *cells = skip_gaps(reader.at + strspn(reader.at, G_CSET_DIGITS));
    int count = 0;
    for (; cells < end && (is_empty_sign(cells) || side_of_sign(game, cells) != NO_SIDE); count++)
        cells = skip_gaps(g_utf8_next_char(cells));
    return count >= 3;
}

size_t position_read_signs(const Game *game, PositionText *text, Report *report) {
    Reader reader = {game, text, text->phrase.text, report};
    skip_to_content(&reader);
    if (!(is_whole_board(game->board, reader.at) ? read_line(&reader) : read_rows(&reader)))
        return strlen(text->phrase.text);
    clear_stars(&reader);
    skip_to_content(&reader);
    /* A dash for the side says that the game is over. */
    if (!take_turn(&reader, false) && *reader.at == '-' && ends_line(skip_gaps(reader.at + 1)))
        reader.at++;
    forget_turn_if_over(game, text);
    skip_to_content(&reader);
    if (!*reader.at || memchr(reader.at, '=', end_of_word(reader.at) - reader.at))
        return reader.at - text->phrase.text;
    report_error(report, span_between(&reader, reader.at, end_of_line(reader.at)),
                 "the board has ended, and this is not the side to move");
    report_hint(report, "Give one position, followed by %s, %s or nothing.", game->sides[0],
                game->sides[1]);
    return strlen(text->phrase.text);
}
