/* The keys of `coordinates:` that replace a shape's usual names. */
#include <string.h>

#include "base/words.h"
#include "geometry/names.h"
#include "notation/cells.h"
#include "template/edition_board.h"

bool edition_read_name_form(Board *board, const Node *coordinates, Span size, Report *report) {
    static const char *const forms[] = {"a1", "1a", "11", "0101", NULL};
    static const int highest[] = {G_MAXINT, G_MAXINT, 9, 99};
    NameForm form = node_choice(coordinates, "form", forms, NAMED_A1, report);
    if (form == NAMED_A1)
        return true;
    if (board->skipped) {
        report_error(report, node_get(coordinates, "skip")->key.span,
                     "only names of the form a1 can skip a letter");
    } else if (board_highest_half(board) > highest[form]) {
        report_error(report, size, "names of the form %s count no further than %d", forms[form],
                     highest[form]);
        report_hint(report, "Use a smaller board, or 'form: %s'.",
                    form == NAMED_11 ? "0101" : "1a");
    } else {
        board_set_name_form(board, form);
    }
    return board->name_form == form;
}

/* The names that the template lists, each with its cell and where it is written. */
typedef struct {
    GArray *cells;
    GPtrArray *names;
    GArray *spans;
} NameList;

static GArray *split_words(const Node *list) {
    GArray *words = g_array_new(FALSE, FALSE, sizeof(Phrase));
    for (guint i = 0; list->kind == NODE_LIST && i < node_count(list); i++)
        g_array_append_val(words, node_at(list, i)->value);
    Extent word;
    for (size_t at = 0; cells_next_item(list->value.text, &at, &word);) {
        Phrase name = phrase_part(list->value, word);
        g_array_append_val(words, name);
    }
    return words;
}

/* The number that a name ends with, or -1. `stem` is the length of what comes before it. */
static int last_number(const char *name, int *stem) {
    *stem = (int)strlen(name);
    while (*stem > 0 && g_ascii_isdigit(name[*stem - 1]))
        --*stem;
    int number;
    return words_read_count(name + *stem, &number) && number < G_MAXINT / 2 ? number : -1;
}

/* Counts on from the last of `words` until every cell has a name: by ones, or as the last two do.
 */
static bool count_on(NameList *list, const GArray *words, Span dots, Report *report) {
    const Phrase *end = (const Phrase *)words->data + words->len;
    int stem = 0;
    int before = words->len > 1 ? last_number(end[-2].text, &stem) : -1;
    int number = words->len > 0 ? last_number(end[-1].text, &stem) : -1;
    if (number < 0) {
        report_error(report, dots, "the name before '...' must end in a number to count on from");
        return false;
    }
    int digits = end[-1].text[stem] == '0' ? (int)strlen(end[-1].text) - stem : 1;
    int step = before < 0 ? 1 : number - before;
    for (gint64 next = number + step; list->names->len < list->cells->len; next += step) {
        char *name = g_strdup_printf("%.*s%0*" G_GINT64_FORMAT, stem, end[-1].text, digits, next);
        g_ptr_array_add(list->names, name);
        g_array_append_val(list->spans, dots);
        if (next < 0 || strlen(name) >= CELL_NAME_BYTES) {
            report_error(report, dots, "this counts on to '%s', which cannot be a name", name);
            return false;
        }
    }
    return true;
}

static bool read_entry(Edition *edition, const Node *board, const Node *entry, Span size,
                       NameList *list, Report *report) {
    Node set = {NODE_TEXT, {"names", entry->key.span}, .value = entry->key};
    g_autoptr(GArray) cells = edition_fits_size(edition, board, &set, size, report)
                                  ? cells_read(edition->game, entry->key, report)
                                  : NULL;
    if (!cells)
        return false;
    g_array_append_vals(list->cells, cells->data, cells->len);
    g_autoptr(GArray) words = split_words(entry);
    Phrase dots = words->len > 0 ? g_array_index(words, Phrase, words->len - 1) : entry->value;
    bool goes_on = words_find(dots.text, (const char *[]){"...", "…", NULL}) >= 0;
    g_array_set_size(words, words->len - goes_on);
    if (words->len > cells->len || (words->len < cells->len && !goes_on)) {
        report_error(report, edition->resized ? size : entry->key.span,
                     "'%s' has %u cell%s, but %u name%s", entry->key.text, cells->len,
                     cells->len == 1 ? "" : "s", words->len, words->len == 1 ? "" : "s");
        report_hint(report, "Give one name for each, or count on with dots: 1 2 ...");
        return false;
    }
    for (guint i = 0; i < words->len; i++) {
        Phrase name = g_array_index(words, Phrase, i);
        if (!edition_check_own_name(name, report))
            return false;
        g_ptr_array_add(list->names, g_strdup(name.text));
        g_array_append_val(list->spans, name.span);
    }
    return !goes_on || count_on(list, words, dots.span, report);
}

static bool names_each_once(const Board *board, const NameList *list, guint from, bool *named,
                            Span set, Report *report) {
    for (guint i = from; i < list->cells->len; i++) {
        Cell cell = cells_at(list->cells, i);
        if (named[cell]) {
            report_error(report, set, "%s is given a second name here",
                         board_cell_name(board, cell));
            return false;
        }
        named[cell] = true;
    }
    return true;
}

static void read_list(Edition *edition, const Node *root, const Node *entries, Span size,
                      Report *report) {
    Board *board = edition->game->board;
    g_autoptr(GArray) cells = cells_new();
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) spans = g_array_new(FALSE, FALSE, sizeof(Span));
    g_autofree bool *named = g_new0(bool, board->cell_count);
    NameList list = {cells, names, spans};
    for (guint i = 0; i < node_count(entries); i++) {
        guint before = cells->len;
        if (!read_entry(edition, root, node_at(entries, i), size, &list, report) ||
            !names_each_once(board, &list, before, named, node_at(entries, i)->key.span, report))
            return;
    }
    Cell twin = board_list_names(board, cells, (const char *const *)names->pdata);
    if (twin == NO_CELL)
        return;
    report_error(report, g_array_index(spans, Span, board->cells[twin].listed - 1),
                 "two cells would be called '%s'", board_cell_name(board, twin));
    report_hint(report,
                "Letter case does not count, and a cell that is not listed keeps its name.");
}

void edition_read_names(Edition *edition, const Node *board, Span size, Report *report) {
    Board *built = edition->game->board;
    const Node *coordinates = node_get(board, "coordinates");
    const Node *entries = node_get(coordinates, "names");
    if (entries && entries->kind != NODE_MAP) {
        report_error(report, entries->key.span, "'names' takes sets of cells, each with its names");
        report_hint(report, "Write {all: north east south west}, or {dark: 1 2 ...}.");
    } else if (node_count(entries) > 0) {
        read_list(edition, board, entries, size, report);
    }
    if (node_get(coordinates, "inside"))
        built->names_in_cells = node_flag(coordinates, "inside", report);
    else
        built->names_in_cells |= built->names_listed && !built->pits;
}
