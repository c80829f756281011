/* `board`: a board to play on. */
#include "base/words.h"
#include "jobs/parts.h"
#include "typeset/board_page.h"

static BoardPage describe_page(const Press *press) {
    const Edition *edition = press->edition;
    bool coordinates = options_flag(press->request->options, OPTION_COORDINATES);
    BoardView view = {edition, NULL,
                      board_choose_names(edition->game->board, coordinates, false, false)};
    return (BoardPage){view, press_heading(press, edition->name, edition->subtitle), press->paper};
}

/* A figure that a ruler can be held to. */
static double round_down(double cell) {
    double steps = cell < 5 ? 100 : 10;
    return floor(cell * steps + 1e-9) / steps;
}

/* 0 if the title and rulers would crowd the board into a corner of a small sheet. */
static double filling_cell(BoardPage page, const Palette *palette) {
    double cell = board_page_largest_cell(&page, palette);
    page.heading.title = NULL;
    return cell < board_page_largest_cell(&page, palette) / 2 ? 0 : round_down(cell);
}

double parts_cell(const Press *press) {
    BoardPage page = describe_page(press);
    double cell = press->scale.cell;
    if (press->scale.width > 0)
        cell = press->scale.width / box_width(press->edition->game->board->bounds);
    else if (cell == 0)
        cell = filling_cell(page, &press->palette);
    if (cell >= LIMIT_SMALLEST_CELL_MM)
        return cell;
    Span paper = options_get(press->request->options, OPTION_PAPER).span;
    report_error(press->report, press->scale.width > 0 ? press->scale.span : paper,
                 press->scale.width > 0 ? "the cells would be under the limit of 0.1 mm"
                                        : "this paper leaves too little room for the board");
    report_hint(press->report,
                press->scale.width > 0
                    ? "Give a larger --width."
                    : "Use a larger --paper, or --bare to leave out the title and rulers.");
    return 0;
}

bool parts_add_board(const Press *press, double cell, GPtrArray *pages) {
    BoardPage page = describe_page(press);
    bool sized_by_user = press->scale.cell > 0 || press->scale.width > 0;
    double largest =
        sized_by_user && !page.paper.fit ? board_page_largest_cell(&page, &press->palette) : cell;
    if (cell <= largest + 1e-9) {
        g_ptr_array_add(pages, board_page_set(&page, cell, &press->palette));
        return true;
    }
    Box board = box_scale(press->edition->game->board->bounds, cell);
    g_autofree char *most = words_decimal(round_down(largest));
    report_error(press->report, press->scale.span,
                 "the board would be %.0f × %.0f mm, too large for one sheet of %s paper",
                 box_width(board), box_height(board), page.paper.name);
    if (largest >= LIMIT_SMALLEST_CELL_MM)
        report_hint(press->report,
                    "This sheet holds --cell %smm at most. For this size, use a larger --paper, or "
                    "--paper fit.",
                    most);
    else
        report_hint(press->report, "Use a larger --paper, or --paper fit.");
    return false;
}

void job_board(const Request *request, Result *result, Report *report) {
    g_autoptr(Press) press = press_open(request, false, report);
    double cell = press ? parts_cell(press) : 0;
    g_autoptr(GPtrArray) pages = figures_new();
    if (cell > 0 && parts_add_board(press, cell, pages))
        parts_deliver(press, pages, "board", cell, 0, result);
}
