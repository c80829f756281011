#include "notation/question.h"

#include <string.h>

#include "base/words.h"

enum { DEFAULT_SECONDS = 10, MOST_SECONDS = 1000000, MOST_MEGABYTES = 16000 };

void question_text_free(QuestionText *text) {
    if (!text)
        return;
    position_text_free(text->position);
    moves_text_free(text->moves);
    moves_text_free(text->proof);
    g_free(text);
}

Span question_text_locate(const QuestionText *text, const Problem *problem, Span fallback) {
    if (problem->subject == ABOUT_MOVES && text->moves)
        return moves_text_locate(text->moves, problem->move);
    if (problem->subject == ABOUT_PROOF && text->proof)
        return moves_text_locate(text->proof, problem->move);
    if (problem->subject == ABOUT_CLAIM && text->claim.source)
        return text->claim;
    if (problem->subject == ABOUT_TURN && text->turn.source)
        return text->turn;
    return text->position ? position_text_locate(text->position, problem->cells) : fallback;
}

int side_read(const Game *game, Phrase name, Report *report) {
    const char *const *sides = (const char *const *)game->sides;
    int side = words_find(name.text, sides);
    if (side < 0)
        report_unknown(report, "side", name, sides);
    return side < 0 ? NO_SIDE : side;
}

/* The next word before a comma, with the text "" if there is none. */
static Phrase next_word(Phrase phrase, size_t *at) {
    const char *start = words_skip_spaces(phrase.text + *at);
    const char *end = start;
    while (*end && *end != ',' && !words_space_at(end))
        end = g_utf8_next_char(end);
    *at = end - phrase.text;
    return phrase_part(phrase, (Extent){start - phrase.text, end - start});
}

static bool read_win(const Game *game, Phrase phrase, size_t *at, Claim *claim, Report *report) {
    int side = side_read(game, next_word(phrase, at), report);
    if (side == NO_SIDE)
        return false;
    size_t after_side = *at;
    int moves = 0;
    if (g_ascii_strcasecmp(next_word(phrase, at).text, "in") != 0) {
        *at = after_side;
    } else {
        Phrase count = next_word(phrase, at);
        if (!words_read_count(count.text, &moves) || moves < 1 || moves > LIMIT_DEPTH) {
            report_error(report, count.span, "'in' takes a number of moves from 1 to %d",
                         LIMIT_DEPTH);
            return false;
        }
    }
    if (claim->win[side].claimed && claim->win[side].in_moves != moves) {
        report_error(report, phrase.span, "two different wins are claimed for %s",
                     game->sides[side]);
        return false;
    }
    claim->win[side].claimed = true;
    claim->win[side].in_moves = moves;
    return true;
}

static void read_claim(const Game *game, Phrase phrase, Claim *claim, Report *report) {
    static const char *const names[] = {"start",    "ongoing", "over", "draw",
                                        "fragment", "illegal", "win",  NULL};
    bool *const fields[] = {&claim->start, &claim->ongoing,  &claim->over,
                            &claim->draw,  &claim->fragment, &claim->illegal};
    if (strlen(phrase.text) > 1000) {
        report_error(report, phrase.span, "this is too long to be a claim");
        return;
    }
    for (size_t at = 0;; at++) {
        Phrase word = next_word(phrase, &at);
        int which = words_find(word.text, names);
        if (which < 0) {
            report_unknown(report, "claim", word, names);
            if (words_find(word.text, (const char *const *)game->sides) >= 0)
                report_hint(report, "Write 'win %s'.", word.text);
            return;
        }
        if (which < (int)G_N_ELEMENTS(fields))
            *fields[which] = true;
        else if (!read_win(game, phrase, &at, claim, report))
            return;
        Phrase extra = next_word(phrase, &at);
        if (*extra.text) {
            report_error(report, extra.span, "'%s' is not part of this claim", extra.text);
            report_hint(report, "Put a comma between claims.");
        }
        if (*extra.text || !phrase.text[at])
            return;
    }
}

static double read_seconds(Phrase phrase, Report *report) {
    if (!phrase.text)
        return DEFAULT_SECONDS;
    char *end;
    double seconds = g_ascii_strtod(phrase.text, &end);
    if (end != phrase.text && (!*end || g_str_equal(end, "s")) && seconds > 0 &&
        seconds <= MOST_SECONDS)
        return seconds;
    report_error(report, phrase.span, "'time' takes a number of seconds above 0, such as 5 or 0.5");
    return 0;
}

Allowance question_read_allowance(const Options *options, Report *report) {
    Allowance allowance = {read_seconds(options_get(options, OPTION_TIME), report), 0};
    options_count(options, OPTION_MEMORY, 1, MOST_MEGABYTES, &allowance.megabytes, report);
    return allowance;
}

static MovesText *read_moves_option(const Game *game, Phrase phrase, Report *report) {
    if (phrase.text && !family_has_moves(game)) {
        report_error(report, phrase.span, "this game has no rules to check moves by");
        g_autofree char *why = family_explain_no_moves(game);
        report_hint(report, "%s", why);
    }
    return phrase.text && family_has_moves(game) ? moves_read(game, phrase, report) : NULL;
}

QuestionText *question_read(const Game *game, const Options *options, Report *report) {
    g_autoptr(QuestionText) text = g_new0(QuestionText, 1);
    int errors_before = report_error_count(report);
    Phrase position = options_get(options, OPTION_POSITION);
    Phrase turn = options_get(options, OPTION_TURN);
    Phrase claim = options_get(options, OPTION_CLAIM);
    text->position = position.text ? position_read(game, position, report) : NULL;
    text->moves = read_moves_option(game, options_get(options, OPTION_MOVES), report);
    text->proof = read_moves_option(game, options_get(options, OPTION_PROOF), report);
    text->turn = turn.span;
    text->claim = claim.span;
    text->question = (Question){
        .position = text->position ? text->position->position : NULL,
        .turn = turn.text ? side_read(game, turn, report) : NO_SIDE,
        .moves = text->moves ? &text->moves->moves : NULL,
        .proof = text->proof ? &text->proof->moves : NULL,
        .prove = options_flag(options, OPTION_PROVE),
        .find = options_flag(options, OPTION_FIND),
        .allowance = question_read_allowance(options, report),
    };
    if (claim.text)
        read_claim(game, claim, &text->question.claim, report);
    return report_error_count(report) == errors_before ? g_steal_pointer(&text) : NULL;
}
