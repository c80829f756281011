#include "print/pdf_update.h"

#include <string.h>

#include "print/pdf_links.h"

#define END_OF_OBJECT ">>\nendobj"
#define END_OF_TRAILER ">>\nstartxref\n"

enum { ENTRY_BYTES = 20 };

/* Where cairo's file keeps what the update changes. */
typedef struct {
    const GString *pdf;
    size_t start;
    const char *entries, *trailer_keys, *trailer_end; /* the keys are those after /Size */
    unsigned size, catalogue;
    GArray *pages; /* unsigned: their objects */
} Table;

typedef struct {
    const GString *pdf;
    const Table *table;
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

static const char *object_at(const Table *table, unsigned number) {
    size_t offset = g_ascii_strtoull(table->entries + (size_t)number * ENTRY_BYTES, NULL, 10);
    return table->pdf->str + MIN(offset, table->start);
}

static void enter(Update *update, unsigned number) {
    g_string_append_printf(update->entries, "%u 1\n%010zu 00000 n \n", number,
                           update->pdf->len + update->objects->len);
}

/* Leaves its dictionary open for more keys. */
static void restate(Update *update, unsigned number) {
    const char *object = object_at(update->table, number);
    enter(update, number);
    g_string_append_len(update->objects, object, strstr(object, END_OF_OBJECT) - object);
}

static void append_box(GString *out, const char *key, const Page *page, Box box) {
    g_string_append_printf(out, "   /%s ", key);
    pdf_append_box(out, page, box);
    g_string_append_c(out, '\n');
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

/* cairo names a form among a page's resources once for each use, which makes the file faulty. */
static void blank_repeated_forms(char *resources, const char *end) {
    char *forms = memmem(resources, end - resources, "/XObject <<", strlen("/XObject <<"));
    for (char *name = forms; name && (name = strpbrk(name + 1, "/>")) && *name == '/';) {
        size_t length = strcspn(name, "R") + 1;
        if (memmem(forms, name - forms, name, length))
            memset(name, ' ', length);
    }
}

static bool read_table(Table *table) {
    const GString *pdf = table->pdf;
    const char *trailer = find_last(pdf, "trailer\n<< /Size ");
    table->trailer_end = trailer ? strstr(trailer, END_OF_TRAILER) : NULL;
    if (!table->trailer_end)
        return false;
    table->start = g_ascii_strtoull(table->trailer_end + strlen(END_OF_TRAILER), NULL, 10);
    if (table->start >= pdf->len || !g_str_has_prefix(pdf->str + table->start, "xref\n0 "))
        return false;
    table->trailer_keys = strchr(trailer + strlen("trailer\n"), '\n');
    table->entries = strchr(pdf->str + table->start + strlen("xref\n"), '\n') + 1;
    table->size = (unsigned)(trailer - table->entries) / ENTRY_BYTES;
    for (unsigned number = 1; number < table->size; number++) {
        if (has_type(object_at(table, number), "<< /Type /Catalog"))
            table->catalogue = number;
        else if (has_type(object_at(table, number), "<< /Type /Page "))
            g_array_append_val(table->pages, number);
        else if (has_type(object_at(table, number), "<<\n   /ExtGState"))
            blank_repeated_forms((char *)object_at(table, number),
                                 strstr(object_at(table, number), END_OF_OBJECT));
    }
    return table->catalogue > 0;
}

static void append_preferences(GString *out, const Printing *printing) {
    bool folded = pages_at(printing->pages, 0)->halves[0] > 0;
    g_string_append_printf(out, "   /ViewerPreferences << /PrintScaling /None %s>>\n",
                           folded ? "/Duplex /DuplexFlipShortEdge " : "");
    if (!printing->language)
        return;
    pdf_append_string(g_string_append(out, "   /Lang "), printing->language);
    g_string_append_c(out, '\n');
}

bool pdf_update(GString *pdf, const Printing *printing) {
    g_autoptr(GArray) pages = g_array_new(FALSE, FALSE, sizeof(unsigned));
    Table table = {pdf, .pages = pages};
    if (!read_table(&table) || pages->len != printing->pages->len)
        return false;
    g_autoptr(GString) objects = g_string_new("");
    g_autoptr(GString) entries = g_string_new("xref\n0 1\n0000000000 65535 f \n");
    Update update = {pdf, &table, objects, entries};
    const unsigned *numbers = (const unsigned *)pages->data;
    g_auto(PdfLinks) links = pdf_links_write(printing->pages, numbers, table.size);
    for (guint i = 0; i < pages->len; i++) {
        restate(&update, numbers[i]);
        append_boxes(objects, pages_at(printing->pages, i), printing->bleed);
        g_string_append(objects, ((const GString *)links.annots->pdata[i])->str);
        g_string_append(objects, END_OF_OBJECT "\n");
    }
    restate(&update, table.catalogue);
    append_preferences(objects, printing);
    g_string_append_printf(objects, "%s" END_OF_OBJECT "\n", links.catalogue->str);
    for (guint i = 0; i < links.objects->len; i++) {
        enter(&update, links.first + i);
        g_string_append_printf(objects, "%u 0 obj\n<< %s " END_OF_OBJECT "\n", links.first + i,
                               ((const GString *)links.objects->pdata[i])->str);
    }
    g_string_append_printf(
        entries, "trailer\n<< /Size %u%.*s   /Prev %zu\n" END_OF_TRAILER "%zu\n%%%%EOF\n",
        table.size + links.objects->len, (int)(table.trailer_end - table.trailer_keys),
        table.trailer_keys, table.start, pdf->len + objects->len);
    g_string_append(g_string_append(pdf, objects->str), entries->str);
    return true;
}
