/* `rules`: a game's rule sheet, or a user's article, with every diagram checked. */
#include "base/words.h"
#include "geometry/shape.h"
#include "jobs/parts.h"
#include "read/file.h"
#include "typeset/article.h"

static void add_fact(GArray *facts, const char *label, char *value) {
    Fact fact = {.label = label};
    fact.value = value;
    g_array_append_val(facts, fact);
}

static void fact_clear(void *fact) { g_free(((Fact *)fact)->value); }

/* Nothing for a board with cells cut out, whose shape's measures would mislead. */
static char *describe_size(const Board *board) {
    if (board->cell_count < board->shape->count_cells(board->size))
        return g_strdup("");
    if (board->shape->form == CELLS_SQUARE)
        return g_strdup_printf(", %d × %d", board->size.width, board->size.height);
    g_autofree char *shape = shape_describe(board->shape, board->size);
    return g_strconcat("; ", shape, NULL);
}

static void add_facts(GArray *facts, const Edition *edition) {
    static const char *const places[] = {"cells", "points", "holes"};
    const Game *game = edition->game;
    if (game->side_count > 0) {
        g_autofree char *opener = words_capitalise(game->sides[game->first]);
        bool noun = !g_str_equal(game->words[game->first].name, game->sides[game->first]);
        add_fact(facts, "Players",
                 g_strdup_printf("%d; %s %s", game->side_count,
                                 noun ? game->words[game->first].name : opener,
                                 game_verb(game, game->first, "begins", "begin")));
    }
    g_autofree char *cells = words_count(game->board->cell_count);
    g_autofree char *size = describe_size(game->board);
    add_fact(facts, "Board", g_strdup_printf("%s %s%s", cells, places[game->board->style], size));
    int pieces = 0;
    for (int i = 0; i < game->piece_count; i++)
        pieces += game->pieces[i].count;
    if (pieces > 0)
        add_fact(facts, "Pieces", g_strdup_printf("%d in all", pieces));
    if (edition->origin)
        add_fact(facts, "Origin", g_strdup(edition->origin));
}

static bool opens_with_title(const Document *document) {
    const Block *first = document->blocks->len > 0 ? document->blocks->pdata[0] : NULL;
    return !document->title.text && first && first->kind == BLOCK_HEADING && first->level == 1;
}

/* From the front matter, an opening heading, the game or the file's name. Caller frees. */
static char *find_title(const Press *press, const Document *document) {
    if (document->title.text)
        return g_strdup(document->title.text);
    if (!opens_with_title(document))
        return press->edition ? g_strdup(press->edition->name)
                              : file_stem(press->request->subject.text);
    const GArray *inlines = ((const Block *)document->blocks->pdata[0])->inlines;
    GString *title = g_string_new("");
    for (guint i = 0; i < inlines->len; i++)
        g_string_append(title, g_array_index(inlines, Inline, i).text);
    return g_string_free(title, FALSE);
}

/* A whole board of another size than the sheet's must not pass for the sheet's own. */
static char *write_caption(const Checked *checked, const Edition *edition) {
    const char *caption = options_get(checked->options, OPTION_CAPTION).text;
    int cells = checked->edition->game->board->cell_count;
    if (!edition || !edition->resized || checked->marks->crop ||
        cells == edition->game->board->cell_count)
        return g_strdup(caption);
    return g_strdup_printf("%s%sShown on a board of %d cells.", caption ? caption : "",
                           caption ? " " : "", cells);
}

bool parts_add_rules(const Press *press, const CheckedText *text, GArray *pages) {
    const Edition *edition = press->edition;
    const Document *document = text->document;
    g_autoptr(GPtrArray) captions = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) illustrations = g_array_new(FALSE, FALSE, sizeof(Illustration));
    for (guint i = 0; i < text->diagrams->len; i++) {
        const Checked *checked = text->diagrams->pdata[i];
        g_ptr_array_add(captions, write_caption(checked, edition));
        Illustration illustration = {
            checked_diagram(checked, options_flag(press->request->options, OPTION_COORDINATES)),
            checked->name, captions->pdata[i], checked->scale};
        g_array_append_val(illustrations, illustration);
    }
    g_autoptr(GArray) facts = g_array_new(FALSE, FALSE, sizeof(Fact));
    g_array_set_clear_func(facts, fact_clear);
    if (edition)
        add_facts(facts, edition);
    g_autofree char *title = find_title(press, document);
    Article article = {
        .document = document,
        .illustrations = illustrations,
        .heading = press_heading(press, title,
                                 edition && !document->author.text ? edition->subtitle
                                                                   : document->author.text),
        .summary = edition ? edition->summary : NULL,
        .facts = facts,
        .title_from_text = opens_with_title(document),
        .paper = press->paper,
    };
    report_set_progress(press->report, (Progress){.doing = "setting the text"});
    GPtrArray *set = article_set(&article, &press->palette, press->report);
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
    g_autofree char *title = find_title(press, text->document);
    press_deliver(press, (Product){.pages = pages, .stem = stem, .title = title}, result);
}
