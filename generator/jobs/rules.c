/* `rules`: a game's rule sheet, or a user's article, with every diagram checked. */
#include "jobs/manuscript.h"
#include "jobs/parts.h"
#include "read/file.h"

bool parts_add_rules(const Press *press, const CheckedText *text, GArray *pages) {
    g_autoptr(Manuscript) manuscript = manuscript_new(press, press->edition, text);
    report_set_progress(press->report, (Progress){.doing = "setting the text"});
    GPtrArray *set = article_set(&manuscript->article, &press->palette, press->report);
    if (set)
        pages_add_all(pages, set, false);
    return set != NULL;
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
