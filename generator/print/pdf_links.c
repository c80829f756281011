#include "print/pdf_links.h"

#include <string.h>

#include "base/words.h"

/* Shown above a place, so that it does not touch the window's edge. In millimetres. */
#define HEADROOM 6.0

typedef struct {
    Anchor anchor;
    const Page *page;
    qpdf_oh page_object;
    int order; /* of its page in reading, which folding changes */
} PageAnchor;

static int by_order(const void *a, const void *b) {
    return ((const PageAnchor *)a)->order - ((const PageAnchor *)b)->order;
}

/* The anchors of the copy that begins at page `*next`, in reading order. Moves `*next` past it. */
static GArray *find_anchors(qpdf_data pdf, const GArray *pages, guint *next) {
    GArray *found = g_array_new(FALSE, FALSE, sizeof(PageAnchor));
    int copy = pages_at(pages, *next)->copy;
    for (; *next < pages->len && pages_at(pages, *next)->copy == copy; ++*next) {
        const Page *page = pages_at(pages, *next);
        qpdf_oh object = qpdf_get_page_n(pdf, *next);
        g_autoptr(GArray) anchors = page->figure ? figure_find_anchors(page->figure) : NULL;
        for (guint i = 0; anchors && i < anchors->len; i++) {
            Anchor anchor = g_array_index(anchors, Anchor, i);
            int folio = page->halves[box_centre(anchor.box).x > page->laid_out.width / 2];
            PageAnchor entry = {anchor, page, object, folio ? folio : 2 * LIMIT_PAGES + (int)*next};
            g_array_append_val(found, entry);
        }
    }
    g_array_sort(found, by_order); /* which is stable */
    return found;
}

static qpdf_oh destination(qpdf_data pdf, const PageAnchor *place) {
    double top = fmax(0, place->anchor.box.top - HEADROOM);
    qpdf_oh view = pdf_parse(pdf, "[]");
    qpdf_oh_append_item(pdf, view, place->page_object);
    qpdf_oh_append_item(pdf, view, pdf_parse(pdf, "/XYZ"));
    qpdf_oh_append_item(pdf, view, pdf_parse(pdf, "null")); /* the reader's own left edge */
    qpdf_oh_append_item(pdf, view, pdf_height(pdf, place->page, top));
    qpdf_oh_append_item(pdf, view, pdf_parse(pdf, "null")); /* and zoom */
    return view;
}

static qpdf_oh action_opening(qpdf_data pdf, const char *address) {
    g_autofree char *escaped =
        g_uri_escape_string(address, G_URI_RESERVED_CHARS_GENERIC_DELIMITERS "!$&'()*+,;=%", FALSE);
    qpdf_oh action = pdf_parse(pdf, "<< /S /URI >>");
    qpdf_oh_replace_key(pdf, action, "/URI", qpdf_oh_new_string(pdf, escaped));
    return action;
}

static void add_link(qpdf_data pdf, const PageAnchor *link, GTree *places) {
    const char *target = link->anchor.name;
    const PageAnchor *place = *target == '#' ? g_tree_lookup(places, target + 1) : NULL;
    if (*target == '#' && !place)
        return;
    qpdf_oh object = pdf_parse(pdf, "<< /Type /Annot /Subtype /Link /Border [0 0 0] >>");
    qpdf_oh_replace_key(pdf, object, "/Rect", pdf_rectangle(pdf, link->page, link->anchor.box));
    if (place)
        qpdf_oh_replace_key(pdf, object, "/Dest", destination(pdf, place));
    else
        qpdf_oh_replace_key(pdf, object, "/A", action_opening(pdf, target));
    if (!qpdf_oh_has_key(pdf, link->page_object, "/Annots"))
        qpdf_oh_replace_key(pdf, link->page_object, "/Annots", pdf_parse(pdf, "[]"));
    qpdf_oh_append_item(pdf, qpdf_oh_get_key(pdf, link->page_object, "/Annots"),
                        qpdf_make_indirect_object(pdf, object));
}

