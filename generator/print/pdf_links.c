#include "print/pdf_links.h"

#include <string.h>

#include "base/length.h"
#include "base/words.h"

/* Of the page, shown above a place so that it does not touch the window's edge. In millimetres. */
#define HEADROOM 6.0

typedef struct {
    Anchor post;
    guint page;
    int order; /* of its page in reading, which folding changes */
} Found;

/* Its relatives are places in the list, where 0 is the root and also means none. */
typedef struct {
    const Found *place;
    guint parent, previous, next, first, last;
    int children;
} Bookmark;

typedef struct {
    const GArray *pages;
    const unsigned *numbers;
    PdfLinks *links;
} Writer;

/* cairo writes a page's size to six places. Rounding down keeps a box within it. */
static void append_length(GString *out, double mm) {
    g_string_append_c(out, ' ');
    words_append_decimal(out, floor(mm / MM_PER_POINT * 1e6 + 1e-3) / 1e6, 6);
}

void pdf_append_box(GString *out, const Page *page, Box box) {
    box = box_intersection(box, box_of_size(page->laid_out));
    g_string_append_c(out, '[');
    append_length(out, box.left * page->stretch.x);
    append_length(out, (page->laid_out.height - box.bottom) * page->stretch.y);
    append_length(out, box.right * page->stretch.x);
    append_length(out, (page->laid_out.height - box.top) * page->stretch.y);
    g_string_append(out, " ]");
}

void pdf_append_string(GString *out, const char *bytes) {
    g_string_append_c(out, '(');
    for (const char *at = bytes; *at; at++) {
        if (g_ascii_isprint(*at) && !strchr("()\\", *at))
            g_string_append_c(out, *at);
        else
            g_string_append_printf(out, "\\%03o", (unsigned char)*at);
    }
    g_string_append_c(out, ')');
}

static void append_text(GString *out, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree gunichar2 *units = g_utf8_to_utf16(valid, -1, NULL, NULL, NULL);
    g_string_append(out, "<FEFF");
    for (const gunichar2 *unit = units; *unit; unit++)
        g_string_append_printf(out, "%04X", *unit);
    g_string_append_c(out, '>');
}

static void append_destination(GString *out, const Writer *writer, const Found *place) {
    const Page *page = pages_at(writer->pages, place->page);
    g_string_append_printf(out, "[ %u 0 R /XYZ null", writer->numbers[place->page]);
    append_length(out, (page->laid_out.height - fmax(0, place->post.box.top - HEADROOM)) *
                           page->stretch.y);
    g_string_append(out, " null ]");
}

static unsigned next_number(const Writer *writer) {
    return writer->links->first + writer->links->objects->len;
}

static GString *add_object(const Writer *writer) {
    GString *object = g_string_new("");
    g_ptr_array_add(writer->links->objects, object);
    return object;
}

static int by_order(const void *a, const void *b) {
    return ((const Found *)a)->order - ((const Found *)b)->order;
}

/* The anchors of the copy that begins at `*page`, in reading order. Leaves `*page` after it. */
static GArray *find_in_copy(const GArray *pages, guint *page) {
    GArray *found = g_array_new(FALSE, FALSE, sizeof(Found));
    int copy = pages_at(pages, *page)->copy;
    for (; *page < pages->len && pages_at(pages, *page)->copy == copy; ++*page) {
        const Page *sheet = pages_at(pages, *page);
        g_autoptr(GArray) posts = sheet->figure ? figure_find_anchors(sheet->figure) : NULL;
        for (guint i = 0; posts && i < posts->len; i++) {
            Anchor post = g_array_index(posts, Anchor, i);
            int folio = sheet->halves[box_centre(post.box).x > sheet->laid_out.width / 2];
            Found entry = {post, *page, folio ? folio : 2 * LIMIT_PAGES + (int)*page};
            g_array_append_val(found, entry);
        }
    }
    g_array_sort(found, by_order); /* which is stable */
    return found;
}

static void write_link(const Writer *writer, const Found *link, GTree *places) {
    const char *target = link->post.name;
    const Found *place = *target == '#' ? g_tree_lookup(places, target + 1) : NULL;
    if (*target == '#' && !place)
        return;
    GString *annots = writer->links->annots->pdata[link->page];
    g_string_append_printf(annots, "%s %u 0 R", annots->len ? "" : "   /Annots [",
                           next_number(writer));
    GString *object = add_object(writer);
    g_string_append(object, "/Type /Annot /Subtype /Link /Border [ 0 0 0 ] /Rect ");
    pdf_append_box(object, pages_at(writer->pages, link->page), link->post.box);
    if (place) {
        append_destination(g_string_append(object, " /Dest "), writer, place);
        return;
    }
    g_autofree char *address =
        g_uri_escape_string(target, G_URI_RESERVED_CHARS_GENERIC_DELIMITERS "!$&'()*+,;=%", FALSE);
    pdf_append_string(g_string_append(object, " /A << /S /URI /URI "), address);
    g_string_append(object, " >>");
}

