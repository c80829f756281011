/* The back of a book: counters, several games to a sheet, and then score tracks. In millimetres. */
#include "draw/ruler.h"
#include "jobs/book.h"
#include "typeset/counters.h"
#include "typeset/paragraph.h"

enum { BAND_GAP = 7, WIDEST_GAP = 22, RULER_ARM = 40 };

typedef struct {
    Book *book;
    const char *title; /* until the first sheet has it */
    Box area;
    Figure *page;     /* being filled, or NULL */
    GPtrArray *bands; /* Figure, for that page */
    double top, used; /* where they begin, and their height with the least gaps */
} Tray;

bool book_has_pieces(const BookGame *game) { return game->press.edition->game->piece_count > 0; }

bool book_has_track(const BookGame *game) { return game->press.edition->match.target > 0; }

/* Takes the sheets. The first of all opens the part. */
static void add_sheets(Tray *tray, GArray *sheets, const char *place, const char *title) {
    if (tray->title)
        book_mark_sheets(sheets, "book:pieces", g_steal_pointer(&tray->title), 1);
    if (place)
        book_mark_sheets(sheets, place, title, 2);
    book_add_sheets(tray->book, sheets);
}

/* The rulers go in where there is room, and the games share what is left. */
static void finish_page(Tray *tray) {
    if (!tray->page)
        return;
    const Palette *palette = &tray->book->press->palette;
    Box area = tray->area;
    double spare = area.bottom - tray->top - tray->used;
    g_autoptr(Figure) rulers = draw_rulers(2 * RULER_ARM, RULER_ARM, palette);
    double height = box_height(rulers->box);
    if (height <= spare && box_width(rulers->box) <= box_width(area)) {
        figure_place(tray->page, g_steal_pointer(&rulers),
                     (Point){area.left, area.bottom - height});
        spare -= height;
    }
    double gap = fmin(WIDEST_GAP, BAND_GAP + spare / tray->bands->len);
    double y = tray->top;
    for (guint i = 0; i < tray->bands->len; i++) {
        if (i > 0)
            figure_place_centred(tray->page, heading_ornament(box_width(area) / 2, palette),
                                 (Box){area.left, y - gap, area.right, y});
        y = figure_place(tray->page, tray->bands->pdata[i], (Point){area.left, y}) + gap;
    }
    g_ptr_array_set_size(tray->bands, 0);
    GArray *sheets = pages_new();
    pages_add(sheets, g_steal_pointer(&tray->page))->one_sided = true;
    add_sheets(tray, sheets, NULL, NULL);
}

static Figure *set_head(const Tray *tray) {
    const Press *press = tray->book->press;
    const Language *language = press->palette.language;
    g_autofree char *advice =
        language_say(language,
                     "Print these sheets at actual size, and paste them on card. Cut along the "
                     "straight lines, then trim each counter round its edge.",
                     NULL);
    return heading_set_with_advice((Heading){tray->title, NULL}, advice, box_width(tray->area),
                                   &press->palette);
}

/* A game's name and counters, or NULL if they would be taller than `height`. */
static Figure *set_band(const Tray *tray, const BookGame *game, double height) {
    const Press *press = &game->press;
    CounterOrder order = parts_order_counters(press, game->cell);
    double width = box_width(tray->area);
    g_autofree char *across =
        language_decimal(press->palette.language, round(10 * order.form.diameter) / 10);
    g_autofree char *note = language_say(press->palette.language, "{diameter}\u00A0mm across",
                                         "diameter", across, NULL);
    g_autoptr(StyledText) name = styled_new(press->edition->name, TEXT_SMALL_CAPS);
    styled_append(name, "\u2002", TEXT_ROMAN);
    styled_append(name, note, TEXT_ITALIC | TEXT_OLD_FIGURES);
    Measure measure = {width, 4.6, 6, press->palette.theme.accent, .align = ALIGN_CENTRE};
    g_autoptr(Figure) band = paragraph_set(name, &measure, &press->palette);
    Figure *counters = counters_set_band(&order, (Size){width, height - band->box.bottom},
                                         &press->palette, press->report);
    if (!counters)
        return NULL;
    book_link(band, band->box, game->place);
    band->box.bottom = figure_place(band, counters, (Point){0, band->box.bottom - 2});
    figure_add_place(band, book_place(tray->book, game, "pieces"), press->edition->name, 2);
    return g_steal_pointer(&band);
}

/* Flat counters share a sheet. Other kinds keep their own, which says how to make them up. */
static bool share_sheet(Tray *tray, const BookGame *game) {
    const Press *press = &game->press;
    if (parts_order_counters(press, game->cell).form.style != COUNTER_FLAT ||
        parts_needs_key(press))
        return false;
    g_autoptr(Figure) head = tray->title && !tray->page ? set_head(tray) : NULL;
    double top = tray->area.top + (head ? box_height(head->box) + BAND_GAP : 0);
    Figure *band = set_band(tray, game, tray->area.bottom - top);
    if (!band)
        return false;
    if (tray->top + tray->used + BAND_GAP + box_height(band->box) > tray->area.bottom)
        finish_page(tray);
    if (!tray->page) {
        tray->page = figure_new(box_of_size(press->paper.size));
        tray->top = top;
        tray->used = -BAND_GAP;
    }
    if (head)
        figure_place(tray->page, g_steal_pointer(&head), (Point){tray->area.left, tray->area.top});
    tray->used += BAND_GAP + box_height(band->box);
    g_ptr_array_add(tray->bands, band);
    return true;
}

bool book_add_pieces(Book *book, const char *title) {
    const Paper *paper = &book->press->paper;
    g_autoptr(GPtrArray) bands = g_ptr_array_new();
    Tray tray = {book, title, box_grow(box_of_size(paper->size), -paper->margin), .bands = bands};
    bool added = true;
    for (guint i = 0; i < book->games->len && added; i++) {
        const BookGame *game = book->games->pdata[i];
        if (!book_has_pieces(game) || share_sheet(&tray, game))
            continue;
        finish_page(&tray);
        GArray *sheets = pages_new();
        added = parts_add_pieces(&game->press, game->cell, sheets);
        add_sheets(&tray, sheets, book_place(book, game, "pieces"), game->press.edition->name);
    }
    finish_page(&tray);
    for (guint i = 0; i < book->games->len && added; i++) {
        const BookGame *game = book->games->pdata[i];
        if (!book_has_track(game))
            continue;
        GArray *sheets = pages_new();
        added = parts_add_score_track(&game->press, sheets);
        add_sheets(&tray, sheets, book_place(book, game, "track"), book_track_title(book, game));
    }
    return added;
}

const char *book_track_title(const Book *book, const BookGame *game) {
    return book_keep(book, language_say(book->press->palette.language, "Score track for {game}",
                                        "game", game->press.edition->name, NULL));
}
