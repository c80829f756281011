#include "notation/moves.h"

#include <string.h>

#include "base/words.h"
#include "game/family.h"
#include "notation/cells.h"
#include "notation/position.h"

/* A game for another board would give the same error at nearly every move. */
enum { MOST_ERRORS = 3 };

typedef struct {
    const Game *game;
    Phrase phrase;
    const char *at, *end; /* what is left of one move */
    GArray *tokens;
    Report *report;
} Scanner;

void moves_text_free(MovesText *text) {
    if (!text)
        return;
    moves_clear(&text->moves);
    g_array_unref(text->written);
    g_free(text);
}

Span moves_text_locate(const MovesText *text, int move) {
    return move < 0 ? text->phrase.span
                    : phrase_locate(text->phrase, g_array_index(text->written, Extent, move));
}

static void add_token(Scanner *scanner, MoveVerb verb, int value) {
    g_array_append_vals(scanner->tokens, &(MoveToken){verb, 0, value}, 1);
}

static Extent extent_to(const Scanner *scanner, const char *end) {
    return (Extent){scanner->at - scanner->phrase.text, end - scanner->at};
}

/* A name is letters and then digits, or one of a cell's own. NULL if there is neither. */
static const char *end_of_name(const Scanner *scanner) {
    const char *end = scanner->at + board_own_name_at(scanner->game->board, scanner->at,
                                                      scanner->end - scanner->at);
    if (end > scanner->at &&
        (end == scanner->end || !g_ascii_isalpha(*end) || g_ascii_tolower(*end) == 'x'))
        return end;
    while (end < scanner->end && g_ascii_isalpha(*end))
        end++;
    if (end > scanner->at && end < scanner->end && g_ascii_isdigit(*end))
        return end + strspn(end, G_CSET_DIGITS);
    return end > scanner->at && scanner->game->board->cells[0].letter >= OWN_NAME ? end : NULL;
}

/* The piece that a letter before a cell stands for: its code as a capital, or its `letter`. */
static Piece piece_before_cell(const Game *game, const char *letter) {
    Piece piece = g_ascii_isupper(*letter) ? game_find_piece(game, letter, 1) : NO_PIECE;
    return piece ? piece : game_find_letter(game, *letter);
}

static bool scan_cell(Scanner *scanner, MoveVerb verb) {
    const char *end = end_of_name(scanner);
    if (!end)
        return false;
    const Board *board = scanner->game->board;
    Cell cell = board_find_cell(board, scanner->at, end - scanner->at);
    Piece piece = cell == NO_CELL ? piece_before_cell(scanner->game, scanner->at) : NO_PIECE;
    if (piece && board_find_cell(board, scanner->at + 1, end - scanner->at - 1) != NO_CELL) {
        if (verb == MOVE_AT)
            add_token(scanner, MOVE_MOVER, piece);
        scanner->at++;
    }
    if (cell == NO_CELL)
        cell = cells_read_name(board, scanner->phrase, extent_to(scanner, end), scanner->report);
    add_token(scanner, verb, MAX(cell, 0));
    scanner->at = end;
    return true;
}

static void scan_prefix(Scanner *scanner) {
    const char *end = scanner->at;
    while (end < scanner->end && g_ascii_isalnum(*end))
        end++;
    if (end < scanner->end && *end == '@') {
        Stack piece = position_read_stack(scanner->game, scanner->phrase, extent_to(scanner, end),
                                          scanner->report);
        if (stack_height(piece) > 1)
            report_error(scanner->report, phrase_locate(scanner->phrase, extent_to(scanner, end)),
                         "only one piece's code goes before '@'");
        add_token(scanner, MOVE_PIECE, stack_top(piece));
        scanner->at = end + 1;
    } else if (g_ascii_isdigit(*scanner->at)) {
        add_token(scanner, MOVE_COUNT, *scanner->at++ - '0');
    }
}

/* The signs that this game's records may have in place of a dash. */
static const char *other_dashes(const Game *game) {
    const char *signs = game->family->notation.other_dashes;
    return signs ? signs : "";
}

static bool scan_part(Scanner *scanner) {
    MoveVerb after_x =
        scanner->game->family->notation.moves == MOVES_X_LANDS ? MOVE_JUMPS : MOVE_TAKES;
    scan_prefix(scanner);
    bool valid = scan_cell(scanner, MOVE_AT);
    while (valid && scanner->at < scanner->end && *scanner->at != ';') {
        char sign = g_ascii_tolower(*scanner->at);
        size_t others = strspn(scanner->at, other_dashes(scanner->game));
        bool dash = others > 0 || words_dash_at(scanner->at) > 0;
        bool takes = sign == 'x' || sign == '/' || words_begin_with(scanner->at, "×");
        scanner->at = others > 0 ? scanner->at + others : g_utf8_next_char(scanner->at);
        valid = (dash || takes || sign == ':') && scan_cell(scanner, dash    ? MOVE_TO
                                                                     : takes ? after_x
                                                                             : MOVE_THROUGH);
    }
    return valid;
}

