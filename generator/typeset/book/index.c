#include "typeset/book/index.h"

#include <string.h>

#include "typeset/paragraph.h"

#define RANGE_DASH "–"

/* In ems of the text. */
#define NARROWEST_COLUMN 10.6
#define ENTRY_SIZE 0.87
#define SUBJECT_INDENT 0.9
#define TURNOVER 1.8

#define TIGHTER 0.9

enum { MOST_KEPT_TOGETHER = 12 };

static void entry_free(void *data) {
    IndexEntry *entry = data;
    styled_free(entry->label);
    g_array_unref(entry->folios);
    g_ptr_array_unref(entry->subjects);
    g_free(entry);
}

GPtrArray *index_entries_new(void) { return g_ptr_array_new_with_free_func(entry_free); }

IndexEntry *index_entries_add(GPtrArray *entries, StyledText *label) {
    IndexEntry *entry = g_new(IndexEntry, 1);
    *entry = (IndexEntry){label, g_array_new(FALSE, FALSE, sizeof(int)),
                          .subjects = index_entries_new()};
    g_ptr_array_add(entries, entry);
    return entry;
}

static void append_range(StyledText *text, int first, int last, unsigned style) {
    styled_append(text, ", ", TEXT_ROMAN);
    size_t start = text->text->len;
    g_autofree char *range = first == last ? g_strdup_printf("%d", first)
                                           : g_strdup_printf("%d" RANGE_DASH "%d", first, last);
    g_autofree char *target = g_strdup_printf("#page:%d", first);
    styled_append(text, range, style | TEXT_OLD_FIGURES);
    styled_link(text, start, target);
}

/* Appends the pages from `least` to `most`, joining consecutive ones into ranges. */
static void append_folios(StyledText *text, const GArray *folios, int least, int most) {
    const int *all = (const int *)folios->data;
    for (guint i = 0; i < folios->len; i++) {
        int first = all[i];
        if (first < least || first > most)
            continue;
        while (i + 1 < folios->len && all[i + 1] == all[i] + 1 && all[i + 1] <= most)
            i++;
        append_range(text, first, all[i], TEXT_ROMAN);
    }
}

static StyledText *entry_text(const IndexEntry *entry, const Language *language) {
    StyledText *text = styled_slice(entry->label, 0, entry->label->text->len);
    append_folios(text, entry->folios, 1, entry->first - 1);
    if (entry->first)
        append_range(text, entry->first, entry->last, TEXT_BOLD);
    append_folios(text, entry->folios, entry->last + 1, G_MAXINT);
    if (entry->see) {
        g_autofree char *see = language_say(language, "see {entry}", "entry", entry->see, NULL);
        g_autofree char *target = g_strconcat("#", entry->place, NULL);
        styled_append(text, ", ", TEXT_ROMAN);
        size_t start = text->text->len;
        styled_append(text, see, TEXT_ITALIC);
        const char *name = g_strrstr(see, entry->see);
        if (name)
            styled_set_style(text, start + (name - see), strlen(entry->see), TEXT_ROMAN);
        styled_link(text, start, target);
    }
    return text;
}

/* If a line ends within a range of pages, breaks the text before that range instead. */
static bool break_before_range(StyledText *text, const GPtrArray *lines) {
    for (guint i = 0; i < lines->len; i++) {
        const char *line = g_array_index(((Figure *)lines->pdata[i])->shapes, Shape, 0).text->text;
        const char *word = g_str_has_suffix(line, RANGE_DASH) ? strrchr(line, ' ') : NULL;
        char *space = word ? g_strrstr(text->text->str, word) : NULL;
        if (space) {
            *space = '\n';
            return true;
        }
    }
    return false;
}

static void add_entry(BookFlow *flow, const IndexEntry *entry, double indent, bool keep,
                      const Palette *palette) {
    double em = flow->text_size;
    Measure measure = {.width = flow->frame.column_width - TURNOVER * em,
                       .size = ENTRY_SIZE * em,
                       .leading = 1.22 * ENTRY_SIZE * em,
                       .colour = palette->theme.ink,
                       .indent = (indent - TURNOVER) * em};
    g_autoptr(StyledText) text = entry_text(entry, palette->language);
    g_autoptr(GPtrArray) lines = paragraph_lines(text, &measure, palette);
    while (break_before_range(text, lines)) {
        g_ptr_array_unref(lines);
        lines = paragraph_lines(text, &measure, palette);
    }
    for (guint i = 0; i < lines->len; i++) {
        ColumnItem item = {g_steal_pointer(&lines->pdata[i]),
                           .keep_with_next = keep || i + 1 < lines->len};
        item.figure->box.left -= TURNOVER * em;
        g_array_append_val(flow->items, item);
    }
}

static void add_initial(BookFlow *flow, gunichar initial, const Palette *palette) {
    char letter[8] = {0};
    g_unichar_to_utf8(g_unichar_toupper(initial), letter);
    Lettering lettering = {1.1 * flow->text_size, TEXT_ROMAN, palette->theme.accent};
    ColumnItem item = {
        paragraph_set_plain(letter, lettering, flow->frame.column_width, ALIGN_LEFT, palette),
        0.55 * flow->text_size, .keep_with_next = true};
    g_array_append_val(flow->items, item);
}

static char *key_of(const IndexEntry *entry) {
    return concordance_key(entry->label->text->str, true);
}

static int by_key(const void *a, const void *b) {
    g_autofree char *first = key_of(*(IndexEntry *const *)a);
    g_autofree char *second = key_of(*(IndexEntry *const *)b);
    return strcmp(first, second);
}

static GPtrArray *set_at(BookPart part, const GPtrArray *entries, double scale,
                         const BookDesign *design, double *last_share) {
    BookFlow flow = book_flow_begin(design, part, NARROWEST_COLUMN * scale);
    flow.text_size *= scale;
    gunichar initial = 0;
    for (guint i = 0; i < entries->len; i++) {
        const IndexEntry *entry = entries->pdata[i];
        g_autofree char *key = key_of(entry);
        if (g_utf8_get_char(key) != initial && g_unichar_isalpha(g_utf8_get_char(key))) {
            initial = g_utf8_get_char(key);
            add_initial(&flow, initial, design->palette);
        }
        guint subjects = entry->subjects->len;
        add_entry(&flow, entry, 0, subjects > 0, design->palette);
        for (guint j = 0; j < subjects; j++)
            add_entry(&flow, entry->subjects->pdata[j], SUBJECT_INDENT,
                      j + 1 < subjects && subjects <= MOST_KEPT_TOGETHER, design->palette);
    }
    GPtrArray *pages = book_flow_finish(&flow, design);
    *last_share = flow.last_share;
    return pages;
}

/* If the last page is mostly empty, tries smaller type to save that page. */
GPtrArray *book_set_index(BookPart part, GPtrArray *entries, const BookDesign *design) {
    g_ptr_array_sort(entries, by_key);
    double share;
    g_autoptr(GPtrArray) pages = set_at(part, entries, 1, design, &share);
    if (pages->len == 1 || share > 0.3)
        return g_steal_pointer(&pages);
    g_autoptr(GPtrArray) tighter = set_at(part, entries, TIGHTER, design, &share);
    return tighter->len < pages->len ? g_steal_pointer(&tighter) : g_steal_pointer(&pages);
}
