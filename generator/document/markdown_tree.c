/* cmark takes some hundred bytes for each bracket or star, and a short table may stand for millions
 * of empty cells. It has no way to fail, so its allocator jumps out of it, and frees what it held.
 */
#include "document/markdown_tree.h"

#include <cmark-gfm-core-extensions.h>
#include <setjmp.h>
#include <stddef.h>
#include <string.h>

#include "base/limits.h"

typedef struct Holding Holding;

struct Holding {
    Holding *previous, *next;
    size_t size;
    max_align_t bytes[];
};

static Holding ring = {&ring, &ring, 0}; /* whose size is that of all the others */
static jmp_buf *way_out;                 /* NULL unless a text is being parsed */

static Holding *holding_of(void *bytes) {
    return (Holding *)(void *)((char *)bytes - offsetof(Holding, bytes));
}

static void *take(size_t count, size_t each) {
    size_t size = sizeof(Holding) + count * each;
    if (way_out && ring.size + size > LIMIT_MARKDOWN_MEMORY)
        longjmp(*way_out, 1);
    Holding *holding = g_malloc0(size);
    *holding = (Holding){&ring, ring.next, size};
    ring.next->previous = holding;
    ring.next = holding;
    ring.size += size;
    return holding->bytes;
}

static void give_back(void *bytes) {
    if (!bytes)
        return;
    Holding *holding = holding_of(bytes);
    holding->previous->next = holding->next;
    holding->next->previous = holding->previous;
    ring.size -= holding->size;
    g_free(holding);
}

static void *resize(void *bytes, size_t size) {
    void *resized = take(1, size);
    if (bytes)
        memcpy(resized, bytes, MIN(size, holding_of(bytes)->size - sizeof(Holding)));
    give_back(bytes);
    return resized;
}

void markdown_tree_free(void) {
    for (Holding *holding = ring.next, *next; holding != &ring; holding = next) {
        next = holding->next;
        g_free(holding);
    }
    ring = (Holding){&ring, &ring, 0};
}

static cmark_node *parse(const char *body) {
    static cmark_mem memory = {take, resize, give_back};
    jmp_buf here;
    if (setjmp(here)) {
        way_out = NULL;
        return NULL;
    }
    way_out = &here;
    cmark_parser *parser =
        cmark_parser_new_with_mem(CMARK_OPT_SMART | CMARK_OPT_FOOTNOTES, &memory);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser, body, strlen(body));
    cmark_node *root = cmark_parser_finish(parser);
    way_out = NULL;
    return root;
}

/* How many quotations and lists a line opens. */
static int count_openings(const char *line) {
    int count = 0;
    for (const char *at = line; count <= LIMIT_NESTING; at++, count++) {
        at += strspn(at, " \t");
        size_t digits = strspn(at, G_CSET_DIGITS);
        at += digits;
        bool item = *at && strchr(digits ? ".)" : "-+*", *at) && at[1] == ' ';
        if (!item && (digits || *at != '>'))
            break;
    }
    return count;
}

cmark_node *markdown_tree_new(const char *body, Source *source, Report *report) {
    cmark_gfm_core_extensions_ensure_registered();
    cmark_node *root = parse(body);
    if (root)
        return root;
    markdown_tree_free();
    int number = 1;
    for (const char *line = body; *line; line = strchr(line, '\n') + 1, number++) {
        if (count_openings(line) > LIMIT_NESTING) {
            report_error(report, source_line(source, number),
                         "nesting is over the limit of %d deep", LIMIT_NESTING);
            return NULL;
        }
    }
    report_error(report, source_line(source, 1),
                 "this text has so many parts that reading it would pass the limit of 160 MB");
    report_hint(report, "Divide it into several files.");
    return NULL;
}