static void read_move(const Game *game, MovesText *text, Extent word, Report *report) {
    const char *start = text->phrase.text + word.offset;
    g_autoptr(GArray) tokens = g_array_new(FALSE, FALSE, sizeof(MoveToken));
    Scanner scanner = {game, text->phrase, start, start + word.length, tokens, report};
    /* OpenTafl marks a threat or an ending with + or -, once or twice. */
    for (int mark = 0; mark < 2 && scanner.end > start + 1 && strchr("+-", scanner.end[-1]); mark++)
        scanner.end--;
    g_autofree char *spelling = g_strndup(start, word.length);
    bool dangling = scanner.end < start + word.length && !memchr(start, '-', scanner.end - start) &&
                    !strpbrk(spelling, other_dashes(game));
    int plain = words_find(spelling, (const char *[]){"pass", "swap", NULL});
    bool valid = plain >= 0 || (!dangling && scan_part(&scanner));
    if (plain >= 0)
        add_token(&scanner, plain == 0 ? MOVE_PASS : MOVE_SWAP, 0);
    while (plain < 0 && valid && scanner.at < scanner.end) {
        scanner.at++;
        add_token(&scanner, MOVE_THEN, 0);
        valid = scan_part(&scanner);
    }
    if (!valid) {
        report_error(report, phrase_locate(text->phrase, word), "'%s' is not a move", spelling);
        report_hint(report,
                    "Write a move as one word with no spaces: a6-b7, a placement d3, or pass.");
        return;
    }
    moves_add(&text->moves, (Move){(MoveToken *)tokens->data, (int)tokens->len});
    g_array_append_val(text->written, word);
}

/* Where the first placement of a transcript such as f5d6c3 ends; otherwise NULL. An x followed by a
 * cell is a capture, not a column's letter. */
static const char *end_of_placement(const char *at) {
    if (g_ascii_strncasecmp(at, "pass", strlen("pass")) == 0)
        return at + strlen("pass");
    const char *digits = at;
    while (g_ascii_isalpha(*digits))
        digits++;
    const char *next = digits + strspn(digits, G_CSET_DIGITS);
    bool capture = g_ascii_tolower(*next) == 'x' && g_ascii_isalpha(next[1]);
    return digits > at && next > digits && g_ascii_isalpha(*next) && !capture ? next : NULL;
}

static const char *end_of_move(const Game *game, const char *at) {
    const char *end =
        game->family->notation.moves == MOVES_TRANSCRIPT ? end_of_placement(at) : NULL;
    if (end)
        return end;
    while (*at && !strchr(",!?{[.", *at) && !words_space_at(at))
        at = g_utf8_next_char(at);
    return at;
}

/* The length of the space, remark or move number at `at`, or 0. */
static size_t filler_at(const char *at) {
    size_t digits = strspn(at, G_CSET_DIGITS);
    const char *close = *at == '{' ? strchr(at, '}') : *at == '[' ? strchr(at, ']') : NULL;
    if (close)
        return close + 1 - at;
    if (words_begin_with(at + digits, "…"))
        return digits + strlen("…");
    if (at[digits] == '.')
        return digits + 1;
    return *at && strchr(",!?", *at) ? 1 : words_space_at(at);
}

static const char *skip_filler(const char *at) {
    for (size_t length; (length = filler_at(at));)
        at += length;
    return at;
}

MovesText *moves_read(const Game *game, Phrase phrase, Report *report) {
    g_autoptr(MovesText) text = g_new(MovesText, 1);
    *text = (MovesText){phrase, {0}, g_array_new(FALSE, FALSE, sizeof(Extent))};
    int errors_before = report_error_count(report);
    const char *at = skip_filler(phrase.text);
    while (*at && report_error_count(report) < errors_before + MOST_ERRORS) {
        Extent word = {at - phrase.text, 1};
        if (*at == '{' || *at == '[') {
            report_error(report, phrase_locate(phrase, word), "this comment has no closing '%c'",
                         *at == '{' ? '}' : ']');
            break;
        }
        at = end_of_move(game, at);
        word.length = at - phrase.text - word.offset;
        at = skip_filler(at);
        g_autofree char *spelling = g_strndup(phrase.text + word.offset, word.length);
        if (words_find(spelling, (const char *[]){"resign", "resigns", "timeout", "---", NULL}) < 0)
            read_move(game, text, word, report);
        else if (*at)
            report_error(report, phrase_locate(phrase, word),
                         "'%s' ends the game, but more follows it", spelling);
    }
    return report_error_count(report) == errors_before ? g_steal_pointer(&text) : NULL;
}
