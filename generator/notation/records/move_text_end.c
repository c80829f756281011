/* Where one game of written moves ends and the next begins.
 *
 * A game with tags runs until the next tags, or until its result. One without runs for as long as
 * its moves' numbers go on rising. In a file, a line with no numbers is a whole game. */
#include <string.h>

#include "base/words.h"
#include "notation/records/move_text.h"

enum { MOST_TAG_BYTES = 4000 };

static const char *const opentafl_tags[] = {
    "annotator",   "attackers",    "compiler",       "date",         "defenders",
    "event",       "position",     "puzzle-mode",    "puzzle-start", "puzzle-prestart",
    "result",      "round",        "rules",          "site",         "start-comment",
    "termination", "time-control", "time-remaining", "variant",      NULL};

static bool is_play(Token token) { return token.kind == TOKEN_MOVE || token.kind == TOKEN_PASS; }

/* Notes the tag, unless it begins the next game. A comment can look like one of OpenTafl's tags:
 * "[Hint: ...]". A game with no moves ends where its tags begin to repeat. */
static bool tag_begins_game(GameEnd *state, const char *line, Token tag) {
    g_autofree char *name = g_strndup(line + tag.name.offset, tag.name.length);
    bool opens_line = words_skip_spaces(line) == line + tag.whole.offset;
    bool after_blank = opens_line && state->after_blank;
    if (state->has_moves || state->has_result)
        return tag.quoted || (opens_line && g_strv_contains(opentafl_tags, name));
    g_autofree char *spaced = g_strconcat(" ", name, " ", NULL);
    state->tags = state->tags ? state->tags : g_string_new("");
    if (strstr(state->tags->str, spaced))
        return after_blank || words_find(name, (const char *[]){"rules", "event", NULL}) >= 0;
    if (state->tags->len < MOST_TAG_BYTES)
        g_string_append(state->tags, spaced);
    return false;
}

/* For a game with no tags. */
static bool line_begins_game(const GameEnd *state, const char *line) {
    TokenScanner scanner = {state->game, line, .at = 0};
    Token token = move_text_next(&scanner);
    bool opens_with_move = is_play(token);
    if (state->depth > 0 || (!opens_with_move && token.kind != TOKEN_NUMBER))
        return false;
    while (is_play(token) || token.kind == TOKEN_SIGN || token.kind == TOKEN_COMMENT)
        token = move_text_next(&scanner);
    if (token.kind == TOKEN_NUMBER) {
        bool is_first = move_text_number(&scanner, token) <= 1 &&
                        token.whole.length == token.inner.length + strlen(".");
        /* In Markdown, people number every item of a list 1. */
        return is_first && (state->number > 1 || !state->in_option);
    }
    bool wrapped = !state->after_blank && (state->lines > 1 || state->after_number);
    return !state->in_option && !wrapped && token.kind == TOKEN_END;
}

static bool follows_result(const GameEnd *state, const TokenScanner *scanner, Token token,
                           bool result_on_line) {
    if (!state->has_result || (!is_play(token) && token.kind != TOKEN_NUMBER))
        return false;
    return !result_on_line || (token.kind == TOKEN_NUMBER && move_text_number(scanner, token) == 1);
}

static const char *scan_line(GameEnd *state, TokenScanner *scanner) {
    bool result_on_line = false;
    for (Token token; (token = move_text_next(scanner)).kind != TOKEN_END;) {
        if (token.kind == TOKEN_TAG ? tag_begins_game(state, scanner->text, token)
                                    : follows_result(state, scanner, token, result_on_line))
            return scanner->text + token.whole.offset;
        state->closer = token.closer;
        state->in_pgn = scanner->in_pgn;
        state->after_number = token.kind == TOKEN_NUMBER;
        state->has_moves |= is_play(token);
        state->depth += (token.kind == TOKEN_OPEN) - (token.kind == TOKEN_CLOSE);
        if (state->depth > 0)
            continue;
        state->number = state->after_number ? move_text_number(scanner, token) : state->number;
        state->has_ended |= token.kind == TOKEN_ENDING || token.kind == TOKEN_RESULT;
        result_on_line |= token.kind == TOKEN_RESULT;
        state->has_result |= result_on_line;
    }
    return NULL;
}

const char *move_text_find_end(GameEnd *state, const char *line) {
    TokenScanner scanner = {state->game, line, .in_pgn = state->in_pgn};
    const char *start = words_skip_spaces(line);
    if (!*start) {
        state->after_blank = true;
        return NULL;
    }
    if (state->closer) {
        /* A comment that was never closed must not swallow the games after it. */
        if (state->in_pgn && state->after_blank && words_begin_with(start, "[Event "))
            return line;
        const char *close = strchr(line, state->closer);
        scanner.at = close ? (size_t)(close + 1 - line) : strlen(line);
        if (close)
            state->closer = '\0';
    } else if (state->has_moves && !state->tags && line_begins_game(state, line)) {
        return line;
    }
    const char *end = scan_line(state, &scanner);
    state->lines++;
    state->after_blank = false;
    bool may_go_on = state->has_moves ? state->number > 0 && (!state->has_ended || state->closer)
                                      : state->closer || state->number > 0;
    return end || state->tags || state->in_option || may_go_on ? end : line + strlen(line);
}
