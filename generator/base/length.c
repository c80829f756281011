#include "base/length.h"

#include <math.h>
#include <string.h>

#include "base/words.h"

#define DIGITS "0123456789"

static const struct {
    const char *name;
    double mm;
} units[] = {
    {"mm", 1},
    {"cm", 10},
    {"in", MM_PER_INCH},
    {"pt", MM_PER_POINT},
    {"\"", MM_PER_INCH},
    {"”", MM_PER_INCH},
    {"″", MM_PER_INCH},
    {"inch", MM_PER_INCH},
    {"inches", MM_PER_INCH},
};

static double unit_named(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++) {
        if (g_ascii_strcasecmp(name, units[i].name) == 0)
            return units[i].mm;
    }
    return 0;
}

double length_unit_of(const char *text) {
    for (; *text; text++) {
        if (unit_named(text) > 0)
            return unit_named(text);
    }
    return 1;
}

static double take_digits(const char **at) {
    double value = 0;
    for (; g_ascii_isdigit(**at); (*at)++)
        value = value * 10 + (**at - '0');
    return value;
}

/* "1/4" or "¼". */
static bool take_fraction(const char **at, double *value) {
    static const char *const quarters[] = {"¼", "½", "¾"};
    for (int i = 0; i < 3; i++) {
        if (g_str_has_prefix(*at, quarters[i])) {
            *at += strlen(quarters[i]);
            *value = (i + 1) / 4.0;
            return true;
        }
    }
    const char *next = *at;
    double numerator = take_digits(&next);
    if (next == *at || *next++ != '/')
        return false;
    double denominator = take_digits(&next);
    if (denominator == 0)
        return false;
    *at = next;
    *value = numerator / denominator;
    return true;
}

static bool take_number(const char **at, double *value) {
    if (take_fraction(at, value))
        return true;
    const char *start = *at;
    *value = take_digits(at);
    if ((**at == '.' || **at == ',') && g_ascii_isdigit((*at)[1])) {
        g_autofree char *number = g_strndup(start, *at - start + 1 + strspn(*at + 1, DIGITS));
        *value = g_ascii_strtod(g_strdelimit(number, ",", '.'), NULL);
        *at = start + strlen(number);
        return true;
    }
    if (*at == start)
        return false;
    const char *next = **at == '-' ? *at + 1 : words_skip_spaces(*at);
    double fraction;
    if (take_fraction(&next, &fraction)) {
        *value += fraction;
        *at = next;
    }
    return true;
}

/* "1,000" is a thousand to some readers and one to others; "0,125" can only be a decimal. */
static bool comma_is_ambiguous(const char *text) {
    size_t whole = strspn(text, DIGITS);
    return whole >= 1 && whole <= 3 && text[0] != '0' && text[whole] == ',' &&
           strspn(text + whole + 1, DIGITS) == 3;
}

bool length_read(Phrase phrase, double bare_unit, double *mm, Report *report) {
    const char *at = words_skip_spaces(phrase.text);
    double value;
    if (words_dash_at(at)) {
        report_error(report, phrase.span, "a length cannot be negative");
        report_hint(report, "Leave out the minus sign.");
        return false;
    }
    if (comma_is_ambiguous(at)) {
        report_error(report, phrase.span,
                     "'%s' is ambiguous: the comma may mark thousands or decimals", phrase.text);
        report_hint(report, "Leave the comma out for thousands, or write a point for decimals.");
        return false;
    }
    if (!take_number(&at, &value) || !isfinite(value * MM_PER_INCH)) {
        report_error(report, phrase.span, "'%s' is not a length", phrase.text);
        report_hint(report, "Write a number and a unit, such as 25mm, 2.5cm, 1in or 72pt.");
        return false;
    }
    at = words_skip_spaces(at);
    g_autofree char *name = g_strchomp(g_strdup(at));
    double unit = *name ? unit_named(name) : bare_unit;
    if (unit == 0) {
        Phrase word = phrase_part(phrase, (Extent){at - phrase.text, strlen(name)});
        report_unknown(report, "unit", word, (const char *[]){"mm", "cm", "in", "pt", NULL});
        return false;
    }
    *mm = value * unit;
    return true;
}

bool length_read_pair(Phrase phrase, const char *what, const char *example, Size *mm,
                      Report *report) {
    const char *times = strstr(phrase.text, "×");
    size_t split = times ? (size_t)(times - phrase.text) : strcspn(phrase.text, "xX");
    size_t second = split + (times ? strlen("×") : 1);
    if (!phrase.text[split]) {
        report_error(report, phrase.span, "%s needs a width and a height, such as %s", what,
                     example);
        return false;
    }
    Phrase height = phrase_part(phrase, (Extent){second, strlen(phrase.text) - second});
    return length_read(phrase_part(phrase, (Extent){0, split}), length_unit_of(height.text),
                       &mm->width, report) &&
           length_read(height, 1, &mm->height, report);
}
