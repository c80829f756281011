#include "text/hyphens.h"

#include <hyphen.h>
#include <stdlib.h>
#include <string.h>

#include "base/words.h"

enum { SHORTEST_WORD = 6, LONGEST_WORD = 40, LETTERS_BEFORE = 2, LETTERS_AFTER = 3 };

/* A shorter word with a capital may be a name; a longer is more likely a noun, as in German. */
enum { SHORTEST_WITH_CAPITAL = 11 };

enum { MOST_BYTES_A_LETTER = 4 };

struct Hyphens {
    HyphenDict *dictionary;
    GIConv to_its_encoding;
};

/* Of the files in a data folder's "hyphen" that match, the first by name. */
static char *find_in(const char *data_folder, const char *pattern) {
    g_autofree char *folder = g_build_filename(data_folder, "hyphen", NULL);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autofree char *first = NULL;
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (g_pattern_match_simple(pattern, name) && (!first || strcmp(name, first) < 0)) {
            g_free(first);
            first = g_strdup(name);
        }
    }
    return first ? g_build_filename(folder, first, NULL) : NULL;
}

static char *find_named(const char *name) {
    g_autofree char *pattern = g_strconcat("hyph_", name, ".dic", NULL);
    char *path = find_in(g_get_user_data_dir(), pattern);
    for (const char *const *folder = g_get_system_data_dirs(); !path && *folder; folder++)
        path = find_in(*folder, pattern);
    return path;
}

static char *find_dictionary(const Language *language) {
    const char *code = language_code(language);
    const Node *named = language_get(language, "hyphenation");
    g_autofree char *capitals = g_ascii_strup(g_str_equal(code, "en") ? "GB" : code, -1);
    g_autofree char *asked = g_strconcat(code, "_", language_region(language), NULL);
    g_autofree char *usual_region = g_strconcat(code, "_", capitals, NULL);
    g_autofree char *any_region = g_strconcat(code, "_*", NULL);
    const char *const names[] = {named ? named->value.text : asked, usual_region, code, any_region};
    char *path = NULL;
    for (size_t i = 0; !path && i < G_N_ELEMENTS(names); i++)
        path = find_named(names[i]);
    return path;
}

static Hyphens *load(const char *path) {
    HyphenDict *dictionary = hnj_hyphen_load(path);
    if (!dictionary)
        return NULL;
    /* iconv knows "microsoft-cp1251" as "cp1251". */
    const char *encoding = g_strstrip(dictionary->cset);
    encoding += g_str_has_prefix(encoding, "microsoft-") ? strlen("microsoft-") : 0;
    Hyphens hyphens = {dictionary, g_iconv_open(encoding, "UTF-8")};
    if (GPOINTER_TO_INT(hyphens.to_its_encoding) != -1)
        return g_memdup2(&hyphens, sizeof hyphens);
    hnj_hyphen_free(dictionary);
    return NULL;
}

const Hyphens *hyphens_for(const Language *language, Report *report) {
    static GHashTable *loaded; /* by path */
    if (!loaded)
        loaded = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *path = find_dictionary(language);
    if (!path) {
        const char *code = language_code(language);
        report_warning(report, NOWHERE, "words are not hyphenated: there is no dictionary for '%s'",
                       code);
        report_hint(report, "Install hyphen-%s, or put hyph_%s.dic in %s/hyphen.",
                    g_str_equal(code, "en") ? "en-gb" : code, code, g_get_user_data_dir());
        return NULL;
    }
    if (!g_hash_table_contains(loaded, path))
        g_hash_table_insert(loaded, g_strdup(path), load(path));
    const Hyphens *hyphens = g_hash_table_lookup(loaded, path);
    if (!hyphens)
        report_warning(report, NOWHERE,
                       "words are not hyphenated: '%s' cannot be read as a dictionary", path);
    return hyphens;
}

/* A word with a letter that the dictionary's encoding lacks stays whole, and none is divided where
 * its spelling would change. The scores count characters, not bytes. */
static void divide_word(const Hyphens *hyphens, const char *start, int letters, bool *before) {
    g_autoptr(GString) lower = g_string_new("");
    const char *at = start;
    for (int i = 0; i < letters; i++, at = g_utf8_next_char(at))
        g_string_append_unichar(lower, g_unichar_tolower(g_utf8_get_char(at)));
    gsize length;
    g_autofree char *word =
        g_convert_with_iconv(lower->str, -1, hyphens->to_its_encoding, NULL, &length, NULL);
    if (!word)
        return;
    char scores[MOST_BYTES_A_LETTER * LONGEST_WORD + 5] = "";
    char **respellings = NULL;
    int *places = NULL;
    int *cuts = NULL;
    hnj_hyphen_hyphenate2(hyphens->dictionary, word, (int)length, scores, NULL, &respellings,
                          &places, &cuts);
    for (int i = LETTERS_BEFORE; i <= letters - LETTERS_AFTER; i++)
        before[g_utf8_offset_to_pointer(start, i) - start] =
            scores[i - 1] & 1 && !(respellings && respellings[i - 1]);
    for (size_t i = 0; respellings && i < length; i++)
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
static void divide_if_plain(const Hyphens *hyphens, const char *word, bool *before) {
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
        words_begin_with(end, "\u00A0") && g_ascii_isdigit(end[strlen("\u00A0")]); /* figure 7 */
    if (!numbered && letters >= shortest && letters <= LONGEST_WORD &&
        ends_word(skip_any(end, ".,;:!?…)]«»“”’")))
        divide_word(hyphens, start, letters, before + (start - word));
}

void hyphens_find(const Hyphens *hyphens, const char *text, bool *before) {
    bool after_space = true;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        if (after_space && !ends_word(at))
            divide_if_plain(hyphens, at, before + (at - text));
        after_space = ends_word(at);
    }
}
