#include <cmark-gfm-core-extensions.h>
#include <string.h>

#include "base/words.h"
#include "document/document.h"
#include "document/markdown_tree.h"
#include "input/file.h"

typedef struct {
    Source *source;
    Document *document;
    GPtrArray *blocks; /* the document's, or a footnote's */
    char within[LIMIT_NESTING + 2];
    char *marker; /* waiting for its list item's first block */
    Report *report;
    bool unread; /* the latest block was left out */
} Reader;

/* Where inline text is being added, and the style and link that enclose it. */
typedef struct {
    GArray *inlines;
    unsigned style;
    const char *address;
    int depth;
    size_t *bytes; /* in all its block's inlines, or NULL if they are not counted */
} Run;

static Span node_line(const Reader *reader, cmark_node *node) {
    while (cmark_node_get_start_line(node) == 0 && cmark_node_parent(node))
        node = cmark_node_parent(node);
    return source_line(reader->source, cmark_node_get_start_line(node));
}

static Block *add_block(Reader *reader, BlockKind kind, cmark_node *node, const char *what) {
    Block *block = g_new(Block, 1);
    *block = (Block){.kind = kind,
                     .span = node_line(reader, node),
                     .level = (int)strlen(reader->within),
                     .marker = g_steal_pointer(&reader->marker),
                     .what = what,
                     .follows_unread = reader->unread,
                     .inlines = inlines_new()};
    reader->unread = false;
    g_strlcpy(block->within, reader->within, sizeof block->within);
    bool misplaced = reader->blocks != reader->document->blocks && kind != BLOCK_PARAGRAPH;
    if (misplaced && !what) {
        block->kind = BLOCK_UNCHECKED;
        block->what = "anything but paragraphs in a footnote";
    }
    g_ptr_array_add(misplaced ? reader->document->blocks : reader->blocks, block);
    return block;
}

