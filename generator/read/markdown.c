#include "read/markdown.h"

#include <cmark-gfm-core-extensions.h>
#include <string.h>

#include "base/limits.h"
#include "base/words.h"

typedef struct {
    Source *source;
    Document *document;
    char *marker; /* waiting for its list item's first paragraph */
    Report *report;
} Reader;

static void block_free(void *data) {
    Block *block = data;
    for (guint i = 0; i < block->inlines->len; i++)
        g_free(g_array_index(block->inlines, Inline, i).text);
    g_array_unref(block->inlines);
    options_free(block->options);
    g_free(block->marker);
    g_free(block);
}

void document_free(Document *document) {
    if (document)
        g_ptr_array_unref(document->blocks);
    g_free(document);
}

static Span node_line(const Reader *reader, cmark_node *node) {
    while (cmark_node_get_start_line(node) == 0 && cmark_node_parent(node))
        node = cmark_node_parent(node);
    return source_line(reader->source, cmark_node_get_start_line(node));
}

static Block *add_block(Reader *reader, BlockKind kind, cmark_node *node, const char *what) {
    Block *block = g_new(Block, 1);
    *block = (Block){.kind = kind,
                     .span = node_line(reader, node),
                     .what = what,
                     .inlines = g_array_new(FALSE, FALSE, sizeof(Inline))};
    g_ptr_array_add(reader->document->blocks, block);
    return block;
}

static void add_inline(Block *block, const char *text, unsigned style) {
    Inline piece = {g_strdup(text), style};
    g_array_append_val(block->inlines, piece);
}

static bool too_deep(const Reader *reader, cmark_node *node, int depth) {
    if (depth > LIMIT_NESTING)
        report_error(reader->report, node_line(reader, node),
                     "nesting is over the limit of %d deep", LIMIT_NESTING);
    return depth > LIMIT_NESTING;
}

static void read_html(Reader *reader, cmark_node *node) {
    g_autofree char *html = g_strstrip(g_strdup(cmark_node_get_literal(node)));
    const char *close = strstr(html, "-->");
    if (!g_str_has_prefix(html, "<!--") || !close || close[3])
        add_block(reader, BLOCK_UNSETTABLE, node, "HTML");
}

static void read_inlines(Reader *reader, cmark_node *parent, Block *block, unsigned style,
                         int depth);

/* Paper cannot be clicked, so a link's address is printed after its words. */
static void read_link(Reader *reader, cmark_node *link, Block *block, unsigned style, int depth) {
    const char *address = cmark_node_get_url(link);
    cmark_node *first = cmark_node_first_child(link);
    const char *words = first ? cmark_node_get_literal(first) : NULL;
    read_inlines(reader, link, block, style, depth);
    if (address[0] == '#' && !first) {
        add_inline(block, address + 1, style | INLINE_REFERENCE);
    } else if (address[0] && address[0] != '#' && !(words && g_str_has_suffix(address, words))) {
        g_autofree char *aside = g_strdup_printf(" (%s)", address);
        add_inline(block, aside, style);
    }
}

static void read_inlines(Reader *reader, cmark_node *parent, Block *block, unsigned style,
                         int depth) {
    if (too_deep(reader, parent, depth))
        return;
    for (cmark_node *node = cmark_node_first_child(parent); node; node = cmark_node_next(node)) {
        cmark_node_type type = cmark_node_get_type(node);
        if (type == CMARK_NODE_TEXT || type == CMARK_NODE_CODE)
            add_inline(block, cmark_node_get_literal(node),
                       style | (type == CMARK_NODE_CODE ? INLINE_CODE : 0));
        else if (type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK)
            add_inline(block, type == CMARK_NODE_SOFTBREAK ? " " : "\n", style);
        else if (type == CMARK_NODE_EMPH || type == CMARK_NODE_STRONG)
            read_inlines(reader, node, block,
                         type == CMARK_NODE_EMPH ? style ^ INLINE_ITALIC : style | INLINE_BOLD,
                         depth + 1);
        else if (type == CMARK_NODE_LINK)
            read_link(reader, node, block, style, depth + 1);
        else if (type == CMARK_NODE_HTML_INLINE)
            read_html(reader, node);
        else
            add_block(reader, BLOCK_UNSETTABLE, node,
                      type == CMARK_NODE_IMAGE ? "a picture" : "a footnote");
    }
}

