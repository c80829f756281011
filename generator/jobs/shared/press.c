#include "jobs/shared/press.h"

#include <string.h>

#include "base/length.h"

#include "check/stored.h"
#include "check/tongue.h"
#include "geometry/shape.h"
#include "options/settings.h"

enum { DEFAULT_DPI = 300, MOST_DPI = 9600, MOST_SPARES = 1000 };

void press_free(Press *press) {
    fonts_free(press->palette.fonts);
    artwork_free(press->artwork);
    shelf_free(press->shelf);
    g_free(press);
}

/* NULL if the options name none, or on failure. */
static Artwork *read_artwork(const Options *options, Report *report) {
    enum { BEHIND, ROUND };
    Phrase path = options_get(options, OPTION_ARTWORK);
    int place = options_choice(options, OPTION_ARTWORK_PLACE,
                               (const char *[]){"behind", "round", "both", NULL}, report);
    if (!path.text && options_has(options, OPTION_ARTWORK_PLACE))
        report_error(report, options_get(options, OPTION_ARTWORK_PLACE).span,
                     "there is no --artwork to place");
    Artwork *artwork = path.text ? artwork_load(path, report) : NULL;
    if (artwork) {
        artwork->behind = place != ROUND;
        artwork->round = place != BEHIND;
    }
    return artwork;
}

static Phrase output_of(const Press *press) {
    return options_get(press->request->options, OPTION_OUTPUT);
}

bool press_writes_folder(const Press *press) {
    const char *output = output_of(press).text;
    return output && (g_str_has_suffix(output, "/") || g_file_test(output, G_FILE_TEST_IS_DIR));
}

static const Format *choose_format(const Press *press, const Format *usual) {
    Phrase output = output_of(press);
    Phrase named = options_get(press->request->options, OPTION_FORMAT);
    const char *dot = output.text && !press_writes_folder(press) ? strrchr(output.text, '.') : NULL;
    if (!dot || strchr(dot, '/'))
        return named.text ? format_read(named, press->report) : usual;
    Phrase ending = {dot + 1,
                     phrase_locate(output, (Extent){dot + 1 - output.text, strlen(dot + 1)})};
    if (!named.text)
        return format_read(ending, press->report);
    g_autoptr(Report) unheard = report_new();
    const Format *implied = format_read(ending, unheard);
    const Format *format = format_read(named, press->report);
    if (format && implied && implied != format)
        report_error(press->report, named.span, "--format says %s, but the file's name says %s",
                     format->name, implied->name);
    return format;
}

static void read_output(Press *press) {
    const Options *options = press->request->options;
    Phrase output = output_of(press);

    options_count(options, OPTION_DPI, 1, MOST_DPI, &press->dpi, press->report);
    if (output.text && !*output.text)
        report_error(press->report, output.span, "the output file's name is empty");
    if (g_strcmp0(output.text, "-") == 0 && options_flag(options, OPTION_JSON))
        report_error(press->report, output.span,
                     "standard output cannot hold both the file and --json");
    if (press->scale.pixels && press->format && !press->format->image)
        report_error(press->report, press->scale.span,
                     "a width in pixels is for a PNG; give this one in mm, cm or in");
    options_count(options, OPTION_COPIES, 1, LIMIT_PAGES, &press->copies, press->report);
    bool booklet = options_flag(options, OPTION_BOOKLET);
    if (booklet && press->paper.fit) {
        report_error(press->report, options_get(options, OPTION_BOOKLET).span,
                     "--paper fit is no sheet that could be folded");
        report_hint(press->report, "Name the paper, such as --paper a4.");
    }
    OptionId many = press->copies > 1 ? OPTION_COPIES : booklet ? OPTION_BOOKLET : OPTION_DUPLEX;
    if (press->format && press->format != &format_pdf &&
        (press->copies > 1 || booklet || options_flag(options, OPTION_DUPLEX)))
        report_error(press->report, options_get(options, many).span, "--%s is for a PDF",
                     option_specs[many].name);
}

static void read_layout(Press *press) {
    static const char *const styles[] = {"flat", "fold-over", "standing", NULL};
    const Options *options = press->request->options;
    scale_read(options, &press->scale, press->report);
    theme_read(options_get(options, OPTION_THEME), &press->palette.theme, press->report);
    /* A usual correction is for the user's printer, not for an image or a cutter. */
    g_autoptr(Options) for_paper = options_copy(options);
    if (settings_gave(options, OPTION_CORRECTION) &&
        (press->format != &format_pdf || press->palette.theme.cut))
        options_remove(for_paper, OPTION_CORRECTION);
    paper_read(for_paper, &press->paper, press->report);
    press->counters = options_choice(options, OPTION_COUNTERS, styles, press->report);
    options_count(options, OPTION_SPARES, 0, MOST_SPARES, &press->spares, press->report);
}

