#include "typeset/page.h"

static void page_clear(void *page) { figure_free(((Page *)page)->figure); }

GArray *pages_new(void) {
    GArray *pages = g_array_new(FALSE, FALSE, sizeof(Page));
    g_array_set_clear_func(pages, page_clear);
    return pages;
}

Page *pages_add(GArray *pages, Figure *figure) {
    Page page = {.figure = figure, .laid_out = box_size(figure->box), .stretch = {1, 1}};
    g_array_append_val(pages, page);
    return &g_array_index(pages, Page, pages->len - 1);
}

void pages_add_all(GArray *pages, GPtrArray *figures, bool one_sided) {
    for (guint i = 0; i < figures->len; i++)
        pages_add(pages, g_steal_pointer(&figures->pdata[i]))->one_sided = one_sided;
    g_ptr_array_unref(figures);
}

static void finish_sheet(GArray *imposed) {
    if (imposed->len % 2 == 0)
        return;
    const Page *front = pages_at(imposed, imposed->len - 1);
    Page blank = {.laid_out = front->laid_out, .stretch = front->stretch, .copy = front->copy};
    g_array_append_val(imposed, blank);
}

GArray *pages_impose(const GArray *pages, int copies, bool duplex) {
    GArray *imposed = g_array_new(FALSE, FALSE, sizeof(Page));
    for (int copy = 0; copy < copies && imposed->len <= LIMIT_PAGES; copy++) {
        for (guint i = 0; i < pages->len; i++) {
            const Page *page = pages_at(pages, i);
            if (duplex && page->one_sided)
                finish_sheet(imposed);
            g_array_append_vals(imposed, page, 1);
            g_array_index(imposed, Page, imposed->len - 1).copy = copy;
            if (duplex && (page->one_sided || i + 1 == pages->len))
                finish_sheet(imposed);
        }
    }
    return imposed;
}
