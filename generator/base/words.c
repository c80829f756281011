#include "base/words.h"

#include <math.h>
#include <string.h>

enum { LONGEST_COMPARED = 48 };

int words_find(const char *word, const char *const *choices) {
    for (int i = 0; choices[i]; i++) {
        if (g_ascii_strcasecmp(word, choices[i]) == 0)
            return i;
    }
    return -1;
}

static bool same_letter(char a, char b) { return g_ascii_tolower(a) == g_ascii_tolower(b); }

/* Edits to turn one word into the other; swapping two neighbouring letters is one edit. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    int cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            bool differ = !same_letter(a[i - 1], b[j - 1]);
            int best = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = MIN(best, cost[i - 1][j - 1] + differ);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

const char *words_nearest(const char *word, const char *const *choices) {
    int length = (int)MIN(strlen(word), LONGEST_COMPARED);
    int allowed = MIN(length - 1, (length + 2) / 3);
    const char *nearest = NULL;
    int least = G_MAXINT;
    for (; *choices; choices++) {
        int other = (int)MIN(strlen(*choices), LONGEST_COMPARED);
        int distance = edit_distance(word, length, *choices, other);
        /* A word that is part of a choice counts as the most distant acceptable match. */
        if (length >= 3 && strstr(*choices, word))
            distance = MIN(distance, allowed);
        if (distance <= allowed && distance < least) {
            least = distance;
            nearest = *choices;
        }
    }
    return nearest;
}

char *words_list(const char *const *words, const char *conjunction, guint most) {
    GString *list = g_string_new("");
    for (guint i = 0; words[i]; i++) {
        if (i == most) {
            g_string_append_printf(list, " %s others", conjunction);
            break;
        }
        if (i > 0 && words[i + 1])
            g_string_append(list, ", ");
        else if (i > 0)
            g_string_append_printf(list, " %s ", conjunction);
        g_string_append(list, words[i]);
    }
    return g_string_free(list, FALSE);
}

char *words_make_valid(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *out = g_string_sized_new(strlen(valid));
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool reserved =
            (character & 0xFFFE) == 0xFFFE || (character >= 0xFDD0 && character <= 0xFDEF);
        g_string_append_unichar(out, reserved ? 0xFFFD : character);
    }
    return g_string_free(out, FALSE);
}

char *words_capitalise(const char *word) {
    GString *out = g_string_new("");
    if (*word) {
        g_string_append_unichar(out, g_unichar_totitle(g_utf8_get_char(word)));
        g_string_append(out, g_utf8_next_char(word));
    }
    return g_string_free(out, FALSE);
}

char *words_count(gint64 count) {
    GString *out = g_string_new("");
    g_string_printf(out, "%" G_GINT64_FORMAT, count);
    for (gssize at = (gssize)out->len - 3; at > 0; at -= 3)
        g_string_insert_c(out, at, ',');
    return g_string_free(out, FALSE);
}

char *words_decimal(double value) {
    GString *text = g_string_new("");
    words_append_decimal(text, value, 2);
    return g_string_free(text, FALSE);
}

char *words_plural(const char *word, const char *plural, int count) {
    if (count == 1 || plural)
        return g_strdup(count == 1 ? word : plural);
    if (g_str_has_suffix(word, "man"))
        return g_strdup_printf("%.*sen", (int)strlen(word) - 2, word);
    return g_strconcat(word, g_regex_match_simple("(s|x|ch|sh)$", word, 0, 0) ? "es" : "s", NULL);
}

bool words_read_count(const char *text, int *count) {
    if (!*text || text[strspn(text, "0123456789")])
        return false;
    guint64 value = g_ascii_strtoull(text, NULL, 10);
    *count = (int)MIN(value, G_MAXINT);
    return true;
}

bool words_begin_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

size_t words_space_at(const char *text) {
    gunichar character = g_utf8_get_char(text);
    bool space = g_unichar_isspace(character) || character == 0x200B || character == 0xFEFF;
    return space ? (size_t)(g_utf8_next_char(text) - text) : 0;
}

const char *words_skip_spaces(const char *text) {
    for (size_t length; (length = words_space_at(text));)
        text += length;
    return text;
}

size_t words_dash_at(const char *text) {
    gunichar character = g_utf8_get_char(text);
    bool dash = g_unichar_type(character) == G_UNICODE_DASH_PUNCTUATION || character == 0x2212;
    return dash ? (size_t)(g_utf8_next_char(text) - text) : 0;
}

bool words_read_yes_no(const char *text, bool *yes) {
    int which = words_find(text, (const char *[]){"yes", "no", "true", "false", "on", "off", NULL});
    *yes = which >= 0 && which % 2 == 0;
    return which >= 0;
}

/* Does not use printf, which would make writing SVG and HTML two to three times slower. */
void words_append_decimal(GString *out, double value, int decimals) {
    char digits[32];
    char *at = digits + sizeof digits;
    guint64 units = (guint64)llround(fmin(fabs(value) * pow(10, decimals), 1e18));
    if (value < 0 && units > 0)
        g_string_append_c(out, '-');
    for (; decimals > 0 && units % 10 == 0; decimals--)
        units /= 10;
    for (int place = 0; units > 0 || place <= decimals; place++, units /= 10) {
        if (place == decimals && place > 0)
            *--at = '.';
        *--at = (char)('0' + units % 10);
    }
    g_string_append_len(out, at, digits + sizeof digits - at);
}