static Press *open_for(const Request *request, bool takes_files, const Format *usual,
                       Report *report) {
    int errors_before = report_error_count(report);
    g_autoptr(Press) press = g_new(Press, 1);
    *press = (Press){.request = request,
                     .report = report,
                     .shelf = shelf_new(),
                     .spares = 1,
                     .dpi = DEFAULT_DPI,
                     .copies = 1};
    if (request->subject.text && (!takes_files || !stored_is_file(request->subject)))
        press->template = shelf_template(press->shelf, request->subject, NULL, report);
    Phrase file =
        request->subject.text && stored_is_file(request->subject) ? request->subject : (Phrase){0};
    tongue_choose(press->shelf, request->options, file, press->template, report);
    press->palette.language = shelf_printed_language(press->shelf);
    if (press->template)
        press->edition = shelf_edition(press->shelf, press->template, request->options, report);
    press->format = choose_format(press, usual);
    read_layout(press);
    read_output(press);
    if (report_error_count(report) == errors_before)
        press->artwork = read_artwork(request->options, report);
    if (report_error_count(report) == errors_before)
        press->palette.fonts = fonts_new(report);
    if (press->palette.fonts && options_has(request->options, OPTION_FONT))
        fonts_choose(press->palette.fonts, options_get(request->options, OPTION_FONT));
    return press->palette.fonts ? g_steal_pointer(&press) : NULL;
}

Press *press_open(const Request *request, bool takes_files, Report *report) {
    return open_for(request, takes_files, &format_pdf, report);
}

Press *press_open_for_images(const Request *request, Report *report) {
    return open_for(request, false, &format_png, report);
}

Paper press_text_paper(const Press *press) {
    return options_flag(press->request->options, OPTION_BOOKLET) ? booklet_paper(press->paper)
                                                                 : press->paper;
}

/* That a file declares. With no wording in the language, only an article is in it. */
static const char *declared_language(const Press *press) {
    const Language *language = press->palette.language;
    bool article = press->request->subject.text && stored_is_file(press->request->subject);
    return language_code(article || language_has_wording(language) ? language : NULL);
}

Heading press_heading(const Press *press, const char *title, const char *subtitle) {
    const char *own = options_get(press->request->options, OPTION_TITLE).text;
    if (options_flag(press->request->options, OPTION_BARE))
        return (Heading){NULL, NULL};
    return own ? (Heading){own, NULL} : (Heading){title, subtitle};
}

Heading press_cut_out_heading(const Press *press, const char *subtitle) {
    if (press->palette.theme.cut && !options_has(press->request->options, OPTION_TITLE))
        return (Heading){NULL, NULL};
    return press_heading(press, press->edition->name, subtitle);
}

char *press_file_stem(const Press *press, const Edition *edition, const char *what) {
    GString *stem = g_string_new(press->template->id);
    BoardSize size = edition->game->board->size;
    if (edition->variant)
        g_string_append_printf(stem, "-%s", edition->variant);
    if (edition->reseated)
        g_string_append_printf(stem, "-%d-players", edition->game->side_count);
    if (edition->resized)
        g_string_append_printf(stem, "-size%d", size.width);
    if (edition->resized &&
        size.height != shape_size_of(edition->game->board->shape, size.width).height)
        g_string_append_printf(stem, "x%d", size.height);
    g_string_append_printf(stem, "-%s", what);
    return g_string_free(stem, FALSE);
}

static char *choose_path(const Press *press, const char *stem, Result *result) {
    const char *output = output_of(press).text;
    if (output && !press_writes_folder(press))
        return g_strdup(output);
    /* A stem is made of users' names, which must not lead to another folder. */
    g_autofree char *name =
        g_strdelimit(g_strconcat(stem, ".", press->format->name, NULL), "/", '-');
    if (output && !result->folder)
        result->folder = g_strdup(output);
    return output ? g_build_filename(output, name, NULL) : g_steal_pointer(&name);
}

Span press_size_blame(const Press *press) {
    const Options *options = press->request->options;
    if (press->copies > 1)
        return options_get(options, OPTION_COPIES).span;
    if (press->scale.span.source)
        return press->scale.span;
    return options_get(options, options_has(options, OPTION_DPI) ? OPTION_DPI : OPTION_OUTPUT).span;
}

