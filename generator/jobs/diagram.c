/* `diagram`: checked diagrams, each cropped to its content. */
#include "input/file.h"
#include "jobs/shared/parts.h"
#include "jobs/shared/web.h"
#include "typeset/article.h"

#define USUAL_CELL 10.0
#define USUAL_WIDEST 180.0
#define CAPTION_SIZE 3.2

static void deliver_diagram(const Press *press, const Checked *checked, const char *stem,
                            Result *result) {
    const Options *options = press->request->options;
    g_autofree char *caption = checked_caption(checked, press->palette.language);
    Illustration illustration = {
        checked_diagram(checked, options_flag(options, OPTION_COORDINATES)), NULL, caption,
        press->scale.span.source ? press->scale : checked->scale, NULL};
    Scale scale = illustration.scale;
    illustration.diagram.view.artwork = press->artwork;
    illustration.diagram.view.ground = press->artwork && press->artwork->round;
    if (scale.sheets > 0) {
        report_error(press->report, scale.span,
                     "a diagram is cropped to its content, so it has no sheets");
        report_hint(press->report, "Give its size with --width or --cell.");
        return;
    }
    /* In pitches, with room for the border and for marks on the outermost cells. */
    const double padding = 0.1;
    Box extent = box_grow(diagram_extent(&illustration.diagram), padding);
    double cell = scale_pitch(&scale, box_width(extent), checked->edition->snug);
    cell = cell > 0 ? cell : fmin(USUAL_CELL, USUAL_WIDEST / box_width(extent));
    if (cell < LIMIT_SMALLEST_CELL_MM) {
        report_error(press->report, scale.span, "the cells would be under the limit of 0.1 mm");
        report_hint(press->report, "Give a larger --width, or a --cell.");
        return;
    }
    if (press->format == &format_text) {
        const Game *game = checked->edition->game;
        g_autofree char *picture = position_write_picture(game, checked->finding->position);
        press_deliver_text(press, &(Product){.stem = stem}, picture, result);
        return;
    }
    if (press->format == &format_html) {
        web_deliver_diagram(
            press, checked, illustration,
            (Product){.stem = stem, .board = checked->edition->game->board, .cell = cell}, result);
        return;
    }
    parts_check_artwork(press, box_scale(extent, cell));
    double width = box_width(extent) * cell;
    Figure *page = figure_new((Box){0, 0, width, 0});
    const char *title = options_get(options, OPTION_TITLE).text;
    Heading heading = press_heading(press, title, NULL);
    double y =
        heading.title
            ? figure_place(page, heading_set(heading, width, 7, &press->palette), (Point){0, 0}) + 1
            : 0;
    Figure *figure =
        article_set_illustration(&illustration, 0, cell, width, CAPTION_SIZE, &press->palette);
    page->box.bottom = figure_place(page, figure, (Point){0, y + padding * cell}) + padding * cell;

    g_autoptr(GArray) pages = pages_new();
    pages_add(pages, page);
    title = illustration.caption ? illustration.caption : checked->edition->name;
    press_deliver(
        press,
        (Product){pages, stem, title, checked->edition->game->board, cell, .pixels = scale.pixels},
        result);
}

static void draw_from_file(const Press *press, Result *result) {
    const Request *request = press->request;
    if (!press_writes_folder(press) || request->name.text || checked_is_given(request->options)) {
        report_error(press->report, request->subject.span,
                     "a text's diagrams are drawn as they are, a file each");
        report_hint(press->report, "Give -o DIR/, and no diagram's name or position.");
        return;
    }
    g_autoptr(CheckedText) text =
        stored_check_file(press->shelf, request->subject, request->options, press->report);
    if (!text || report_status(press->report) != STATUS_DONE)
        return;
    g_autofree char *file = file_stem(request->subject.text);
    guint count = 0;
    for (guint i = 0; i < text->diagrams->len; i++) {
        const Checked *checked = text->diagrams->pdata[i];
        if (checked->block->kind != BLOCK_DIAGRAM)
            continue;
        g_autofree char *stem =
            g_strdup_printf("%s-%02u%s%s", file, ++count, checked->name ? "-" : "",
                            checked->name ? checked->name : "");
        deliver_diagram(press, checked, stem, result);
    }
    if (count == 0)
        report_warning(press->report, request->subject.span, "this file has no diagrams");
}

/* Takes the last of them. */
static void deliver_strip(const Press *press, Checked *last, const char *stem, Result *result) {
    g_autoptr(GPtrArray) strip = g_ptr_array_new_with_free_func((GDestroyNotify)checked_free);
    checked_unfold(last, strip);
    if (strip->len > 1 && !press_writes_folder(press)) {
        report_error(press->report, options_get(last->options, OPTION_EVERY).span,
                     "this strip is %u diagrams, a file each", strip->len);
        report_hint(press->report, "Give -o DIR/.");
    }
    for (guint i = 0; i < strip->len && report_status(press->report) == STATUS_DONE; i++) {
        g_autofree char *numbered = g_strdup_printf("%s-%02u", stem, i + 1);
        deliver_diagram(press, strip->pdata[i], numbered, result);
    }
}

static Checked *check_request(const Press *press) {
    const Request *request = press->request;
    const Options *options = request->options;
    bool own_position = options_has(options, OPTION_POSITION) ||
                        options_has(options, OPTION_POSITION_FILE) ||
                        options_has(options, OPTION_RECORD) || options_has(options, OPTION_MOVES) ||
                        options_has(options, OPTION_PROOF);
    if (request->name.text && own_position) {
        report_error(press->report, request->name.span, "a named diagram already has its position");
        report_hint(press->report, "Leave out the name, or else the position and moves.");
        return NULL;
    }
    if (!request->name.text && checked_is_given(options))
        return checked_from_command(press->shelf, press->template, options, request->command,
                                    press->report);
    Phrase name = request->name.text ? request->name : (Phrase){"start", request->command};
    return stored_check(press->shelf, press->template, name, options, options, press->report);
}

void job_diagram(const Request *request, Result *result, Report *report) {
    g_autoptr(Press) press = press_open(request, true, report);
    if (press && !press->template)
        draw_from_file(press, result);
    g_autoptr(Checked) checked = press && press->template ? check_request(press) : NULL;
    if (!checked || !checked->marks)
        return;
    g_autofree char *stem =
        press_file_stem(press, checked->edition, checked->name ? checked->name : "diagram");
    if (checked->in_strip)
        deliver_strip(press, g_steal_pointer(&checked), stem, result);
    else
        deliver_diagram(press, checked, stem, result);
}
