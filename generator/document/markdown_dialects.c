#include "document/markdown_dialects.h"

#include <string.h>

#include "base/words.h"
#include "document/markdown_html.h"
#include "document/markdown_tree.h"

#define CONTAINER "</?(?:div|center|details|summary|figure|figcaption|section|aside|p|br|hr|img)\\b"
#define MARKDOWN_BLOCK "^ {0,3}(?:#{1,6} |[-*] |\\d+\\. |```|\\|.*\\||!\\[)"
#define VERBATIM "<(?:pre|script|style|textarea|table|svg)\\b|<!--"
#define ATTRIBUTE "(?:[#.][\\w:-]++|[\\w-]++=(?:[\"“”‘’'][^\"“”‘’'{}]*+[\"“”‘’']|[^\\s{}]++))"

/* cmark ends an HTML block that begins with a comment at the end of that line. */
#define ENDS_WITH_ITS_LINE "<!---->"

typedef struct {
    char **lines;
    int count;
    bool changed;
    GRegex *container, *markdown_block, *verbatim;
} Lines;

static bool matches(const GRegex *regex, const char *text) {
    return g_regex_match(regex, text, 0, NULL);
}

static void replace_line(Lines *text, int index, char *line) {
    g_free(text->lines[index]);
    text->lines[index] = line;
    text->changed = true;
}

/* A single # more often means "number", so it makes a heading only as the first line of a text. */
static void space_headings(Lines *text, cmark_node *paragraph) {
    /* cmark counts the lines of a paragraph that runs into a table as the table's. */
    bool before_table = cmark_node_get_start_line(paragraph) == 0;
    cmark_node *placed = before_table ? cmark_node_next(paragraph) : paragraph;
    int first = MAX(cmark_node_get_start_line(placed) - 1, 0);
    for (int i = first; i < MIN(cmark_node_get_end_line(placed), text->count); i++) {
        const char *line = text->lines[i];
        if (before_table && strchr(line, '|'))
            break;
        int level = (int)strspn(line, "#");
        bool opens_text = i == first && !cmark_node_previous(paragraph);
        if (level >= (opens_text ? 1 : 2) && level <= 6 &&
            g_unichar_isalpha(g_utf8_get_char(line + level)))
            replace_line(text, i, g_strdup_printf("%.*s %s", level, line, line + level));
    }
}

static void free_markdown_from_html(Lines *text, cmark_node *html) {
    const char *literal = cmark_node_get_literal(html);
    if (!matches(text->markdown_block, literal) || matches(text->verbatim, literal))
        return;
    bool in_fence = false;
    bool in_markdown = false; /* where an indented tag belongs to a list's item */
    for (int i = cmark_node_get_start_line(html) - 1;
         i < MIN(cmark_node_get_end_line(html), text->count); i++) {
        const char *line = text->lines[i];
        const char *start = line + strspn(line, " \t");
        in_fence ^= words_begin_with(start, "```");
        in_markdown |= matches(text->markdown_block, line);
        if (in_fence || !matches(text->container, start) || (in_markdown && start > line))
            continue;
        in_markdown = false;
        replace_line(text, i, g_strconcat(ENDS_WITH_ITS_LINE, start, NULL));
    }
}

/* A comment that begins a line makes HTML of it all. After a space, as an entity, it does not. */
static void free_words_after_poster_marks(Lines *text, cmark_node *root) {
    g_autoptr(GRegex) mark =
        g_regex_new("^\\s*+(?:" POSTER_MARK "[ \\t]*+)++\\S", G_REGEX_CASELESS, 0, NULL);
    cmark_iter *walk = cmark_iter_new(root);
    while (cmark_iter_next(walk) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(walk);
        int index = cmark_node_get_start_line(node) - 1;
        if (cmark_node_get_type(node) != CMARK_NODE_HTML_BLOCK ||
            !matches(mark, cmark_node_get_literal(node)))
            continue;
        const char *line = text->lines[index];
        int before = (int)strcspn(line, "<");
        replace_line(text, index, g_strdup_printf("%.*s&#32;%s", before, line, line + before));
    }
    cmark_iter_free(walk);
}

