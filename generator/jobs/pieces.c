/* `pieces`: counters to cut out, to suit the board that the same options give. */
#include "jobs/parts.h"
#include "typeset/counters.h"

bool parts_add_pieces(const Press *press, double cell, GPtrArray *pages) {
    const Edition *edition = press->edition;
    if (edition->game->piece_count == 0) {
        report_error(press->report, press->request->subject.span, "%s has no pieces",
                     press->template->id);
        report_hint(press->report, "'boardpress board' prints it as a plain board.");
        return false;
    }
    GPtrArray *counters =
        counters_set(edition, cell, press_heading(press, edition->name, NULL), press->paper,
                     &press->palette, press->scale.span, press->report);
    if (counters)
        g_ptr_array_extend_and_steal(pages, counters);
    return counters != NULL;
}

void job_pieces(const Request *request, Result *result, Report *report) {
    g_autoptr(Press) press = press_open(request, false, report);
    double cell = press ? parts_cell(press) : 0;
    g_autoptr(GPtrArray) pages = figures_new();
    if (cell > 0 && parts_add_pieces(press, cell, pages))
        parts_deliver(press, pages, "pieces", cell, 0, result);
}
