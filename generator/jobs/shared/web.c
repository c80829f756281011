#include "jobs/shared/web.h"

#include "html/html_article.h"
#include "input/file.h"
#include "jobs/shared/sizing.h"

static void figure_clear(void *figure) { g_free(((HtmlFigure *)figure)->description); }

static HtmlFigure empty_board(const Press *press, const Checked *checked) {
    bool named = options_flag(press->request->options, OPTION_COORDINATES) ||
                 options_flag(checked->options, OPTION_COORDINATES);
    BoardView view = {.edition = checked->edition,
                      .names =
                          board_choose_names(checked->edition->game->board, named, false, false)};
    return (HtmlFigure){{.diagram = {.view = view},
                         .caption = checked->caption,
                         .scale = checked->scale,
                         .block = checked->block},
                        language_say(press->palette.language, "The board is empty.", NULL)};
}

static GArray *list_figures(const Press *press, const CheckedText *text, const Article *article) {
    GArray *figures = g_array_new(FALSE, FALSE, sizeof(HtmlFigure));
    g_array_set_clear_func(figures, figure_clear);
    for (guint i = 0, next = 0; i < text->diagrams->len; i++) {
        const Checked *checked = text->diagrams->pdata[i];
        if (checked->block->kind == BLOCK_MOVES)
            continue;
        HtmlFigure figure =
            checked->block->kind == BLOCK_BOARD
                ? empty_board(press, checked)
                : (HtmlFigure){g_array_index(article->illustrations, Illustration, next++),
                               checked_describe(checked, press->palette.language)};
        g_array_append_val(figures, figure);
    }
    return figures;
}

static HtmlHead head_for(const Press *press, const char *title) {
    const Options *options = press->request->options;
    const char *own = options_get(options, OPTION_TITLE).text;
    bool sized = options_has(options, OPTION_PAPER) && !press->paper.fit;
    return (HtmlHead){.title = own ? own : title,
                      .language = press->palette.language,
                      .theme = &press->palette.theme,
                      .paper = sized ? press->paper.size : (Size){0, 0}};
}

void web_deliver_text(const Press *press, const CheckedText *text, Result *result) {
    g_autoptr(Manuscript) manuscript = manuscript_new(press, press->edition, text);
    const Article *article = &manuscript->article;
    g_autoptr(GArray) figures = list_figures(press, text, article);
    HtmlHead head = head_for(press, manuscript->title);
    head.summary = article->summary;
    head.author = text->document->author.text;
    head.language = text->document->language;
    GBytes *bytes = html_article(article, figures, head, &press->palette, press->report);
    if (!bytes)
        return;
    g_autofree char *stem = press->edition ? press_file_stem(press, press->edition, "rules")
                                           : file_stem(press->request->subject.text);
    /* JSON tells of the board that goes with the rules, as it does for a PDF. */
    bool measured = press->edition && options_flag(press->request->options, OPTION_JSON);
    g_autoptr(Sizing) sizing = measured ? sizing_new(press) : NULL;
    Product product = {.stem = stem,
                       .board = sizing ? press->edition->game->board : NULL,
                       .cell = sizing ? sizing->cell : 0};
    press_deliver_web_page(press, &product, bytes, result);
}

void web_deliver_diagram(const Press *press, const Checked *checked, Illustration illustration,
                         Product product, Result *result) {
    const Options *options = press->request->options;
    g_autofree char *description = checked_describe(checked, press->palette.language);
    GBytes *bytes = html_figure_page(
        &(HtmlFigure){illustration, description},
        press_heading(press, options_get(options, OPTION_TITLE).text, NULL),
        head_for(press, illustration.caption ? illustration.caption : checked->edition->name),
        &press->palette, press->report);
    product.board = options_flag(options, OPTION_JSON) ? product.board : NULL;
    press_deliver_web_page(press, &product, bytes, result);
}
