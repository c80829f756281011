/* Helpers for words and numbers, independent of the locale. Lists of words are NULL-terminated. The
 * caller frees a returned `char *`. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The index of `word` among the choices, in either letter case, or -1. */
int words_find(const char *word, const char *const *choices);

/* The choice that `word` is most likely a misspelling of, or NULL if none is close. */
const char *words_nearest(const char *word, const char *const *choices);

/* "a, b or c"; past `most` words, "a, b or others". */
char *words_list(const char *const *words, const char *conjunction, guint most);

/* Valid UTF-8 with U+FFFD for each bad byte and each noncharacter, such as U+FFFF, which neither
 * cairo nor XML accepts. */
char *words_make_valid(const char *text);

char *words_capitalise(const char *word);

/* The singular or plural, to suit `count`. If `plural` is NULL, English rules form it. */
char *words_plural(const char *word, const char *plural, int count);

/* 10621 gives "10,621". */
char *words_count(gint64 count);

/* At most two decimals, and no trailing zeros: "54.5". */
char *words_decimal(double value);

/* Appends a number with at most `decimals` decimals, and no trailing zeros. */
void words_append_decimal(GString *out, double value, int decimals);

/* Reads text that has only digits. A number too large for an int reads as G_MAXINT. */
bool words_read_count(const char *text, int *count);

/* Reads yes or no, true or false, on or off. */
bool words_read_yes_no(const char *text, bool *yes);

/* As g_str_has_prefix(), for use while scanning: from GLib 2.76, that measures all of `text`. */
bool words_begin_with(const char *text, const char *prefix);

/* The length in bytes of the space at `text`, non-breaking and zero-width ones included, or 0. */
size_t words_space_at(const char *text);
const char *words_skip_spaces(const char *text);

/* The length in bytes of the hyphen, dash or minus sign at `text`, or 0. */
size_t words_dash_at(const char *text);
