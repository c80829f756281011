/* The page that opens a chapter: a few words, and a card for each of its games. */
#include "typeset/book/pages.h"
#include "typeset/paragraph.h"

/* In ems of the text. */
#define LARGEST_PICTURE 30.0
#define MULTI_PAGE_PICTURE 9.0
#define ROOMY_CARD 14.0

typedef struct {
    double smallest; /* the smallest picture allowed */
    double narrowest, caption, gap;
    bool with_origin;
} CardStyle;

/* In order of preference. */
static const CardStyle card_styles[] = {{7.5, 10, 5.6, 2.2, true}, {4.6, 9, 3.2, 1.3, false}};

/* In millimetres. */
typedef struct {
    const CardStyle *style;
    guint across;
    double side, em;
} CardGrid;

static guint rows_for(guint count, guint across) { return (count + across - 1) / MAX(across, 1); }

/* The grid with the largest pictures that fits `room`; if none fits, one that takes more pages. */
static CardGrid plan_grid(guint count, Size room, double em) {
    for (const CardStyle *style = card_styles; style < card_styles + G_N_ELEMENTS(card_styles);
         style++) {
        CardGrid best = {style, 0, style->smallest * em, em};
        for (guint across = 1; across <= count && across * style->narrowest * em <= room.width;
             across++) {
            double side =
                fmin(fmin(room.width / across - style->gap * em, LARGEST_PICTURE * em),
                     room.height / rows_for(count, across) - (style->caption + style->gap) * em);
            if (side > best.side)
                best = (CardGrid){style, across, side, em};
        }
        if (best.across > 0)
            return best;
    }
    guint most = (guint)(room.width / ((MULTI_PAGE_PICTURE + card_styles->gap) * em));
    return (CardGrid){card_styles, CLAMP(most, 1, count), MULTI_PAGE_PICTURE * em, em};
}

static Figure *set_card(const Preview *preview, double width, const CardGrid *grid,
                        const BookDesign *design) {
    const Palette *palette = design->palette;
    const Edition *edition = preview->start.view.edition;
    double side = grid->side;
    double em = grid->em;
    Figure *card = figure_new((Box){0, 0, width, 0});
    book_add_preview(card, preview, (Box){(width - side) / 2, 0, (width + side) / 2, side},
                     palette);
    Lettering name = {1.05 * em, TEXT_SMALL_CAPS, palette->theme.accent};
    double y =
        figure_place(card, paragraph_set_plain(edition->name, name, width, ALIGN_CENTRE, palette),
                     (Point){0, side + 0.6 * em});
    Lettering small = {0.85 * em, TEXT_ITALIC | TEXT_OLD_FIGURES, palette->theme.ink};
    if (edition->origin && grid->style->with_origin)
        y = figure_place(card,
                         paragraph_set_plain(edition->origin, small, width, ALIGN_CENTRE, palette),
                         (Point){0, y});
    book_refer(design, card, preview->place, (Point){width / 2, y + 0.9 * em}, ALIGN_CENTRE,
               (Lettering){small.size, TEXT_OLD_FIGURES, palette->theme.faint}, true);
    card->box.bottom = y + 1.2 * em;
    book_link(card, card->box, preview->place);
    return card;
}

GPtrArray *book_set_chapter(BookPart part, const Article *opening, const Preview *previews,
                            guint count, const BookDesign *design) {
    BookFlow flow = book_flow_begin(design, part, 0);
    double em = flow.text_size;
    Size room = {flow.frame.column_width, flow.frame.first_bottom - flow.frame.first_top};
    room.height -= opening ? book_flow_add_text(&flow, opening, design) : 0;
    CardGrid grid = plan_grid(count, room, em);
    guint rows = rows_for(count, grid.across);
    double pitch = fmin(room.width / grid.across, fmax(1.3 * grid.side, ROOMY_CARD * em));
    double spare = room.height;
    for (guint row = 0, next = 0; row < rows; row++) {
        guint cards = (count - next) / (rows - row);
        Figure *figure = figure_new((Box){0, 0, room.width, 0});
        for (guint i = 0; i < cards; i++) {
            Point corner = {(room.width - cards * pitch + em) / 2 + i * pitch, 0};
            Figure *card = set_card(&previews[next++], pitch - em, &grid, design);
            figure->box.bottom = fmax(figure->box.bottom, figure_place(figure, card, corner));
        }
        ColumnItem item = {figure, .space_above = grid.style->gap * em};
        spare -= item.space_above + figure->box.bottom;
        g_array_append_val(flow.items, item);
    }
    for (guint i = flow.items->len - rows; i < flow.items->len; i++)
        g_array_index(flow.items, ColumnItem, i).space_above += fmax(0, spare) / (rows + 2);
    return book_flow_finish(&flow, design);
}
