#include "read/paper.h"

#include <langinfo.h>
#include <locale.h>
#include <string.h>

#include "base/length.h"
#include "base/limits.h"
#include "base/words.h"
#include "read/file.h"

enum { DEFAULT_MARGIN = 10, LEAST_ROOM = 20 };

static const Paper papers[] = {
    {.name = "a4+letter", .size = {210, 279.4}}, {.name = "a4", .size = {210, 297}},
    {.name = "letter", .size = {215.9, 279.4}},  {.name = "a3", .size = {297, 420}},
    {.name = "a5", .size = {148, 210}},          {.name = "legal", .size = {215.9, 355.6}},
    {.name = "tabloid", .size = {279.4, 431.8}}, {.name = "fit", .size = {210, 279.4}, .fit = true},
};

/* glibc packs a number into the pointer that nl_langinfo_l() returns. */
static const Paper *locale_paper(void) {
    const Paper *paper = &papers[0];
#ifdef __GLIBC__
    locale_t locale = newlocale(LC_PAPER_MASK, "", (locale_t)0);
    if (!locale)
        return paper;
    const char *name = nl_langinfo_l(_NL_LOCALE_NAME(LC_PAPER), locale);
    union {
        const char *pointer;
        unsigned number;
    } height = {nl_langinfo_l(_NL_PAPER_HEIGHT, locale)};
    if (strchr(name, '_')) /* "C" names no country, and its A4 is only a filler */
        paper = height.number == 297 ? &papers[1] : height.number == 279 ? &papers[2] : paper;
    freelocale(locale);
#endif
    return paper;
}

static bool read_dimensions(Phrase phrase, Paper *paper, Report *report) {
    const char *times = strstr(phrase.text, "×");
    size_t split = times ? (size_t)(times - phrase.text) : strcspn(phrase.text, "xX");
    size_t second = split + (times ? strlen("×") : 1);
    if (!phrase.text[split]) {
        report_error(report, phrase.span, "a paper needs a width and a height, such as 300x400mm");
        return false;
    }
    Phrase height = phrase_part(phrase, (Extent){second, strlen(phrase.text) - second});
    *paper = (Paper){.name = phrase.text};
    if (!length_read(phrase_part(phrase, (Extent){0, split}), length_unit_of(height.text),
                     &paper->size.width, report) ||
        !length_read(height, 1, &paper->size.height, report))
        return false;
    if (fmax(paper->size.width, paper->size.height) <= LIMIT_PAGE_MM)
        return true;
    report_error(report, phrase.span, "this paper is over the limit of 5,080 mm a side");
    return false;
}

static bool read_sheet(Phrase phrase, Paper *paper, Report *report) {
    if (g_ascii_isdigit(phrase.text[0]))
        return read_dimensions(phrase, paper, report);
    const char *names[G_N_ELEMENTS(papers) + 1] = {NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(papers); i++)
        names[i] = papers[i].name;
    int which = words_find(phrase.text, names);
    if (which >= 0) {
        *paper = papers[which];
        return true;
    }
    report_unknown(report, "paper", phrase, names);
    if (strlen(phrase.text) <= 2 || !words_nearest(phrase.text, names)) { /* a6 is no slip for a4 */
        g_autofree char *list = g_strjoinv(", ", (char **)names);
        report_hint(report, "Write %s, or a size such as 105x148mm.", list);
    }
    return false;
}

bool paper_read(const Options *options, Paper *paper, Report *report) {
    Phrase sheet = options_get(options, OPTION_PAPER);
    Phrase margin = options_get(options, OPTION_MARGIN);
    if (!sheet.text)
        *paper = *locale_paper();
    else if (!read_sheet(sheet, paper, report))
        return false;
    paper->margin = DEFAULT_MARGIN;
    if (margin.text && !length_read(margin, 1, &paper->margin, report))
        return false;
    if (fmin(paper->size.width, paper->size.height) - 2 * paper->margin >= LEAST_ROOM)
        return true;
    report_error(report, margin.text ? margin.span : sheet.span,
                 "the margins leave no page to print on");
    report_hint(report, "Use a smaller --margin or a larger --paper.");
    return false;
}

static bool read_pixels(Phrase width, Scale *scale, Report *report) {
    g_autofree char *digits = g_strstrip(g_strndup(width.text, strlen(width.text) - strlen("px")));
    if (words_read_count(digits, &scale->pixels) && scale->pixels >= 1 &&
        scale->pixels <= LIMIT_IMAGE_SIDE)
        return true;
    report_error(report, width.span, "an image is from 1 pixel wide to the limit of 32,767");
    return false;
}

bool scale_read(const Options *options, Scale *scale, Report *report) {
    Phrase cell = options_get(options, OPTION_CELL);
    Phrase width = options_get(options, OPTION_WIDTH);
    Phrase given = cell.text ? cell : width;
    *scale = (Scale){.span = given.span};
    if (!given.text)
        return true;
    if (cell.text && width.text) {
        report_error(report, width.span, "--cell and --width both set the size");
        report_hint(report, "Keep one of them.");
        return false;
    }
    if (width.text && file_has_suffix(width.text, "px"))
        return read_pixels(width, scale, report);
    double *length = cell.text ? &scale->cell : &scale->width;
    if (!length_read(given, 1, length, report))
        return false;
    if (*length >= LIMIT_SMALLEST_CELL_MM && *length <= LIMIT_PAGE_MM)
        return true;
    report_error(report, given.span,
                 "this length must be from 0.1 mm to the limit of 5,080 mm a page side");
    return false;
}
