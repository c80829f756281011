/* `diagram`: checked diagrams, each cropped to its content. */
#include "check/named_diagram.h"
#include "input/file.h"
#include "jobs/shared/kit_parts.h"
#include "jobs/shared/web.h"
#include "typeset/article.h"

#define USUAL_CELL 10.0
#define USUAL_WIDEST 180.0
#define CAPTION_SIZE 3.2
#define HEADING_SIZE 3.8

static void deliver_diagram(const PrintJob *job, const Checked *checked, const char *stem,
                            Result *result) {
    const Options *options = job->request->options;
    g_autofree char *caption = checked_caption(checked, job->palette.language);
    Illustration illustration = {
        checked_diagram(checked, options_flag(options, OPTION_COORDINATES)), NULL, caption,
        job->scale.span.source ? job->scale : checked->description.scale, .block = NULL};
    g_autofree char *players = checked_heading(checked, job->palette.language);
    illustration.heading = players;
    Scale scale = illustration.scale;
    if (job->artwork || options_flag(job->request->options, OPTION_BARE))
        illustration.diagram.view.decor = DECOR_NONE;
    illustration.diagram.view.artwork = job->artwork;
    illustration.diagram.view.ground = job->artwork && job->artwork->round;
    if (scale.sheets > 0 || scale.automatic) {
        report_error(job->report, scale.span,
                     "a diagram is cropped to its content, so it has no sheets");
        report_hint(job->report, "Give its size with --width or --cell.");
        return;
    }
    /* In pitches, with room for the border and for marks on the outermost cells. */
    const double padding = 0.1;
    Box extent = box_grow(diagram_extent(&illustration.diagram), padding);
    double cell = scale_pitch(&scale, box_width(extent), checked->edition->snug);
    illustration.least_cell = diagram_legible_cell(&illustration.diagram, &job->palette);
    cell = cell > 0
               ? cell
               : fmax(illustration.least_cell, fmin(USUAL_CELL, USUAL_WIDEST / box_width(extent)));
    if (cell < LIMIT_SMALLEST_CELL_MM) {
        report_error(job->report, scale.span, "the cells would be under the limit of 0.1 mm");
        report_hint(job->report, "Give a larger --width, or a --cell.");
        return;
    }
    if (job->format == &format_text) {
        const Game *game = checked->edition->game;
        g_autofree char *picture = position_write_picture(game, checked->finding->position);
        print_job_deliver_text(job, &(Product){.stem = stem}, picture, result);
        return;
    }
    if (!scale.pixels)
        article_warn_of_small_numbers(&illustration, cell, scale.span, job->report);
    if (job->format == &format_html) {
        web_deliver_diagram(
            job, checked, illustration,
            (Product){.stem = stem, .board = checked->edition->game->board, .cell = cell}, result);
        return;
    }
    kit_check_artwork(job, box_scale(extent, cell));
    double width = box_width(extent) * cell;
    Figure *page = figure_new((Box){0, 0, width, 0});
    const char *title = options_get(options, OPTION_TITLE).text;
    Heading heading = print_job_heading(job, title, NULL);
    double y =
        heading.title
            ? figure_place(page, heading_set(heading, width, 7, &job->palette), (Point){0, 0}) + 1
            : 0;
    if (players)
        y = figure_place(page, article_set_heading(players, width, HEADING_SIZE, &job->palette),
                         (Point){0, y});
    Figure *figure =
        article_set_illustration(&illustration, 0, cell, width, CAPTION_SIZE, &job->palette);
    page->box.bottom = figure_place(page, figure, (Point){0, y + padding * cell}) + padding * cell;

    g_autoptr(GArray) pages = pages_new();
    pages_add(pages, page);
    title = illustration.caption ? illustration.caption : checked->edition->name;
    print_job_deliver(
        job,
        (Product){pages, stem, title, checked->edition->game->board, cell, .pixels = scale.pixels},
        result);
}

static void draw_from_file(const PrintJob *job, Result *result) {
    const Request *request = job->request;
    if (!print_job_writes_folder(job) || request->name.text || checked_is_given(request->options)) {
        report_error(job->report, request->subject.span,
                     "each diagram of a text is drawn to a file of its own");
        report_hint(job->report, "Give -o DIR/, and no diagram's name or position.");
        return;
    }
    g_autoptr(CheckedText) text =
        checked_text_of_file(job->cache, request->subject, request->options, job->report);
    if (!text || report_status(job->report) != STATUS_DONE)
        return;
    g_autofree char *file = file_stem(request->subject.text);
    guint count = 0;
    for (guint i = 0; i < text->diagrams->len; i++) {
        const Checked *checked = text->diagrams->pdata[i];
        if (checked->block->kind != BLOCK_DIAGRAM)
            continue;
        g_autofree char *stem =
            g_strdup_printf("%s-%02u%s%s", file, ++count, checked->description.name ? "-" : "",
                            checked->description.name ? checked->description.name : "");
        deliver_diagram(job, checked, stem, result);
    }
    if (count == 0)
        report_warning(job->report, request->subject.span, "this file has no diagrams");
}

/* Takes ownership of `last`. */
static void deliver_strip(const PrintJob *job, Checked *last, const char *stem, Result *result) {
    g_autoptr(GPtrArray) strip = g_ptr_array_new_with_free_func((GDestroyNotify)checked_free);
    checked_append_strip(last, strip);
    if (strip->len > 1 && !print_job_writes_folder(job)) {
        report_error(job->report, last->description.every.span,
                     "this strip has %u diagrams, and each needs a file", strip->len);
        report_hint(job->report, "Give -o DIR/.");
    }
    for (guint i = 0; i < strip->len && report_status(job->report) == STATUS_DONE; i++) {
        g_autofree char *numbered = g_strdup_printf("%s-%02u", stem, i + 1);
        deliver_diagram(job, strip->pdata[i], numbered, result);
    }
}

static Checked *check_request(const PrintJob *job) {
    const Request *request = job->request;
    const Options *options = request->options;
    bool own_position = options_has(options, OPTION_POSITION) ||
                        options_has(options, OPTION_POSITION_FILE) ||
                        options_has(options, OPTION_RECORD) || options_has(options, OPTION_MOVES) ||
                        options_has(options, OPTION_PROOF);
    if (request->name.text && own_position) {
        report_error(job->report, request->name.span, "a named diagram already has its position");
        report_hint(job->report, "Leave out the name, or else the position and moves.");
        return NULL;
    }
    if (!request->name.text && checked_is_given(options))
        return checked_from_command(job->cache, job->template, options, request->command,
                                    FOR_DIAGRAM, job->report);
    Phrase name = request->name.text ? request->name : (Phrase){"start", request->command};
    return named_diagram_check(job->cache, job->template, name, game_choice_read(options), options,
                               options, job->report);
}

void job_diagram(const Request *request, Result *result, Report *report) {
    g_autoptr(PrintJob) job = print_job_open(request, true, report);
    if (job && !job->template)
        draw_from_file(job, result);
    g_autoptr(Checked) checked = job && job->template ? check_request(job) : NULL;
    if (!checked || !checked->marks)
        return;
    g_autofree char *stem = print_job_file_stem(
        job, checked->edition, checked->description.name ? checked->description.name : "diagram");
    if (checked->description.marks.in_strip || (checked->earlier && checked->earlier->len > 0))
        deliver_strip(job, g_steal_pointer(&checked), stem, result);
    else
        deliver_diagram(job, checked, stem, result);
}
