#include "text/hyphens.h"

#include <hyphen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "text/sieve.h"

enum { SHORTEST_WORD = 6, LONGEST_WORD = 40, LETTERS_BEFORE = 2, LETTERS_AFTER = 3 };

/* A shorter word with a capital may be a name; a longer is more likely a noun, as in German. */
enum { SHORTEST_WITH_CAPITAL = 11 };

enum { LONGEST_FIRST_LEVEL = 100000, MOST_BYTES_A_LETTER = 4 };

struct Hyphens {
    char *patterns;         /* a dictionary's text, in UTF-8; or NULL */
    Sieve *expected;        /* the words that are expected, or NULL for any */
    HyphenDict *dictionary; /* the patterns that those need; NULL until a word is divided */
};

/* German opens with a list of compound words that takes seconds to load. The patterns after it
 * serve alone. */
Hyphens *hyphens_read(const char *bytes, size_t length) {
    static const char next_level[] = "\nNEXTLEVEL";
    Hyphens *hyphens = g_new0(Hyphens, 1);
    const char *patterns = memchr(bytes, '\n', length);
    if (!patterns)
        return hyphens;
    g_autofree char *encoding = g_strstrip(g_strndup(bytes, patterns - bytes));
    const char *second = memmem(bytes, length, next_level, strlen(next_level));
    if (second && second - bytes > LONGEST_FIRST_LEVEL)
        patterns = second + strlen(next_level);
    const char *known_as = encoding + (g_str_has_prefix(encoding, "microsoft-") ? 10 : 0);
    g_autofree char *recoded =
        g_convert(patterns, bytes + length - patterns, "UTF-8", known_as, NULL, NULL, NULL);
    hyphens->patterns = recoded ? g_strconcat("UTF-8", recoded, NULL) : NULL;
    return hyphens;
}

static char *find_any_region(const char *code) {
    g_autofree char *prefix = g_strconcat("hyph_", code, "_", NULL);
    g_autoptr(GDir) folder = g_dir_open(HYPHEN_DIR, 0, NULL);
    g_autofree char *first = NULL;
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        if (g_str_has_prefix(name, prefix) && (!first || strcmp(name, first) < 0)) {
            g_free(first);
            first = g_strdup(name);
        }
    }
    return first ? g_build_filename(HYPHEN_DIR, first, NULL) : NULL;
}

static char *find_dictionary(const Language *language) {
    const char *code = language_code(language);
    const Node *named = language_get(language, "hyphenation");
    g_autofree char *capitals = g_ascii_strup(code, -1);
    g_autofree char *asked = g_strconcat(code, "_", language_region(language), NULL);
    g_autofree char *homeland = g_strconcat(code, "_", language ? capitals : "GB", NULL);
    const char *const names[] = {named ? named->value.text : asked, homeland, code};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = g_strconcat(HYPHEN_DIR "/hyph_", names[i], ".dic", NULL);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&path);
    }
    return find_any_region(code);
}

Hyphens *hyphens_new(const Language *language, Report *report) {
    g_autofree char *path = find_dictionary(language);
    g_autofree char *bytes = NULL;
    size_t length = 0;
    Hyphens *hyphens = path && g_file_get_contents(path, &bytes, &length, NULL)
                           ? hyphens_read(bytes, length)
                           : g_new0(Hyphens, 1);
    if (!hyphens->patterns) {
        report_warning(report, NOWHERE,
                       "words are not hyphenated: there is no dictionary for '%s' in %s",
                       language_code(language), HYPHEN_DIR);
        report_hint(report, "Install hyphen-%s.", language ? language_code(language) : "en-gb");
    }
    return hyphens;
}

static void unload(Hyphens *hyphens) {
    g_clear_pointer(&hyphens->dictionary, hnj_hyphen_free);
    g_clear_pointer(&hyphens->expected, g_free);
}

void hyphens_free(Hyphens *hyphens) {
    if (!hyphens)
        return;
    unload(hyphens);
    g_free(hyphens->patterns);
    g_free(hyphens);
}

void hyphens_expect(Hyphens *hyphens, const char *text) {
    g_autofree char *lower = g_utf8_strdown(text, -1);
    unload(hyphens);
    hyphens->expected = sieve_new(lower);
}