static void add_inline(Run run, const char *text, unsigned style) {
    Inline piece = {g_strdup(text), run.style | style, g_strdup(run.address)};
    g_array_append_val(run.inlines, piece);
    if (run.bytes)
        *run.bytes += strlen(text) + (run.address ? strlen(run.address) : 0);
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

/* A paragraph is shaped and broken into lines all at once. */
static bool too_long(const Reader *reader, cmark_node *node, size_t bytes) {
    if (bytes > LIMIT_PARAGRAPH_BYTES)
        report_error(reader->report, node_line(reader, node),
                     "this is over the limit of 100,000 bytes in one paragraph or block");
    return bytes > LIMIT_PARAGRAPH_BYTES;
}

static void read_inlines(Reader *reader, cmark_node *parent, Run run) {
    if (too_deep(reader, parent, run.depth))
        return;
    size_t bytes = 0;
    run.bytes = run.bytes ? run.bytes : &bytes;
    for (cmark_node *node = cmark_node_first_child(parent);
         node && *run.bytes <= LIMIT_PARAGRAPH_BYTES; node = cmark_node_next(node)) {
        cmark_node_type type = cmark_node_get_type(node);
        Run inner = {run.inlines, run.style, run.address, run.depth + 1, run.bytes};
        inner.style ^= type == CMARK_NODE_EMPH ? INLINE_ITALIC : 0;
        inner.style |= type == CMARK_NODE_STRONG ? INLINE_BOLD : 0;
        inner.address = type == CMARK_NODE_LINK && *cmark_node_get_url(node)
                            ? cmark_node_get_url(node)
                            : run.address;
        if (type == CMARK_NODE_TEXT || type == CMARK_NODE_CODE)
            add_inline(run, cmark_node_get_literal(node),
                       type == CMARK_NODE_CODE ? INLINE_CODE : 0);
        else if (type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK)
            add_inline(run, type == CMARK_NODE_SOFTBREAK ? " " : "\n", 0);
        else if (type == CMARK_NODE_FOOTNOTE_REFERENCE)
            add_inline(run, cmark_node_get_literal(node), INLINE_NOTE);
        else if (type == CMARK_NODE_LINK && inner.address && !cmark_node_first_child(node))
            add_inline(inner, inner.address + (*inner.address == '#'),
                       *inner.address == '#' ? INLINE_REFERENCE : 0);
        else if (type == CMARK_NODE_HTML_INLINE)
            read_html(reader, node);
        else if (type == CMARK_NODE_IMAGE)
            add_block(reader, BLOCK_UNSETTABLE, node,
                      "a picture that is not in a paragraph of its own");
        else
            read_inlines(reader, node, inner);
    }
    too_long(reader, parent, bytes);
}

static void read_picture(Reader *reader, cmark_node *image) {
    Block *block = add_block(reader, BLOCK_PICTURE, image, NULL);
    read_inlines(reader, image, (Run){.inlines = block->inlines});
    const char *address = cmark_node_get_url(image);
    if (g_uri_peek_scheme(address)) {
        report_error(reader->report, block->span, "a picture must be a file, not an address");
        report_hint(reader->report, "Save it beside this text, and give its name.");
        return;
    }
    g_autofree char *name = g_uri_unescape_string(address, NULL);
    g_autofree char *path = file_path_from(reader->source->folder, name ? name : address);
    block->picture = artwork_load((Phrase){path, block->span}, reader->report);
}

static void read_paragraph(Reader *reader, cmark_node *paragraph) {
    bool only_pictures = true;
    for (cmark_node *node = cmark_node_first_child(paragraph); node; node = cmark_node_next(node)) {
        cmark_node_type type = cmark_node_get_type(node);
        only_pictures &=
            type == CMARK_NODE_IMAGE || type == CMARK_NODE_SOFTBREAK ||
            (type == CMARK_NODE_TEXT && g_str_equal(cmark_node_get_literal(node), " "));
    }
    for (cmark_node *node = cmark_node_first_child(paragraph); node && only_pictures;
         node = cmark_node_next(node)) {
        if (cmark_node_get_type(node) == CMARK_NODE_IMAGE)
            read_picture(reader, node);
    }
    if (!only_pictures)
        read_inlines(
            reader, paragraph,
            (Run){.inlines = add_block(reader, BLOCK_PARAGRAPH, paragraph, NULL)->inlines});
}

/* cmark drops the cells that a row has too many of, so they are counted in the source. */
static guint count_cells(Span line) {
    Phrase row = markdown_line(line.source, span_line(line));
    const char *text = row.text;
    guint bars = 0;
    bool open = false;
    for (size_t at = *text == '|'; at < row.span.length; at += text[at] == '\\' ? 2 : 1) {
        bars += text[at] == '|';
        open = text[at] != '|' && (open || !g_ascii_isspace(text[at]));
    }
    return bars + open;
}

static void read_table(Reader *reader, cmark_node *node) {
    guint columns = cmark_gfm_extensions_get_table_columns(node);
    Grid *table = add_block(reader, BLOCK_TABLE, node, NULL)->table = g_new(Grid, 1);
    *table = (Grid){columns, g_memdup2(cmark_gfm_extensions_get_table_alignments(node), columns),
                    g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
    for (cmark_node *row = cmark_node_first_child(node); row; row = cmark_node_next(row)) {
        if (cmark_node_previous(row) && count_cells(node_line(reader, row)) > columns) {
            report_error(reader->report, node_line(reader, row),
                         "this row has more cells than the %u of its table's heading", columns);
            report_hint(reader->report, "Write \\| for a bar within a cell.");
        }
        for (cmark_node *cell = cmark_node_first_child(row); cell; cell = cmark_node_next(cell)) {
            g_ptr_array_add(table->cells, inlines_new());
            read_inlines(reader, cell,
                         (Run){.inlines = table->cells->pdata[table->cells->len - 1]});
        }
    }
}

static void read_code(Reader *reader, cmark_node *node) {
    static const char *const kinds[] = {"diagram", "moves", "board", NULL};
    int length = 0;
    int indent = 0;
    char sign = 0;
    g_autofree char *info = g_ascii_strdown(cmark_node_get_fence_info(node), -1);
    int first = cmark_node_get_start_line(node) + 1;
    int lines = 0;
    for (const char *at = cmark_node_get_literal(node); *at; at++)
        lines += *at == '\n';
    if (cmark_node_get_fenced(node, &length, &indent, &sign)) {
        const char *closing = markdown_line(reader->source, first + lines).text;
        g_autofree char *fence = g_strnfill(length, sign);
        g_autofree char *opening = g_strconcat(fence, "diagram", NULL);
        if (!words_begin_with(closing, fence) || strstr(cmark_node_get_literal(node), opening)) {
            report_error(reader->report, node_line(reader, node), "this block is never closed");
            report_hint(reader->report, "End it with a line of %s.", fence);
            reader->unread = true;
            return;
        }
    }
    int kind = words_find(info, kinds);
    bool moves = BLOCK_DIAGRAM + kind == BLOCK_MOVES;
    if ((kind < 0 || moves) && too_long(reader, node, strlen(cmark_node_get_literal(node)))) {
        reader->unread = true;
    } else if (kind >= 0) {
        Options *options =
            markdown_read_fence(reader->source, first, first + lines - 1,
                                moves ? OPTION_MOVES : OPTION_POSITION, reader->report);
        if (options)
            add_block(reader, BLOCK_DIAGRAM + kind, node, NULL)->options = options;
        reader->unread = !options;
    } else if (*info && (g_str_has_prefix(info, "diagram") || words_nearest(info, kinds))) {
        add_block(reader, BLOCK_UNCHECKED, node,
                  "a block whose name is nearly 'diagram', 'moves' or 'board'");
    } else {
        add_inline((Run){.inlines = add_block(reader, BLOCK_CODE, node, NULL)->inlines},
                   cmark_node_get_literal(node), INLINE_CODE);
    }
}

static void read_blocks(Reader *reader, cmark_node *parent);

static void read_within(Reader *reader, cmark_node *node, char holder) {
    size_t depth = strlen(reader->within);
    if (too_deep(reader, node, (int)depth + 1))
        return;
    reader->within[depth] = holder;
    read_blocks(reader, node);
    if (reader->marker && holder != 'q')
        add_block(reader, BLOCK_PARAGRAPH, node, NULL); /* an empty item keeps its number */
    reader->within[depth] = '\0';
}

static void read_list(Reader *reader, cmark_node *list) {
    int number = cmark_node_get_list_start(list);
    bool numbered = cmark_node_get_list_type(list) == CMARK_ORDERED_LIST;
    if (reader->marker)
        add_block(reader, BLOCK_PARAGRAPH, list, NULL);
    for (cmark_node *item = cmark_node_first_child(list); item; item = cmark_node_next(item)) {
        g_free(reader->marker);
        reader->marker = numbered ? g_strdup_printf("%d.", number++) : g_strdup("•");
        read_within(reader, item, numbered ? 'o' : 'u');
    }
    g_clear_pointer(&reader->marker, g_free);
}

static void read_note(Reader *reader, cmark_node *node) {
    GPtrArray *outer = reader->blocks;
    g_ptr_array_add(reader->document->notes, reader->blocks = blocks_new());
    read_blocks(reader, node);
    reader->blocks = outer;
}

static void read_blocks(Reader *reader, cmark_node *parent) {
    for (cmark_node *node = cmark_node_first_child(parent); node; node = cmark_node_next(node)) {
        cmark_node_type type = cmark_node_get_type(node);
        if (type == CMARK_NODE_HEADING) {
            Block *block = add_block(reader, BLOCK_HEADING, node, NULL);
            block->level = cmark_node_get_heading_level(node);
            read_inlines(reader, node, (Run){.inlines = block->inlines});
        } else if (type == CMARK_NODE_PARAGRAPH) {
            read_paragraph(reader, node);
        } else if (type == CMARK_NODE_LIST) {
            read_list(reader, node);
        } else if (type == CMARK_NODE_BLOCK_QUOTE) {
            read_within(reader, node, 'q');
        } else if (type == CMARK_NODE_CODE_BLOCK) {
            read_code(reader, node);
        } else if (type == CMARK_NODE_HTML_BLOCK) {
            read_html(reader, node);
        } else if (type == CMARK_NODE_THEMATIC_BREAK) {
            add_block(reader, BLOCK_BREAK, node, NULL);
        } else if (type == CMARK_NODE_FOOTNOTE_DEFINITION) {
            read_note(reader, node);
        } else {
            read_table(reader, node);
        }
    }
}

/* cmark drops a footnote that nothing refers to, or whose label is taken, and prints a reference to
 * a missing one as it was typed. */
static void check_notes(const Reader *reader, cmark_node *root, const char *body) {
    g_autoptr(GHashTable) kept = g_hash_table_new(NULL, NULL);
    cmark_iter *walk = cmark_iter_new(root);
    for (cmark_event_type event; (event = cmark_iter_next(walk)) != CMARK_EVENT_DONE;) {
        cmark_node *node = cmark_iter_get_node(walk);
        cmark_node_type type = cmark_node_get_type(node);
        int first = cmark_node_get_start_line(node);
        int last = type == CMARK_NODE_CODE_BLOCK || type == CMARK_NODE_HTML_BLOCK
                       ? cmark_node_get_end_line(node)
                       : first;
        for (int line = first; event == CMARK_EVENT_ENTER && line <= last &&
                               (last > first || type == CMARK_NODE_FOOTNOTE_DEFINITION);
             line++)
            g_hash_table_add(kept, GINT_TO_POINTER(line));
        if (type == CMARK_NODE_TEXT && strstr(cmark_node_get_literal(node), "[^"))
            report_warning(reader->report, node_line(reader, node),
                           "there is no footnote with the label used here");
    }
    cmark_iter_free(walk);
    int number = 1;
    for (const char *line = body; *line; line = strchr(line, '\n') + 1, number++) {
        const char *start = line + MIN(strspn(line, " "), 3);
        if (words_begin_with(start, "[^") &&
            words_begin_with(start + strcspn(start, "]\n"), "]:") &&
            !g_hash_table_contains(kept, GINT_TO_POINTER(number))) {
            report_error(reader->report, source_line(reader->source, number),
                         "nothing refers to this footnote, so it would be left out");
            report_hint(
                reader->report,
                "Write its [^label] in the text, and give each footnote a label of its own.");
        }
    }
}

Document *markdown_read(Source *source, TextVariant variant, Report *report) {
    Document *document = g_new0(Document, 1);
    document->blocks = blocks_new();
    document->notes = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    int errors_before = report_error_count(report);
    int skipped = markdown_read_front_matter(source, document, report);

    g_autofree char *chosen = markdown_choose_sections(source, skipped + 1, variant, report);
    g_autofree char *body = markdown_tidy_spaces(chosen);
    cmark_node *root = markdown_tree_new(body, source, report);
    if (!root)
        return document;
    Reader reader = {source, document, document->blocks, .report = report};
    read_blocks(&reader, root);
    if (strstr(body, "[^"))
        check_notes(&reader, root, body);
    markdown_tree_free();
    /* After an error, a diagram may have been left out. */
    if (report_error_count(report) == errors_before)
        document_check_links(document, report);
    return document;
}
