/* `kit`: whichever of rules, board, pieces and score track a game has, in one file. */
#include "base/words.h"
#include "jobs/shared/parts.h"
#include "typeset/piece_key.h"
#include "typeset/score_track.h"

/* `what` may also be the name of a token's file, which stays as it is. */
static char *title_of(const Press *press, const char *what) {
    static const char *const parts[] = {"rules", "board", "pieces", "kit", NULL};
    static const char *const titles[] = {PHRASE("{game}: rules"), PHRASE("{game}: board"),
                                         PHRASE("{game}: pieces"), PHRASE("{game}: kit")};
    int part = words_find(what, parts);
    return part < 0 ? g_strdup_printf("%s: %s", press->edition->name, what)
                    : language_say(press->palette.language, titles[part], "game",
                                   press->edition->name, NULL);
}

void parts_deliver(const Press *press, GArray *pages, const char *what, double cell,
                   const BoardSheets *sheets, Result *result) {
    g_autofree char *stem = press_file_stem(press, press->edition, what);
    g_autofree char *title = title_of(press, what);
    press_deliver(
        press, (Product){pages, stem, title, press->edition->game->board, cell, .sheets = sheets},
        result);
}

bool parts_needs_key(const Press *press) {
    return press->scale.own && !options_has(press->request->options, OPTION_COUNTERS);
}

bool parts_add_pieces(const Press *press, double cell, GArray *pages) {
    if (press->edition->game->piece_count == 0)
        return true;
    if (!parts_needs_key(press))
        return parts_add_counters(press, cell, pages);
    PieceKey key = {press->edition, press->scale.own, cell,
                    press_heading(press, press->edition->name, NULL), press->paper};
    pages_add_all(pages, piece_key_set(&key, &press->palette, press->report), false);
    return true;
}

bool parts_add_score_track(const Press *press, GArray *pages) {
    ScoreTrack track = {press->edition, press->edition->match, press_cut_out_heading(press, NULL),
                        press->paper};
    if (!match_adjust(&track.match, press->edition->game, press->request->options, press->report))
        return false;
    if (track.match.target == 0)
        return true;
    Figure *page = score_track_set(&track, &press->palette, press->report);
    if (page)
        pages_add(pages, page)->one_sided = true;
    return page != NULL;
}

void job_kit(const Request *request, Result *result, Report *report) {
    g_autoptr(Press) press = press_open(request, false, report);
    g_autoptr(Sizing) sizing = press ? sizing_new(press) : NULL;
    if (!sizing)
        return;
    g_autoptr(CheckedText) text =
        stored_check_rules(press->shelf, press->template, request->options, report);
    if (!text && press->template->base && press->edition->game->family &&
        report_status(report) == STATUS_DONE) {
        report_warning(report, press->template->where,
                       "this kit has no rules, since %s has no text of its own",
                       press->edition->name);
        report_hint(report, "Write %s.md beside it. 'text: %s.md' borrows the other game's.",
                    press->template->id, press->template->base->id);
    }
    g_autoptr(GArray) pages = pages_new();
    g_auto(BoardSheets) sheets = {0};
    if (report_status(report) == STATUS_DONE && (!text || parts_add_rules(press, text, pages)) &&
        parts_add_board(sizing, &sheets, pages) && parts_add_discs(sizing, pages) &&
        parts_add_pieces(press, sizing->cell, pages) && parts_add_score_track(press, pages))
        parts_deliver(press, pages, "kit", sizing->cell, &sheets, result);
}
