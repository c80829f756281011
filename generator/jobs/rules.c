/* `rules`: a game's rule sheet, or a user's article, with every diagram checked. */
#include "input/file.h"
#include "jobs/shared/manuscript.h"
#include "jobs/shared/parts.h"
#include "jobs/shared/web.h"

static int count_boards(const Figure *page) {
    g_autoptr(GArray) signposts = figure_find_signposts(page);
    int count = 0;
    for (guint i = 0; i < signposts->len; i++) {
        const Signpost *signpost = &g_array_index(signposts, Signpost, i);
        count +=
            !signpost->is_link && g_str_has_prefix(signpost->name, "board:") && !signpost->title;
    }
    return count;
}

/* The page, or the sheets, for the first `board` block from `*next` on. */
static bool add_next_board(const Press *press, const CheckedText *text, guint *next,
                           GArray *pages) {
    const Checked *checked = NULL;
    while (*next < text->diagrams->len && !(checked && checked->block->kind == BLOCK_BOARD))
        checked = text->diagrams->pdata[(*next)++];
    if (!checked || checked->block->kind != BLOCK_BOARD)
        return true;
    g_autoptr(Options) options = options_copy(press->request->options);
    options_remove(options, OPTION_TITLE);
    options_adopt(options, checked->options, OPTION_COORDINATES);
    Request request = *press->request;
    request.options = options;
    Press own = *press;
    own.request = &request;
    own.edition = checked->edition;
    own.scale = checked->scale.span.source ? checked->scale : press->scale;
    g_autoptr(Sizing) sizing = sizing_new(&own);
    g_auto(BoardSheets) sheets = {0};
    return sizing && parts_add_board(sizing, &sheets, pages);
}

bool parts_add_boards_in(const Press *press, const CheckedText *text, GArray *pages) {
    bool added = true;
    for (guint next = 0; added && next < text->diagrams->len;)
        added = add_next_board(press, text, &next, pages);
    return added;
}

bool parts_add_rules(const Press *press, const CheckedText *text, GArray *pages) {
    g_autoptr(Manuscript) manuscript = manuscript_new(press, press->edition, text);
    report_set_progress(press->report, (Progress){.doing = "setting the text"});
    g_autoptr(GPtrArray) set = article_set(&manuscript->article, &press->palette, press->report);
    if (!set)
        return false;
    guint next = 0;
    bool added = true;
    for (guint i = 0; i < set->len; i++) {
        Figure *page = g_steal_pointer(&set->pdata[i]);
        pages_add(pages, page);
        for (int boards = count_boards(page); boards > 0; boards--)
            added = added && add_next_board(press, text, &next, pages);
    }
    return added;
}

void job_rules(const Request *request, Result *result, Report *report) {
    g_autoptr(Press) press = press_open(request, true, report);
    if (!press)
        return;
    g_autoptr(CheckedText) text =
        press->template
            ? stored_check_rules(press->shelf, press->template, request->options, report)
            : stored_check_file(press->shelf, request->subject, request->options, report);
    if (!text && press->template && report_status(report) == STATUS_DONE) {
        report_error(report, request->subject.span, "%s has no rules text", press->template->id);
        report_hint(report, "A template's text is the Markdown file of the same name beside it.");
    }
    if (text && report_status(report) == STATUS_DONE && press->format == &format_html) {
        web_deliver_text(press, text, result);
        return;
    }
    g_autoptr(GArray) pages = pages_new();
    if (!text || report_status(report) != STATUS_DONE || !parts_add_rules(press, text, pages))
        return;
    if (press->template) {
        g_autoptr(Sizing) sizing = sizing_new(press);
        if (sizing)
            parts_deliver(press, pages, "rules", sizing->cell, NULL, result);
        return;
    }
    g_autofree char *stem = file_stem(request->subject.text);
    g_autoptr(Manuscript) manuscript = manuscript_new(press, NULL, text);
    press_deliver(press, (Product){.pages = pages, .stem = stem, .title = manuscript->title},
                  result);
}
