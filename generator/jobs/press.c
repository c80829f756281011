#include "jobs/press.h"

#include <string.h>

#include "base/length.h"
#include "base/words.h"
#include "jobs/json.h"
#include "jobs/stored.h"

enum { DEFAULT_DPI = 300, MOST_DPI = 9600 };

void press_free(Press *press) {
    fonts_free(press->palette.fonts);
    shelf_free(press->shelf);
    g_free(press);
}

static Phrase output_of(const Press *press) {
    return options_get(press->request->options, OPTION_OUTPUT);
}

bool press_writes_folder(const Press *press) {
    const char *output = output_of(press).text;
    return output && (g_str_has_suffix(output, "/") || g_file_test(output, G_FILE_TEST_IS_DIR));
}

static const Format *choose_format(const Press *press) {
    Phrase output = output_of(press);
    Phrase named = options_get(press->request->options, OPTION_FORMAT);
    const char *dot = output.text && !press_writes_folder(press) ? strrchr(output.text, '.') : NULL;
    if (!dot || strchr(dot, '/'))
        return named.text ? format_read(named, press->report) : &format_pdf;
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
    press->format = choose_format(press);
    options_count(options, OPTION_DPI, 1, MOST_DPI, &press->dpi, press->report);
    if (output.text && !*output.text)
        report_error(press->report, output.span, "the output file's name is empty");
    if (g_strcmp0(output.text, "-") == 0 && options_flag(options, OPTION_JSON))
        report_error(press->report, output.span,
                     "standard output cannot hold both the file and --json");
    if (press->scale.pixels && press->format && !press->format->image)
        report_error(press->report, press->scale.span,
                     "a width in pixels is for a PNG; give this one in mm, cm or in");
    Phrase language = options_get(options, OPTION_LANG);
    if (language.text && g_ascii_strncasecmp(language.text, "en", 2) != 0)
        report_warning(press->report, language.span,
                       "there is no translation for '%s', so this is in English", language.text);
}

Press *press_open(const Request *request, bool takes_files, Report *report) {
    int errors_before = report_error_count(report);
    g_autoptr(Press) press = g_new(Press, 1);
    *press =
        (Press){.request = request, .report = report, .shelf = shelf_new(), .dpi = DEFAULT_DPI};
    if (!takes_files || !stored_is_file(request->subject))
        press->template = shelf_template(press->shelf, request->subject, NULL, report);
    if (press->template)
        press->edition = shelf_edition(press->shelf, press->template, request->options, report);
    paper_read(request->options, &press->paper, report);
    scale_read(request->options, &press->scale, report);
    theme_read(options_get(request->options, OPTION_THEME), &press->palette.theme, report);
    read_output(press);
    if (report_error_count(report) == errors_before)
        press->palette.fonts = fonts_new(report);
    return press->palette.fonts ? g_steal_pointer(&press) : NULL;
}

Heading press_heading(const Press *press, const char *title, const char *subtitle) {
    const char *own = options_get(press->request->options, OPTION_TITLE).text;
    if (options_flag(press->request->options, OPTION_BARE))
        return (Heading){NULL, NULL};
    return own ? (Heading){own, NULL} : (Heading){title, subtitle};
}

char *press_file_stem(const Press *press, const Edition *edition, const char *what) {
    GString *stem = g_string_new(press->template->id);
    BoardSize size = edition->game->board->size;
    if (edition->variant)
        g_string_append_printf(stem, "-%s", edition->variant);
    if (edition->resized)
        g_string_append_printf(stem, "-size%d", size.width);
    if (edition->resized && size.height != size.width)
        g_string_append_printf(stem, "x%d", size.height);
    g_string_append_printf(stem, "-%s", what);
    return g_string_free(stem, FALSE);
}

static Box main_page(const Product *product) {
    return ((const Figure *)product->pages->pdata[product->main_page])->box;
}

static Size scaled(Size size, double by) { return (Size){size.width * by, size.height * by}; }

static void describe_as_json(const Product *product, const char *path, GString *out) {
    const Board *board = product->board;
    cJSON *object = cJSON_CreateObject();
    json_add_text(object, "output", path);
    cJSON_AddNumberToObject(object, "pages", product->pages->len);
    if (board) {
        cJSON_AddNumberToObject(object, "cells", board->cell_count);
        json_add_size(object, "cell_mm", scaled(board->cell_size, product->cell));
        json_add_size(object, "board_mm", scaled(box_size(board->bounds), product->cell));
    } else {
        for (const char *const *key = (const char *[]){"cells", "cell_mm", "board_mm", NULL}; *key;
             key++)
            cJSON_AddNullToObject(object, *key);
    }
    json_add_size(object, "paper_mm", box_size(main_page(product)));
    json_append_line(out, object);
}

static void describe(const Product *product, const char *path, GString *out) {
    Box page = main_page(product);
    g_string_append_printf(out, "%s: %u page%s of %.0f × %.0f mm", path, product->pages->len,
                           product->pages->len == 1 ? "" : "s", page.right, page.bottom);
    if (product->board) {
        g_autofree char *cell = words_decimal(product->cell);
        Size size = scaled(box_size(product->board->bounds), product->cell);
        g_string_append_printf(out, "; cell %s mm, board %.0f × %.0f mm", cell, size.width,
                               size.height);
    }
    g_string_append_c(out, '\n');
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

static void deliver_file(const Press *press, const Product *product, Result *result) {
    double width = main_page(product).right;
    const char *title = options_get(press->request->options, OPTION_TITLE).text;
    int pixels = press->scale.pixels ? press->scale.pixels : product->pixels;
    Printing printing = {product->pages, title ? title : product->title,
                         pixels ? pixels * MM_PER_INCH / width : press->dpi};
    Span blame = press->scale.span.source ? press->scale.span : output_of(press).span;
    GBytes *bytes = format_render(press->format, &printing, blame, press->report);
    if (!bytes)
        return;
    OutputFile *file = g_new(OutputFile, 1);
    *file = (OutputFile){choose_path(press, product->stem, result), bytes};
    g_ptr_array_add(result->files, file);
    if (options_flag(press->request->options, OPTION_JSON))
        describe_as_json(product, file->path, result->text);
    else if (!g_str_equal(file->path, "-"))
        describe(product, file->path, result->text);
}

void press_deliver(const Press *press, Product product, Result *result) {
    if (press->format->many_pages || product.pages->len == 1 || !press_writes_folder(press)) {
        deliver_file(press, &product, result);
        return;
    }
    for (guint i = 0; i < product.pages->len; i++) {
        g_autoptr(GPtrArray) page = g_ptr_array_new();
        g_ptr_array_add(page, product.pages->pdata[i]);
        g_autofree char *stem = g_strdup_printf("%s-%u", product.stem, i + 1);
        deliver_file(press,
                     &(Product){page, stem, product.title, product.board, .cell = product.cell},
                     result);
    }
}
