/* `board`: a board to play on. */
#include "base/length.h"
#include "jobs/shared/kit_parts.h"
#include "tiling/tile_pages.h"

enum { COARSE_DPI = 72 };

void kit_check_artwork(const PrintJob *job, Box box) {
    const Artwork *artwork = job->artwork;
    if (!artwork || !artwork->has_pixels)
        return;
    double dpi = artwork->size.width * MM_PER_INCH / box_width(artwork_cover(artwork, box));
    if (dpi >= COARSE_DPI)
        return;
    report_warning(job->report, options_get(job->request->options, OPTION_ARTWORK).span,
                   "at this size the picture has %.0f pixels to the inch, and will look coarse",
                   dpi);
    report_hint(job->report, "One %.0f pixels wide would have 150.",
                ceil(artwork->size.width * 150 / dpi));
}

static void check_names(const Sizing *sizing) {
    const PrintJob *job = sizing->job;
    double least = board_view_legible_cell(&sizing->page.view);
    if (sizing->cell >= least || job->scale.pixels)
        return;
    report_warning(job->report, options_get(job->request->options, OPTION_COORDINATES).span,
                   "the coordinates are under 6 pt; they need cells of %.1f mm",
                   ceil(10 * least) / 10);
    report_hint(job->report, "Give a larger --cell, or leave the coordinates out.");
}

bool kit_add_board(Sizing *sizing, BoardSheets *sheets, GArray *pages) {
    const PrintJob *job = sizing->job;
    if (!sizing_plan(sizing, sheets))
        return false;
    Box trim = board_view_trim(&sizing->page.view, sizing->cell);
    if (job->paper.fit && fmax(box_width(trim), box_height(trim)) > LIMIT_PAGE_MM) {
        report_error(job->report, job->scale.span,
                     "this would be over the limit of 5,080 mm a page side");
        report_hint(job->report,
                    "Ask for a smaller size, or name a --paper to split the board over.");
        return false;
    }
    kit_check_artwork(job, trim);
    check_names(sizing);
    report_set_progress(job->report, (Progress){.doing = "drawing the board"});
    sheets->first_page = pages->len + (sheets->plan ? 1 : 0);
    if (sheets->plan) {
        tile_pages_add(pages, &sizing->page, sheets->plan, sizing->cell, &job->palette,
                       job->report);
        return true;
    }
    Page *page =
        pages_add(pages, board_page_set(&sizing->page, sizing->cell, &job->palette, &trim));
    page->trim = trim;
    page->one_sided = true;
    return true;
}

void job_board(const Request *request, Result *result, Report *report) {
    g_autoptr(PrintJob) job = print_job_open(request, false, report);
    g_autoptr(Sizing) sizing = job ? sizing_new(job) : NULL;
    g_autoptr(GArray) pages = pages_new();
    g_auto(BoardSheets) sheets = {0};
    if (sizing && kit_add_board(sizing, &sheets, pages) && kit_add_discs_if_room(sizing, pages))
        kit_deliver(job, pages, "board", sizing->cell, &sheets, result);
    if (sizing)
        sizing_warn_if_cramped(sizing);
}