static void add_names(qpdf_data pdf, GTree *places) {
    if (g_tree_nnodes(places) == 0)
        return;
    qpdf_oh names = pdf_parse(pdf, "<< /Dests << /Names [] >> >>");
    qpdf_oh pairs = qpdf_oh_get_key(pdf, qpdf_oh_get_key(pdf, names, "/Dests"), "/Names");
    for (GTreeNode *node = g_tree_node_first(places); node; node = g_tree_node_next(node)) {
        qpdf_oh_append_item(pdf, pairs, qpdf_oh_new_string(pdf, g_tree_node_key(node)));
        qpdf_oh_append_item(pdf, pairs, destination(pdf, g_tree_node_value(node)));
    }
    qpdf_oh_replace_key(pdf, qpdf_get_root(pdf), "/Names", names);
}

static qpdf_oh append_bookmark(qpdf_data pdf, qpdf_oh parent, const PageAnchor *place) {
    g_autofree char *title = words_make_valid(place->anchor.title);
    qpdf_oh item = qpdf_make_indirect_object(pdf, pdf_parse(pdf, "<< >>"));
    qpdf_oh_replace_key(pdf, item, "/Title", qpdf_oh_new_unicode_string(pdf, title));
    qpdf_oh_replace_key(pdf, item, "/Dest", destination(pdf, place));
    qpdf_oh_replace_key(pdf, item, "/Parent", parent);
    if (qpdf_oh_has_key(pdf, parent, "/Last")) {
        qpdf_oh previous = qpdf_oh_get_key(pdf, parent, "/Last");
        qpdf_oh_replace_key(pdf, previous, "/Next", item);
        qpdf_oh_replace_key(pdf, item, "/Prev", previous);
    } else {
        qpdf_oh_replace_key(pdf, parent, "/First", item);
    }
    qpdf_oh_replace_key(pdf, parent, "/Last", item);
    return item;
}

/* Moves the bookmarks deeper than `level` from the head of the queue to `parent`, which is `depth`
 * below the root. Returns how many show under it: only the root and its children are open. */
static int nest_bookmarks(qpdf_data pdf, GQueue *queue, qpdf_oh parent, int level, int depth) {
    int count = 0;
    const PageAnchor *place;
    while ((place = g_queue_peek_head(queue)) && place->anchor.level > level) {
        qpdf_oh item = append_bookmark(pdf, parent, g_queue_pop_head(queue));
        count += 1 + nest_bookmarks(pdf, queue, item, place->anchor.level, depth + 1);
    }
    bool open = depth <= 1;
    if (count > 0)
        qpdf_oh_replace_key(pdf, parent, "/Count", pdf_parse(pdf, "%d", open ? count : -count));
    return open ? count : 0;
}

static void add_bookmarks(qpdf_data pdf, const GArray *anchors) {
    g_auto(GQueue) queue = G_QUEUE_INIT;
    for (guint i = 0; i < anchors->len; i++) {
        PageAnchor *place = &g_array_index(anchors, PageAnchor, i);
        if (!place->anchor.is_link && place->anchor.title)
            g_queue_push_tail(&queue, place);
    }
    if (g_queue_is_empty(&queue))
        return;
    qpdf_oh root = qpdf_make_indirect_object(pdf, pdf_parse(pdf, "<< /Type /Outlines >>"));
    nest_bookmarks(pdf, &queue, root, G_MININT, 0);
    qpdf_oh_replace_key(pdf, qpdf_get_root(pdf), "/Outlines", root);
}

static int by_bytes(const void *a, const void *b) { return strcmp(a, b); }

static GTree *places_by_name(const GArray *anchors) {
    GTree *places = g_tree_new(by_bytes);
    for (guint i = 0; i < anchors->len; i++) {
        PageAnchor *place = &g_array_index(anchors, PageAnchor, i);
        char *name = place->anchor.name;
        if (!place->anchor.is_link && name && !g_tree_lookup(places, name))
            g_tree_insert(places, name, place);
    }
    return places;
}

void pdf_links_add(qpdf_data pdf, const GArray *pages) {
    for (guint next = 0; next < pages->len;) {
        bool first_copy = next == 0;
        g_autoptr(GArray) anchors = find_anchors(pdf, pages, &next);
        g_autoptr(GTree) places = places_by_name(anchors);
        for (guint i = 0; i < anchors->len; i++) {
            const PageAnchor *link = &g_array_index(anchors, PageAnchor, i);
            if (link->anchor.is_link)
                add_link(pdf, link, places);
        }
        if (first_copy) {
            add_names(pdf, places);
            add_bookmarks(pdf, anchors);
        }
    }
}
