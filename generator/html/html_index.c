#include "html/html_index.h"

typedef struct {
    GString *out;
    HtmlDrawings *drawings;
    const Palette *palette;
} IndexWriter;

/* A file name must be escaped to be a URL, since it may contain a # or a colon. */
static void open_link(GString *out, const char *file) {
    g_autofree char *address = g_uri_escape_string(file, NULL, FALSE);
    html_write(out, "<a href=\"%s\"", address);
}

/* The aria-label repeats the table's row and column for screen readers. Frees `words`. */
static void write_link(GString *out, const char *file, char *words, const char *game,
                       const IndexFiles *files) {
    open_link(out, file);
    html_write(out, " hreflang=\"%s\" aria-label=\"%s: %s%s%s, %s\">%s</a>", files->lang, words,
               game, files->variant ? ", " : "", files->variant ? files->label : "",
               files->language, words);
    g_free(words);
}

static void write_file_table(const IndexWriter *writer, const IndexGame *game) {
    const Language *language = writer->palette->language;
    const IndexFiles *file_sets = (const IndexFiles *)game->file_sets->data;
    const char *name = game->start.view.edition->name;
    GString *out = writer->out;
    guint languages = 1;
    while (languages < game->file_sets->len && !file_sets[languages].variant)
        languages++;
    g_string_append(out, "<table>\n");
    for (guint i = 0; languages > 1 && i < languages; i++) {
        g_string_append(out, i == 0 ? "<tr><td></td>" : "");
        html_write(out, "<th scope=\"col\" lang=\"%s\">%s</th>", file_sets[i].lang,
                   file_sets[i].language);
        g_string_append(out, i + 1 == languages ? "</tr>\n" : "");
    }
    g_autofree char *usual = language_say(language, "standard", NULL);
    for (guint i = 0; i < game->file_sets->len; i++) {
        const IndexFiles *files = &file_sets[i];
        if (i % languages == 0)
            html_write(out, "<tr><th scope=\"row\">%s</th>", files->variant ? files->label : usual);
        g_string_append(out, "<td>");
        if (files->rules) {
            write_link(out, files->rules, language_say(language, "Rules", NULL), name, files);
            g_string_append_c(out, ' ');
        }
        write_link(out, files->kit, language_say(language, "Kit", NULL), name, files);
        g_string_append(out, (i + 1) % languages == 0 ? "</td></tr>\n" : "</td>");
    }
    g_string_append(out, "</table>\n");
}

static void write_card(const IndexWriter *writer, const IndexGame *game) {
    const Edition *edition = game->start.view.edition;
    const IndexFiles *usual = &g_array_index(game->file_sets, IndexFiles, 0);
    GString *out = writer->out;
    g_string_append(out, "<article>\n<div>\n<h3>");
    open_link(out, usual->rules ? usual->rules : usual->kit);
    html_write(out, ">%s</a></h3>\n", edition->name);
    if (edition->subtitle)
        html_write(out, "<p class=\"subtitle\">%s</p>\n", edition->subtitle);
    if (edition->summary)
        html_write(out, "<p class=\"summary\">%s</p>\n", edition->summary);
    write_file_table(writer, game);
    g_string_append(out, "</div>\n");
    Marks marks = *game->start.marks;
    marks.to_move = NO_SIDE;
    Diagram picture = game->start;
    picture.marks = &marks;
    g_autoptr(Figure) start = draw_diagram(&picture, HTML_CELL, writer->palette);
    html_drawings_add(writer->drawings, out, start, edition->name, game->description);
    g_string_append(out, "\n</article>\n");
}

static bool opens_chapter(const LibraryIndex *index, guint i) {
    const IndexGame *games = (const IndexGame *)index->games->data;
    return i == 0 || i == index->games->len || !g_str_equal(games[i].chapter, games[i - 1].chapter);
}

/* "a4+letter" gives "A4 / Letter". Caller frees. */
static char *name_paper(const char *id) {
    g_auto(GStrv) names = g_strsplit(id, "+", -1);
    for (char **name = names; *name; name++)
        **name = g_ascii_toupper(**name);
    return g_strjoinv(" / ", names);
}

static void write_title(const IndexWriter *writer, const LibraryIndex *index, const char *summary) {
    const Language *language = writer->palette->language;
    GString *out = writer->out;
    g_autofree char *paper = name_paper(index->paper);
    g_autofree char *advice = language_say(
        language,
        "A kit is a PDF of the rules, the board and the pieces, for {paper} paper. Print it at "
        "actual size.",
        "paper", paper, NULL);
    html_write(out, "<header>\n<h1>%s</h1>\n<p class=\"summary\">%s</p>\n<hr/>\n<p>%s</p>\n",
               index->title, summary, advice);
    g_autofree char *words = language_say(language, "The whole book, as a PDF", NULL);
    open_link(g_string_append(out, "<p class=\"book\">"), index->book);
    html_write(out, ">%s</a></p>\n", words);
    g_autofree char *contents = language_say(language, "Contents", NULL);
    html_write(out, "<nav aria-label=\"%s\"><ul>\n", contents);
    for (guint i = 0; i < index->games->len; i++) {
        if (opens_chapter(index, i))
            html_write(out, "<li><a href=\"#chapter.%d\">%s</a></li>\n", (int)i,
                       g_array_index(index->games, IndexGame, i).chapter);
    }
    g_string_append(out, "</ul></nav>\n</header>\n");
}

GBytes *html_index(const LibraryIndex *index, const Palette *palette, Report *report) {
    g_autoptr(GString) out = g_string_new("");
    g_autoptr(HtmlDrawings) drawings = html_drawings_new();
    IndexWriter writer = {out, drawings, palette};
    g_autofree char *summary =
        language_say(palette->language, "Boards, pieces and rules to print and play.", NULL);
    write_title(&writer, index, summary);
    g_string_append(out, "<main>\n");
    for (guint i = 0; i < index->games->len; i++) {
        const IndexGame *game = &g_array_index(index->games, IndexGame, i);
        if (opens_chapter(index, i))
            html_write(out, "<section id=\"chapter.%d\">\n<h2>%s</h2>\n", (int)i, game->chapter);
        write_card(&writer, game);
        if (opens_chapter(index, i + 1))
            g_string_append(out, "</section>\n");
    }
    g_string_append(out, "</main>\n");
    HtmlHead head = {.title = index->title,
                     .summary = summary,
                     .language = palette->language,
                     .theme = &palette->theme,
                     .style = "index"};
    return html_page(&head, out, drawings, report);
}