static void add_file(const Press *press, Summary summary, GBytes *bytes, Result *result) {
    char *path = choose_path(press, summary.product->stem, result);
    bool json = options_flag(press->request->options, OPTION_JSON);
    summary.path = path;
    if (json || !g_str_equal(path, "-"))
        summary_write(&summary, json, result->text);
    output_files_add(result->files, path, bytes);
}

static void deliver_file(const Press *press, const Product *product, const GArray *pages,
                         Result *result) {
    const Options *options = press->request->options;
    bool by_board = product->sheets && product->folding.pages == 0;
    Size paper = page_size(pages_at(product->pages, by_board ? product->sheets->first_page : 0));
    const char *title = options_get(options, OPTION_TITLE).text;
    int pixels = press->scale.pixels ? press->scale.pixels : product->pixels;
    Printing printing = {pages,
                         title ? title : product->title,
                         pixels ? pixels * MM_PER_INCH / paper.width : press->dpi,
                         press->paper.bleed,
                         press->palette.theme.cut != NO_COLOUR,
                         press->report,
                         product->author,
                         product->subject,
                         declared_language(press)};
    const Format *format = result->format ? result->format : press->format;
    GBytes *bytes = format_render(format, &printing, press_size_blame(press));
    if (bytes)
        add_file(press, (Summary){product, NULL, "page", pages->len, paper}, bytes, result);
}

void press_deliver_web_page(const Press *press, const Product *product, GBytes *bytes,
                            Result *result) {
    add_file(press, (Summary){product, NULL, "web page", 1, press->paper.size}, bytes, result);
}

void press_deliver_text(const Press *press, const Product *product, const char *text,
                        Result *result) {
    const Options *options = press->request->options;
    if (options_has(options, OPTION_OUTPUT))
        add_file(press, (Summary){product, NULL, "picture", 1, press->paper.size},
                 g_bytes_new(text, strlen(text)), result);
    else if (options_flag(options, OPTION_JSON))
        report_error(press->report, options_get(options, OPTION_JSON).span,
                     "standard output cannot hold both the picture and --json");
    else
        g_string_append(result->text, text);
}

static void refuse_unpaged_format(const Press *press) {
    Phrase named = options_get(press->request->options, OPTION_FORMAT);
    bool web = press->format == &format_html;
    report_error(press->report, named.text ? named.span : output_of(press).span,
                 "this is made to be printed at true size, which %s cannot promise",
                 web ? "a web page" : "plain text");
    report_hint(press->report, "Write a PDF. %s",
                web ? "'rules', 'diagram' and 'library' write HTML."
                    : "Only 'diagram' writes text.");
}

static Folding fold(const Press *press, GArray *pages) {
    const Options *options = press->request->options;
    if (!options_flag(options, OPTION_BOOKLET))
        return (Folding){0};
    Folding folding = booklet_impose(pages, press->paper, &press->palette);
    if (folding.pages == 0)
        report_warning(press->report, options_get(options, OPTION_BOOKLET).span,
                       "only rules are folded, so these pages stay whole");
    return folding;
}

void press_deliver(const Press *press, Product product, Result *result) {
    if (!press->format->write) {
        refuse_unpaged_format(press);
        return;
    }
    product.folding = fold(press, product.pages);
    for (guint i = 0; i < product.pages->len; i++) {
        Page *page = &g_array_index(product.pages, Page, i);
        page->stretch = paper_stretch(&press->paper, page->laid_out);
    }
    if (press->format->many_pages || product.pages->len == 1 || !press_writes_folder(press)) {
        bool duplex =
            product.folding.pages > 0 || options_flag(press->request->options, OPTION_DUPLEX);
        g_autoptr(GArray) imposed = pages_impose(product.pages, press->copies, duplex);
        deliver_file(press, &product, imposed, result);
        return;
    }
    for (guint i = 0; i < product.pages->len && report_status(press->report) == STATUS_DONE; i++) {
        g_autoptr(GArray) page = g_array_new(FALSE, FALSE, sizeof(Page));
        g_array_append_vals(page, pages_at(product.pages, i), 1);
        g_autofree char *stem = g_strdup_printf("%s-%u", product.stem, i + 1);
        deliver_file(press,
                     &(Product){page, stem, product.title, product.board, .cell = product.cell},
                     page, result);
    }
}
