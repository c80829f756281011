/* `kit`: whichever of rules, board and pieces a game has, in one file. */
#include "jobs/parts.h"

void parts_deliver(const Press *press, GPtrArray *pages, const char *what, double cell,
                   guint main_page, Result *result) {
    g_autofree char *stem = press_file_stem(press, press->edition, what);
    g_autofree char *title = g_strdup_printf("%s: %s", press->edition->name, what);
    press_deliver(
        press,
        (Product){pages, stem, title, press->edition->game->board, cell, .main_page = main_page},
        result);
}

void job_kit(const Request *request, Result *result, Report *report) {
    g_autoptr(Press) press = press_open(request, false, report);
    double cell = press ? parts_cell(press) : 0;
    if (cell == 0)
        return;
    g_autoptr(CheckedText) text =
        stored_check_rules(press->shelf, press->template, request->options, report);
    g_autoptr(GPtrArray) pages = figures_new();
    if (report_status(report) != STATUS_DONE || (text && !parts_add_rules(press, text, pages)))
        return;
    guint board_page = pages->len;
    if (parts_add_board(press, cell, pages) &&
        (press->edition->game->piece_count == 0 || parts_add_pieces(press, cell, pages)))
        parts_deliver(press, pages, "kit", cell, board_page, result);
}
