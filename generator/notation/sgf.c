#include "notation/sgf.h"

#include <string.h>

#include "base/words.h"

typedef struct {
    Phrase phrase;
    const char *at;
    Sgf *sgf;
    Report *report;
} Parser;

bool sgf_begins(const char *text) {
    const char *at = words_skip_spaces(text);
    return *at == '(' && strchr(";", *words_skip_spaces(at + 1));
}

void sgf_free(Sgf *sgf) {
    if (!sgf)
        return;
    g_array_unref(sgf->setup);
    g_array_unref(sgf->moves);
    g_free(sgf);
}

const char *sgf_find_end(SgfProgress *progress, const char *text) {
    for (const char *at = text; *at; at++) {
        bool escaped = progress->escaped;
        progress->escaped = progress->in_value && !escaped && *at == '\\';
        if (progress->in_value)
            progress->in_value = escaped || *at != ']';
        else if (*at == '[')
            progress->in_value = true;
        else if (*at == '(')
            progress->depth++;
        else if (*at == ')' && --progress->depth == 0)
            return at + 1;
    }
    /* A backslash at the end of a line escapes the line's end. */
    progress->escaped = false;
    return NULL;
}

static Span locate(const Parser *parser, const char *at, size_t length) {
    return phrase_locate(parser->phrase, (Extent){at - parser->phrase.text, length});
}

static bool read_value(Parser *parser, Extent *value) {
    const char *start = parser->at + 1;
    const char *end = start;
    while (*end && *end != ']')
        end += *end == '\\' && end[1] ? 2 : 1;
    if (!*end) {
        report_error(parser->report, locate(parser, parser->at, 1),
                     "this value has no closing ']'");
        return false;
    }
    parser->at = words_skip_spaces(end + 1);
    while (start < end && g_ascii_isspace(*start))
        start++;
    while (start < end && g_ascii_isspace(end[-1]))
        end--;
    *value = (Extent){start - parser->phrase.text, end - start};
    return true;
}

static bool keep_value(const Parser *parser, const char *name, Extent value) {
    static const char *const names[] = {"B", "W", "AB", "AW", "AE", "GM", "SZ", "PL", "RE", NULL};
    enum { FIRST_SETUP = 2, FIRST_FACT = 5 };
    Sgf *sgf = parser->sgf;
    Extent *const facts[] = {&sgf->game, &sgf->size, &sgf->player, &sgf->result};
    int which = words_find(name, names);
    if (which >= FIRST_FACT) {
        if (sgf->moves->len == 0 || facts[which - FIRST_FACT] == &sgf->result)
            *facts[which - FIRST_FACT] = value;
    } else if (which >= FIRST_SETUP && sgf->moves->len > 0) {
        report_error(parser->report, phrase_locate(parser->phrase, value),
                     "%s changes the board after move %u, which no move can do", name,
                     sgf->moves->len);
        report_hint(parser->report, "Stones can be set up only before the first move.");
        return false;
    } else if (which >= 0) {
        bool setup = which >= FIRST_SETUP;
        SgfStone stone = {(SgfColour)(setup ? which - FIRST_SETUP : which), value};
        g_array_append_val(setup ? sgf->setup : sgf->moves, stone);
    }
    return true;
}

/* Old files spell a name out, as in AddBlack; only its capitals count. */
static bool read_property(Parser *parser) {
    const char *start = parser->at;
    g_autoptr(GString) name = g_string_new("");
    for (; g_ascii_isalpha(*parser->at); parser->at++) {
        if (g_ascii_isupper(*parser->at))
            g_string_append_c(name, *parser->at);
    }
    size_t length = MAX(parser->at, g_utf8_next_char(start)) - start;
    parser->at = words_skip_spaces(parser->at);
    if (name->len == 0 || *parser->at != '[') {
        report_error(parser->report, locate(parser, start, length), "this is not SGF");
        report_hint(parser->report, "A property is capitals and a value in brackets: B[dd].");
        return false;
    }
    for (Extent value; *parser->at == '[';) {
        if (!read_value(parser, &value) || !keep_value(parser, name->str, value))
            return false;
    }
    return true;
}

/* The main line takes the first branch at every fork, so it is all that comes before a ")". */
static bool read_main_line(Parser *parser) {
    while (*(parser->at = words_skip_spaces(parser->at)) && *parser->at != ')') {
        if (*parser->at == '(' || *parser->at == ';')
            parser->at++;
        else if (!read_property(parser))
            return false;
    }
    return true;
}

Sgf *sgf_read(Phrase phrase, Report *report) {
    g_autoptr(Sgf) sgf = g_new0(Sgf, 1);
    sgf->phrase = phrase;
    sgf->setup = g_array_new(FALSE, FALSE, sizeof(SgfStone));
    sgf->moves = g_array_new(FALSE, FALSE, sizeof(SgfStone));
    const char *start = words_skip_spaces(phrase.text);
    Parser parser = {phrase, start, sgf, report};
    if (!read_main_line(&parser))
        return NULL;
    const char *end = sgf_find_end(&(SgfProgress){0}, start);
    if (!end) {
        report_error(report, locate(&parser, start, 1), "this game has no closing ')'");
        return NULL;
    }
    end = words_skip_spaces(end);
    if (*end && !sgf_begins(end)) {
        report_error(report, locate(&parser, end, g_utf8_next_char(end) - end),
                     "the game has ended at its last ')', but more follows");
        return NULL;
    }
    sgf->next_game = (Extent){end - phrase.text, *end != '\0'};
    return g_steal_pointer(&sgf);
}

Phrase sgf_size(const Sgf *sgf) {
    if (sgf->size.length == 0)
        return (Phrase){NULL, NOWHERE};
    Phrase size = phrase_part(sgf->phrase, sgf->size);
    g_autofree char *text = g_strdelimit(g_strdup(size.text), ":", 'x');
    return phrase_new(text, strlen(text), size.span);
}