static void write_names(const Writer *writer, GTree *places) {
    g_string_append_printf(writer->links->catalogue, "   /Names << /Dests %u 0 R >>\n",
                           next_number(writer));
    GString *object = g_string_append(add_object(writer), "/Names [\n");
    for (GTreeNode *node = g_tree_node_first(places); node; node = g_tree_node_next(node)) {
        pdf_append_string(object, g_tree_node_key(node));
        append_destination(object, writer, g_tree_node_value(node));
        g_string_append_c(object, '\n');
    }
    g_string_append_c(object, ']');
}

static GArray *arrange_bookmarks(const GArray *found) {
    GArray *marks = g_array_new(FALSE, TRUE, sizeof(Bookmark));
    g_array_set_size(marks, 1);
    for (guint i = 0; i < found->len; i++) {
        const Found *place = &g_array_index(found, Found, i);
        if (place->post.is_link || !place->post.title)
            continue;
        Bookmark *all = (Bookmark *)marks->data;
        guint parent = marks->len - 1;
        while (parent > 0 && all[parent].place->post.level >= place->post.level)
            parent = all[parent].parent;
        Bookmark mark = {place, parent, .previous = all[parent].last};
        *(mark.previous ? &all[mark.previous].next : &all[parent].first) = marks->len;
        all[parent].last = marks->len;
        all[parent].children++;
        g_array_append_val(marks, mark);
    }
    return marks;
}

/* The top level stands open, and those under it are closed. */
static void write_bookmarks(const Writer *writer, const GArray *found) {
    g_autoptr(GArray) marks = arrange_bookmarks(found);
    const Bookmark *all = (const Bookmark *)marks->data;
    if (marks->len == 1)
        return;
    unsigned root = next_number(writer);
    g_string_append_printf(writer->links->catalogue, "   /Outlines %u 0 R\n", root);
    int shown = 0;
    for (guint top = all[0].first; top; top = all[top].next)
        shown += 1 + all[top].children;
    g_string_append_printf(add_object(writer),
                           "/Type /Outlines /First %u 0 R /Last %u 0 R /Count %d",
                           root + all[0].first, root + all[0].last, shown);
    for (const Bookmark *mark = all + 1; mark < all + marks->len; mark++) {
        GString *object = g_string_append(add_object(writer), "/Title ");
        append_text(object, mark->place->post.title);
        g_string_append_printf(object, " /Parent %u 0 R /Dest ", root + mark->parent);
        append_destination(object, writer, mark->place);
        if (mark->previous)
            g_string_append_printf(object, " /Prev %u 0 R", root + mark->previous);
        if (mark->next)
            g_string_append_printf(object, " /Next %u 0 R", root + mark->next);
        if (mark->first)
            g_string_append_printf(object, " /First %u 0 R /Last %u 0 R /Count %d",
                                   root + mark->first, root + mark->last,
                                   mark->parent ? -mark->children : mark->children);
    }
}

static int by_bytes(const void *a, const void *b) { return strcmp(a, b); }

static void write_copy(const Writer *writer, const GArray *found, bool first) {
    g_autoptr(GTree) places = g_tree_new(by_bytes);
    Found *all = (Found *)found->data;
    for (guint i = 0; i < found->len; i++) {
        if (!all[i].post.is_link && all[i].post.name && !g_tree_lookup(places, all[i].post.name))
            g_tree_insert(places, all[i].post.name, &all[i]);
    }
    for (guint i = 0; i < found->len; i++) {
        if (all[i].post.is_link)
            write_link(writer, &all[i], places);
    }
    if (first && g_tree_nnodes(places) > 0)
        write_names(writer, places);
    if (first)
        write_bookmarks(writer, found);
}

static void string_free(void *string) { g_string_free(string, TRUE); }

PdfLinks pdf_links_write(const GArray *pages, const unsigned *numbers, unsigned first) {
    PdfLinks links = {first, g_ptr_array_new_with_free_func(string_free),
                      g_ptr_array_new_with_free_func(string_free), g_string_new("")};
    for (guint i = 0; i < pages->len; i++)
        g_ptr_array_add(links.annots, g_string_new(""));
    for (guint page = 0; page < pages->len;) {
        bool first_copy = page == 0;
        g_autoptr(GArray) found = find_in_copy(pages, &page);
        write_copy(&(Writer){pages, numbers, &links}, found, first_copy);
    }
    for (guint i = 0; i < pages->len; i++) {
        GString *annots = links.annots->pdata[i];
        g_string_append(annots, annots->len ? " ]\n" : "");
    }
    return links;
}

void pdf_links_clear(PdfLinks *links) {
    g_ptr_array_unref(links->objects);
    g_ptr_array_unref(links->annots);
    string_free(links->catalogue);
}