/* A line with a capital is a setting, and one with a slash respells its word. */
static bool is_needed(const char *line, size_t length, const Sieve *expected) {
    char letters[LONGEST_WORD + 1];
    size_t count = 0;
    for (size_t i = 0; i < length; i++) {
        if (g_ascii_isupper(line[i]) || line[i] == '/' || count == LONGEST_WORD)
            return true;
        if (g_ascii_isalpha(line[i]) || (guint8)line[i] > 0x7F)
            letters[count++] = line[i];
        else if (!g_ascii_isdigit(line[i]) && line[i] != '.')
            break;
    }
    letters[count] = '\0';
    return sieve_passes(expected, letters);
}

static HyphenDict *load(const char *patterns, const Sieve *expected) {
    g_autoptr(GString) needed = g_string_new("");
    for (const char *line = patterns, *end; *line; line = end) {
        end = strchrnul(line, '\n');
        end += *end == '\n';
        if (!expected || is_needed(line, end - line, expected))
            g_string_append_len(needed, line, end - line);
    }
    FILE *file = fmemopen(needed->str, needed->len, "r");
    HyphenDict *dictionary = file ? hnj_hyphen_load_file(file) : NULL;
    if (!dictionary)
        g_error("no memory for the hyphenation patterns");
    (void)fclose(file);
    return dictionary;
}

static HyphenDict *dictionary_for(Hyphens *hyphens, const char *word) {
    if (hyphens->expected && !sieve_passes(hyphens->expected, word))
        unload(hyphens);
    if (!hyphens->dictionary)
        hyphens->dictionary = load(hyphens->patterns, hyphens->expected);
    return hyphens->dictionary;
}

/* The scores count characters, not bytes. */
static void divide_word(Hyphens *hyphens, const char *start, int letters, bool *before) {
    g_autoptr(GString) word = g_string_new("");
    const char *at = start;
    for (int i = 0; i < letters; i++, at = g_utf8_next_char(at))
        g_string_append_unichar(word, g_unichar_tolower(g_utf8_get_char(at)));
    char scores[MOST_BYTES_A_LETTER * LONGEST_WORD + 5] = "";
    char **respellings = NULL;
    int *places = NULL;
    int *cuts = NULL;
    hnj_hyphen_hyphenate2(dictionary_for(hyphens, word->str), word->str, (int)word->len, scores,
                          NULL, &respellings, &places, &cuts);
    for (int i = LETTERS_BEFORE; i <= letters - LETTERS_AFTER; i++)
        before[g_utf8_offset_to_pointer(start, i) - start] =
            scores[i - 1] & 1 && !(respellings && respellings[i - 1]);
    for (size_t i = 0; respellings && i < word->len; i++)
        free(respellings[i]);
    free(respellings);
    free(places);
    free(cuts);
}

static const char *skip_any(const char *at, const char *set) {
    while (*at && g_utf8_strchr(set, -1, g_utf8_get_char(at)))
        at = g_utf8_next_char(at);
    return at;
}

static bool ends_word(const char *at) { return !*at || g_unichar_isspace(g_utf8_get_char(at)); }

/* A plain word is letters, perhaps in punctuation and after an elided word, as in (l’échiquier). */
static void divide_if_plain(Hyphens *hyphens, const char *word, bool *before) {
    const char *start = skip_any(word, "([«»“„‘");
    const char *end = start;
    int letters = 0;
    for (;; end = g_utf8_next_char(end)) {
        gunichar character = g_utf8_get_char(end);
        if (letters > 0 && letters < SHORTEST_WORD + 1 && skip_any(end, "’'") > end &&
            g_unichar_isalpha(g_utf8_get_char(g_utf8_next_char(end))) &&
            !ends_word(skip_any(g_utf8_next_char(end), "s"))) {
            start = g_utf8_next_char(end);
            letters = 0;
        } else if (g_unichar_islower(character) || (letters == 0 && g_unichar_isupper(character))) {
            letters++;
        } else {
            break;
        }
    }
    int shortest =
        g_unichar_isupper(g_utf8_get_char(start)) ? SHORTEST_WITH_CAPITAL : SHORTEST_WORD;
    bool numbered =
        g_str_has_prefix(end, "\u00A0") && g_ascii_isdigit(end[strlen("\u00A0")]); /* figure 7 */
    if (!numbered && letters >= shortest && letters <= LONGEST_WORD &&
        ends_word(skip_any(end, ".,;:!?…)]«»“”’")))
        divide_word(hyphens, start, letters, before + (start - word));
}

void hyphens_find(Hyphens *hyphens, const char *text, bool *before) {
    bool after_space = true;
    for (const char *at = text; *at && hyphens->patterns; at = g_utf8_next_char(at)) {
        if (after_space && !ends_word(at))
            divide_if_plain(hyphens, at, before + (at - text));
        after_space = ends_word(at);
    }
}