/* The first tree shows which lines are code. NULL if nothing needs to change. */
static char *rewrite(const char *body, cmark_node *root) {
    g_autoptr(GRegex) container = g_regex_new("^" CONTAINER, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GRegex) block = g_regex_new(MARKDOWN_BLOCK, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GRegex) verbatim = g_regex_new(VERBATIM, G_REGEX_CASELESS, 0, NULL);
    g_auto(GStrv) lines = g_strsplit(body, "\n", -1);
    Lines text = {lines, (int)g_strv_length(lines), false, container, block, verbatim};
    for (cmark_node *node = cmark_node_first_child(root); node; node = cmark_node_next(node)) {
        if (cmark_node_get_type(node) == CMARK_NODE_PARAGRAPH)
            space_headings(&text, node);
        else if (cmark_node_get_type(node) == CMARK_NODE_HTML_BLOCK)
            free_markdown_from_html(&text, node);
    }
    free_words_after_poster_marks(&text, root);
    return text.changed ? g_strjoinv("\n", lines) : NULL;
}

static bool is_a(cmark_node *node, cmark_node_type type) {
    return cmark_node_get_type(node) == type;
}

/* Pandoc wraps a picture's attributes over two lines. */
static void join_next_line(cmark_node *text) {
    cmark_node *line_end = cmark_node_next(text);
    cmark_node *rest = cmark_node_next(line_end);
    if (strchr(cmark_node_get_literal(text), '}') || !is_a(line_end, CMARK_NODE_SOFTBREAK) ||
        !is_a(rest, CMARK_NODE_TEXT))
        return;
    g_autofree char *joined =
        g_strjoin(" ", cmark_node_get_literal(text), cmark_node_get_literal(rest), NULL);
    cmark_node_set_literal(text, joined);
    cmark_node_free(line_end);
    cmark_node_free(rest);
}

/* Cuts the regex's match out of a text, and gives it to `owner`, if there is one. */
static void cut(const GRegex *regex, cmark_node *text, cmark_node *owner, GStringChunk *kept) {
    const char *literal = cmark_node_get_literal(text);
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0;
    int end = 0;
    if (!g_regex_match(regex, literal, 0, &match) ||
        !g_match_info_fetch_pos(match, 0, &start, &end))
        return;
    if (owner)
        cmark_node_set_user_data(owner,
                                 g_string_chunk_insert_len(kept, literal + start, end - start));
    g_autofree char *rest = g_strdup_printf("%.*s%s", start, literal, literal + end);
    cmark_node_set_literal(text, rest);
}

static void take_attributes(cmark_node *root, GStringChunk *kept) {
    g_autoptr(GRegex) of_picture = g_regex_new("^\\{:?\\s*+" ATTRIBUTE "[^{}]*+\\}", 0, 0, NULL);
    g_autoptr(GRegex) of_heading =
        g_regex_new(" ?\\{(?:-|:?\\s*+(?:" ATTRIBUTE "\\s*+)++)\\}$", 0, 0, NULL);
    g_autoptr(GRegex) of_other =
        g_regex_new("^\\{:\\s*+(?:toc|(?:" ATTRIBUTE "\\s*+)++)\\}", 0, 0, NULL);
    g_autoptr(GPtrArray) texts = g_ptr_array_new();
    cmark_iter *walk = cmark_iter_new(root);
    while (cmark_iter_next(walk) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(walk);
        if (is_a(node, CMARK_NODE_TEXT) && strchr(cmark_node_get_literal(node), '{'))
            g_ptr_array_add(texts, node);
    }
    cmark_iter_free(walk);
    /* Backwards, since a text may swallow the one after it. */
    for (guint i = texts->len; i-- > 0;) {
        cmark_node *text = texts->pdata[i];
        cmark_node *parent = cmark_node_parent(text);
        if (is_a(cmark_node_previous(text), CMARK_NODE_IMAGE)) {
            join_next_line(text);
            cut(of_picture, text, cmark_node_previous(text), kept);
        } else if (is_a(parent, CMARK_NODE_HEADING) && !cmark_node_next(text)) {
            cut(of_heading, text, parent, kept);
        } else {
            cut(of_other, text, NULL, kept);
        }
    }
}

cmark_node *markdown_dialects_parse(const char *body, Source *source, GStringChunk *attributes,
                                    Report *report) {
    cmark_node *root = markdown_tree_new(body, source, report);
    bool may_differ =
        strchr(body, '<') || g_regex_match_simple("^#+\\pL", body, G_REGEX_MULTILINE, 0);
    g_autofree char *rewritten = root && may_differ ? rewrite(body, root) : NULL;
    if (rewritten) {
        markdown_tree_free();
        root = markdown_tree_new(rewritten, source, report);
    }
    if (root && strchr(body, '{'))
        take_attributes(root, attributes);
    return root;
}