static void read_code(Reader *reader, cmark_node *node) {
    int length = 0;
    int indent = 0;
    char sign = 0;
    g_autofree char *info = g_ascii_strdown(cmark_node_get_fence_info(node), -1);
    int first = cmark_node_get_start_line(node) + 1;
    int lines = 0;
    for (const char *at = cmark_node_get_literal(node); *at; at++)
        lines += *at == '\n';
    if (cmark_node_get_fenced(node, &length, &indent, &sign)) {
        const char *closing =
            reader->source->text + source_line(reader->source, first + lines).offset;
        g_autofree char *fence = g_strnfill(length, sign);
        g_autofree char *opening = g_strconcat(fence, "diagram", NULL);
        if (!g_str_has_prefix(closing + strspn(closing, "> \t"), fence) ||
            strstr(cmark_node_get_literal(node), opening)) {
            report_error(reader->report, node_line(reader, node), "this block is never closed");
            report_hint(reader->report, "End it with a line of %s.", fence);
            return;
        }
    }
    if (g_str_equal(info, "diagram")) {
        Options *options =
            markdown_read_diagram(reader->source, first, first + lines - 1, reader->report);
        if (options)
            add_block(reader, BLOCK_DIAGRAM, node, NULL)->options = options;
    } else if (*info) {
        add_block(reader, BLOCK_UNCHECKED, node, "a fenced block other than 'diagram'");
    } else {
        add_block(reader, BLOCK_UNSETTABLE, node, "a code block");
    }
}

static void read_blocks(Reader *reader, cmark_node *parent, int level);

static void read_list(Reader *reader, cmark_node *list, int level) {
    int number = cmark_node_get_list_start(list);
    bool numbered = cmark_node_get_list_type(list) == CMARK_ORDERED_LIST;
    for (cmark_node *item = cmark_node_first_child(list); item; item = cmark_node_next(item)) {
        g_free(reader->marker);
        reader->marker = numbered ? g_strdup_printf("%d.", number++) : g_strdup("•");
        read_blocks(reader, item, level + 1);
    }
    g_clear_pointer(&reader->marker, g_free);
}

static void read_blocks(Reader *reader, cmark_node *parent, int level) {
    if (too_deep(reader, parent, level))
        return;
    for (cmark_node *node = cmark_node_first_child(parent); node; node = cmark_node_next(node)) {
        cmark_node_type type = cmark_node_get_type(node);
        if (type == CMARK_NODE_PARAGRAPH || type == CMARK_NODE_HEADING) {
            bool heading = type == CMARK_NODE_HEADING;
            Block *block = add_block(reader, heading ? BLOCK_HEADING : BLOCK_PARAGRAPH, node, NULL);
            block->level = heading ? cmark_node_get_heading_level(node) : level;
            block->marker = g_steal_pointer(&reader->marker);
            read_inlines(reader, node, block, 0, 0);
        } else if (type == CMARK_NODE_LIST) {
            read_list(reader, node, level);
        } else if (type == CMARK_NODE_BLOCK_QUOTE) {
            read_blocks(reader, node, level + 1);
        } else if (type == CMARK_NODE_CODE_BLOCK) {
            read_code(reader, node);
        } else if (type == CMARK_NODE_HTML_BLOCK) {
            read_html(reader, node);
        } else if (type == CMARK_NODE_THEMATIC_BREAK) {
            add_block(reader, BLOCK_BREAK, node, NULL);
        } else {
            add_block(reader, BLOCK_UNSETTABLE, node,
                      type == CMARK_NODE_FOOTNOTE_DEFINITION ? "a footnote" : "a table");
        }
    }
}

static void check_reference(const GPtrArray *names, Phrase name, Report *report) {
    const char *const *known = (const char *const *)names->pdata;
    int first = words_find(name.text, known);
    if (first < 0)
        report_unknown(report, "diagram", name, known);
    else if (words_find(name.text, known + first + 1) >= 0)
        report_error(report, name.span, "more than one diagram is named '%s'", name.text);
}

static void check_references(const Document *document, Report *report) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < document->blocks->len; i++) {
        const Block *block = document->blocks->pdata[i];
        if (block->options && options_has(block->options, OPTION_NAME))
            g_ptr_array_add(names, (char *)options_get(block->options, OPTION_NAME).text);
    }
    g_ptr_array_add(names, NULL);
    for (guint i = 0; i < document->blocks->len; i++) {
        const Block *block = document->blocks->pdata[i];
        for (guint j = 0; j < block->inlines->len; j++) {
            const Inline *piece = &g_array_index(block->inlines, Inline, j);
            if (piece->style & INLINE_REFERENCE)
                check_reference(names, (Phrase){piece->text, block->span}, report);
        }
    }
}

Document *markdown_read(Source *source, TextVariant variant, Report *report) {
    Document *document = g_new0(Document, 1);
    document->blocks = g_ptr_array_new_with_free_func(block_free);
    int errors_before = report_error_count(report);
    int skipped = markdown_read_front_matter(source, document, report);

    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_SMART | CMARK_OPT_FOOTNOTES);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    g_autofree char *body = markdown_choose_sections(source, skipped + 1, variant, report);
    cmark_parser_feed(parser, body, strlen(body));
    cmark_node *root = cmark_parser_finish(parser);
    read_blocks(&(Reader){source, document, NULL, report}, root, 0);
    cmark_node_free(root);
    cmark_parser_free(parser);
    if (report_error_count(report) ==
        errors_before) /* or else its diagram may have been left out */
        check_references(document, report);
    return document;
}
