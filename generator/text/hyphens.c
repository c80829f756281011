#include "text/hyphens.h"

#include <hyphen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SHORTEST_WORD = 6, LONGEST_WORD = 40, LETTERS_BEFORE = 2, LETTERS_AFTER = 3 };

/* A shorter word with a capital may be a name; a longer is more likely a noun, as in German. */
enum { SHORTEST_WITH_CAPITAL = 11 };

enum { LONGEST_FIRST_LEVEL = 100000, MOST_BYTES_A_LETTER = 4 };

struct Hyphens {
    HyphenDict *dictionary; /* in UTF-8, or NULL */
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
    g_autofree char *text = recoded ? g_strconcat("UTF-8", recoded, NULL) : NULL;
    FILE *file = text ? fmemopen(text, strlen(text), "r") : NULL;
    if (file) {
        hyphens->dictionary = hnj_hyphen_load_file(file);
        (void)fclose(file);
    }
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
    if (!hyphens->dictionary) {
        report_warning(report, NOWHERE,
                       "words are not hyphenated: there is no dictionary for '%s' in %s",
                       language_code(language), HYPHEN_DIR);
        report_hint(report, "Install hyphen-%s.", language ? language_code(language) : "en-gb");
    }
    return hyphens;
}

void hyphens_free(Hyphens *hyphens) {
    if (hyphens && hyphens->dictionary)
        hnj_hyphen_free(hyphens->dictionary);
    g_free(hyphens);
}

/* The scores count characters, not bytes. */
static void divide_word(HyphenDict *dictionary, const char *start, int letters, bool *before) {
    g_autoptr(GString) word = g_string_new("");
    const char *at = start;
    for (int i = 0; i < letters; i++, at = g_utf8_next_char(at))
        g_string_append_unichar(word, g_unichar_tolower(g_utf8_get_char(at)));
    char scores[MOST_BYTES_A_LETTER * LONGEST_WORD + 5] = "";
    char **respellings = NULL;
    int *places = NULL;
    int *cuts = NULL;
    hnj_hyphen_hyphenate2(dictionary, word->str, (int)word->len, scores, NULL, &respellings,
                          &places, &cuts);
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
static void divide_if_plain(HyphenDict *dictionary, const char *word, bool *before) {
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
        divide_word(dictionary, start, letters, before + (start - word));
}

void hyphens_find(const Hyphens *hyphens, const char *text, bool *before) {
    bool after_space = true;
    for (const char *at = text; *at && hyphens->dictionary; at = g_utf8_next_char(at)) {
        if (after_space && !ends_word(at))
            divide_if_plain(hyphens->dictionary, at, before + (at - text));
        after_space = ends_word(at);
    }
}
