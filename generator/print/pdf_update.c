#include "print/pdf_update.h"

#include <string.h>

#include "base/length.h"
#include "base/words.h"

#define END_OF_OBJECT ">>\nendobj"
#define END_OF_TRAILER ">>\nstartxref\n"

enum { ENTRY_BYTES = 20 };

typedef struct {
    const GString *pdf;
    GString *objects; /* restated */
    GString *entries; /* of the update's table */
} Update;

/* Compressed streams hold NULs, so the string functions cannot search a whole PDF. */
static const char *find_last(const GString *pdf, const char *text) {
    size_t length = strlen(text);
    for (size_t end = pdf->len; end >= length; end--) {
        if (memcmp(pdf->str + end - length, text, length) == 0)
            return pdf->str + end - length;
    }
    return NULL;
}

/* Leaves its dictionary open for more keys. */
static void restate(Update *update, unsigned number, const char *object) {
    g_string_append_printf(update->entries, "%u 1\n%010zu 00000 n \n", number,
                           update->pdf->len + update->objects->len);
    g_string_append_len(update->objects, object, strstr(object, END_OF_OBJECT) - object);
}

/* cairo writes a page's size to six places. Rounding down keeps a box within it. */
static void append_box(GString *out, const char *key, const Page *page, Box box) {
    box = box_intersection(box, box_of_size(page->laid_out));
    double height = page->laid_out.height;
    const double corners[] = {box.left * page->stretch.x, (height - box.bottom) * page->stretch.y,
                              box.right * page->stretch.x, (height - box.top) * page->stretch.y};
    g_string_append_printf(out, "   /%s [", key);
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        g_string_append_c(out, ' ');
        words_append_decimal(out, floor(corners[i] / MM_PER_POINT * 1e6 + 1e-3) / 1e6, 6);
    }
    g_string_append(out, " ]\n");
}

static void append_boxes(GString *out, const Page *page, double bleed) {
    Box trim =
        box_has_area(page->trim) ? page->trim : box_grow(box_of_size(page->laid_out), -bleed);
    append_box(out, "TrimBox", page, trim);
    if (bleed > 0)
        append_box(out, "BleedBox", page, box_grow(trim, bleed));
}

static bool has_type(const char *object, const char *opening) {
    const char *line_end = strchr(object, '\n');
    return line_end && strncmp(line_end + 1, opening, strlen(opening)) == 0 &&
           strstr(object, END_OF_OBJECT);
}

bool pdf_update(GString *pdf, const Printing *printing) {
    const char *trailer = find_last(pdf, "trailer\n<<");
    const char *trailer_end = trailer ? strstr(trailer, END_OF_TRAILER) : NULL;
    size_t table =
        trailer_end ? g_ascii_strtoull(trailer_end + strlen(END_OF_TRAILER), NULL, 10) : 0;
    if (table == 0 || table >= pdf->len || !g_str_has_prefix(pdf->str + table, "xref\n0 "))
        return false;
    g_autoptr(GString) objects = g_string_new("");
    g_autoptr(GString) entries = g_string_new("xref\n0 1\n0000000000 65535 f \n");
    Update update = {pdf, objects, entries};
    guint pages = 0;
    bool catalogued = false;
    const char *entry = strchr(pdf->str + table + strlen("xref\n"), '\n') + 1;
    for (unsigned number = 0; entry < trailer; number++, entry += ENTRY_BYTES) {
        const char *object = pdf->str + MIN(g_ascii_strtoull(entry, NULL, 10), table);
        if (has_type(object, "<< /Type /Catalog")) {
            restate(&update, number, object);
            g_string_append(objects,
                            "   /ViewerPreferences << /PrintScaling /None >>\n" END_OF_OBJECT "\n");
            catalogued = true;
        } else if (has_type(object, "<< /Type /Page ") && pages < printing->pages->len) {
            restate(&update, number, object);
            append_boxes(objects, pages_at(printing->pages, pages++), printing->bleed);
            g_string_append(objects, END_OF_OBJECT "\n");
        }
    }
    g_string_append_printf(entries, "%.*s   /Prev %zu\n" END_OF_TRAILER "%zu\n%%%%EOF\n",
                           (int)(trailer_end - trailer), trailer, table, pdf->len + objects->len);
    g_string_append(g_string_append(pdf, objects->str), entries->str);
    return catalogued && pages == printing->pages->len;
}
