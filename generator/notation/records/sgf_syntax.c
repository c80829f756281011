#include "notation/records/sgf_syntax.h"

#include <string.h>

#include "base/words.h"

/* Fox's downloads have their line ends written out as \r\n. */
static const char *skip_gaps(const char *at) {
    while (*(at = words_skip_spaces(at)) == '\\' && (at[1] == 'r' || at[1] == 'n'))
        at += 2;
    return at;
}

static bool property_at(const char *at) {
    return g_ascii_isupper(*at) && at[strspn(at, G_CSET_a_2_z G_CSET_A_2_Z)] == '[';
}

/* The Nihon Ki-in's files have no ";" before their first properties. */
bool sgf_begins(const char *text) {
    const char *at = *text == '(' ? skip_gaps(text + 1) : NULL;
    return at && (!*at || *at == ';' || property_at(at));
}

const char *sgf_find_start(const char *line) {
    if (sgf_begins(words_skip_spaces(line)))
        return words_skip_spaces(line);
    for (const char *at = line; (at = strstr(at, "(;")); at++) {
        if (!*skip_gaps(at + 2) || property_at(skip_gaps(at + 2)))
            return at;
    }
    return NULL;
}

const char *sgf_find_end(GameEnd *state, const char *line) {
    for (const char *at = line; *at; at++) {
        if (state->closer && *at == '\\' && at[1])
            at++;
        else if (state->closer ? *at == ']' : *at == '[')
            state->closer = *at == '[' ? ']' : '\0';
        else if (!state->closer && *at == '(')
            state->depth++;
        else if (!state->closer && *at == ')' && --state->depth == 0)
            return at + 1;
    }
    return NULL;
}

/* Programs write these names for the larger sets that Windows uses. iconv's own Shift_JIS would
 * also turn SGF's backslash into a yen sign. */
static const char *const wider_charsets[][2] = {
    {"shift_jis", "CP932"}, {"shift-jis", "CP932"}, {"sjis", "CP932"},   {"x-sjis", "CP932"},
    {"gb2312", "GB18030"},  {"gbk", "GB18030"},     {"euc-kr", "CP949"}, {"iso-8859-1", "CP1252"}};

char *sgf_find_charset(const char *bytes, size_t length) {
    enum { LONGEST_NAME = 40 };
    const char *start = memmem(bytes, length, "CA[", strlen("CA["));
    const char *end = start ? memchr(start, ']', bytes + length - start) : NULL;
    if (!end || end - start > LONGEST_NAME || (start > bytes && g_ascii_isupper(start[-1])))
        return NULL;
    start += strlen("CA[");
    g_autofree char *name = g_strstrip(g_strndup(start, end - start));
    for (size_t i = 0; i < G_N_ELEMENTS(wider_charsets); i++) {
        if (g_ascii_strcasecmp(name, wider_charsets[i][0]) == 0)
            return g_strdup(wider_charsets[i][1]);
    }
    /* To iconv, "//IGNORE" after a name means that bad bytes are dropped. */
    return *name && g_str_is_ascii(name) && !strchr(name, '/') ? g_steal_pointer(&name) : NULL;
}

static SgfToken refuse(const SgfScanner *scanner, const char *at, const char *message) {
    Extent place = {at - scanner->text.text, *at ? g_utf8_next_char(at) - at : 0};
    report_error(scanner->report, phrase_locate(scanner->text, place), "%s", message);
    return SGF_FAULT;
}

/* In the wrong charset, half of a character can look like a backslash, or take the "]" after it
 * with it. The value then ends with the next property's opening, which would be lost. */
static bool swallows_property(const char *start, const char *end) {
    const char *at = end;
    while (at > start && at[-1] != '[' && at[-1] != ']')
        at--;
    if (at == start || *--at != '[')
        return false;
    const char *name_end = at;
    while (at > start && g_ascii_isupper(at[-1]))
        at--;
    size_t name = name_end - at;
    bool in_new_node = false;
    while (at > start && strchr("();\n\t ", at[-1]))
        in_new_node |= *--at == ';';
    bool after_escape = at - start > 2 && at[-1] == ']' && (guchar)at[-3] >= 0x80;
    return (name == 1 || name == 2) &&
           (after_escape || (in_new_node && at > start && (guchar)at[-1] >= 0x80));
}

static SgfToken read_value(SgfScanner *scanner, const char *opening) {
    const char *start = opening + 1;
    const char *end = start;
    while (*end && *end != ']')
        end += *end == '\\' && end[1] ? 2 : 1;
    if (!*end)
        return refuse(scanner, opening, "this value has no closing ']'");
    if (swallows_property(start, end)) {
        refuse(scanner, opening,
               "this value runs on into the next property, so the file is being "
               "read in the wrong character set");
        report_hint(scanner->report,
                    "Name the right one after the first ';', as in CA[Shift_JIS] or CA[GBK].");
        return SGF_FAULT;
    }
    scanner->at = end + 1 - scanner->text.text;
    while (start < end && g_ascii_isspace(*start))
        start++;
    while (start < end && g_ascii_isspace(end[-1]))
        end--;
    scanner->value = (Extent){start - scanner->text.text, end - start};
    return SGF_VALUE;
}

/* Old files spell a name out, as in AddBlack; only its capitals count. */
static const char *read_name(SgfScanner *scanner, const char *at) {
    size_t length = 0;
    for (; g_ascii_isalpha(*at); at++) {
        if (g_ascii_isupper(*at) && length < sizeof scanner->name - 1)
            scanner->name[length++] = *at;
    }
    scanner->name[length] = '\0';
    return skip_gaps(at);
}

SgfToken sgf_next(SgfScanner *scanner) {
    const char *text = scanner->text.text;
    const char *at = skip_gaps(text + scanner->at);
    if (scanner->at > 0 && scanner->depth == 0)
        return SGF_END;
    if (!*at)
        return refuse(scanner, skip_gaps(text), "this game has no closing ')'");
    if (strchr("();", *at)) {
        scanner->value = (Extent){at - text, 1};
        scanner->at = at + 1 - text;
        scanner->name[0] = '\0';
        scanner->depth += (*at == '(') - (*at == ')');
        return *at == '(' ? SGF_OPEN : *at == ')' ? SGF_CLOSE : SGF_NODE;
    }
    const char *opening = *at == '[' ? at : read_name(scanner, at);
    if (*opening == '[' && *scanner->name)
        return read_value(scanner, opening);
    refuse(scanner, at, "this is not SGF");
    report_hint(scanner->report, "A property is capitals and a value in brackets: B[dd].");
    return SGF_FAULT;
}

bool sgf_add_tag(Record *record, const SgfScanner *scanner) {
    /* TE and RD are the Nihon Ki-in's. */
    static const char *const tags[][2] = {{"PB", "black"},  {"PW", "white"}, {"EV", "event"},
                                          {"TE", "event"},  {"DT", "date"},  {"RD", "date"},
                                          {"RE", "result"}, {"GM", "game"},  {"HA", "handicap"},
                                          {"SO", "source"}, {"TY", "type"}};
    for (size_t i = 0; i < G_N_ELEMENTS(tags); i++) {
        if (g_str_equal(scanner->name, tags[i][0])) {
            record_add_escaped_tag(record, tags[i][1], scanner->value);
            return true;
        }
    }
    return false;
}
