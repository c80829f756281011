/* The marks, labels and view that a record has at one point of its game. The diagram's own come
 * first. A mark that cannot be drawn is a warning, since the position is still right. */
#include <string.h>

#include "document/marks_shown.h"

typedef struct {
    const MarksReader *reader;
    const Record *record;
    bool *labelled; /* for each cell */
    int letters;    /* given so far to labels with no text */
} Recorded;

static void warn(const Recorded *recorded, const RecordItem *item, const char *message) {
    Report *report = recorded->reader->report;
    if (report_message_count(report) < LIMIT_MESSAGES)
        report_warning(report, record_locate(recorded->record, item), "%s", message);
}

/* `to` is the far corner of a rectangle, or NULL. */
static bool add_cells(const Recorded *recorded, const RecordItem *item, const RecordPoint *at,
                      const RecordPoint *to, GArray *cells) {
    guint before = cells->len;
    if (record_find_cells(recorded->reader->game->board, recorded->record, at, to, cells))
        return true;
    g_array_set_size(cells, before);
    warn(recorded, item, "this is off the board, and is not drawn");
    return false;
}

static void add_label(Recorded *recorded, const RecordItem *item) {
    g_autoptr(GArray) cells = cells_new();
    if (!add_cells(recorded, item, &item->at, NULL, cells) ||
        recorded->labelled[cells_at(cells, 0)])
        return;
    Label label = {cells_at(cells, 0), ""};
    g_autofree char *text = record_unescape(recorded->record, item->to.written);
    if (g_utf8_strlen(text, -1) > LABEL_MOST_CHARACTERS)
        warn(recorded, item, "only the first 3 characters of this label are drawn");
    if (*text)
        g_utf8_strncpy(label.text, text, LABEL_MOST_CHARACTERS);
    else
        board_write_letters(recorded->letters++, label.text);
    recorded->labelled[label.cell] = true;
    g_array_append_val(recorded->reader->marks->labels, label);
}

static void add_mark(Recorded *recorded, const RecordItem *item) {
    static const MarkKind kinds[] = {[ITEM_CROSS] = MARK_CROSS,
                                     [ITEM_RING] = MARK_RING,
                                     [ITEM_SHADE] = MARK_SHADE,
                                     [ITEM_TRIANGLE] = MARK_TRIANGLE,
                                     [ITEM_SQUARE] = MARK_SQUARE};
    Marks *marks = recorded->reader->marks;
    if (item->kind == ITEM_LABEL) {
        add_label(recorded, item);
    } else if (item->kind == ITEM_ARROW) {
        g_autoptr(GArray) ends = cells_new();
        if (add_cells(recorded, item, &item->at, NULL, ends) &&
            add_cells(recorded, item, &item->to, NULL, ends) &&
            cells_at(ends, 0) != cells_at(ends, 1))
            g_array_append_vals(marks->arrows, ends->data, 2);
    } else if (item->kind == ITEM_LINE) {
        warn(recorded, item, "a plain line is not drawn; use 'arrow'");
    } else if (item->kind >= ITEM_CROSS && item->kind <= ITEM_SQUARE) {
        add_cells(recorded, item, &item->at, &item->to, marks->on_cells[kinds[item->kind]]);
    }
}

/* The place after the latest item before `end` that is of this kind; or `from`. */
static guint find_latest(const RecordPart *part, guint from, guint end, ItemKind kind) {
    while (end > from && record_part_item(part, end - 1)->kind != kind)
        end--;
    return end;
}

static void add_view(const Recorded *recorded, const RecordPart *part, guint end) {
    g_autoptr(GArray) cells = cells_new();
    for (guint place = find_latest(part, 0, end, ITEM_NEW_VIEW); place < end; place++) {
        const RecordItem *item = record_part_item(part, place);
        if (item->kind == ITEM_VIEW)
            add_cells(recorded, item, &item->at, &item->to, cells);
    }
    cells_sort(cells);
    if (cells->len > 0 && (int)cells->len < recorded->reader->game->board->cell_count)
        recorded->reader->marks->crop = g_steal_pointer(&cells);
}

void marks_add_recorded(const MarksReader *reader, const WrittenMarks *written) {
    const RecordPart *part = written->part;
    if (!part->record->has_marks)
        return;
    g_autofree bool *labelled = g_new0(bool, reader->game->board->cell_count);
    for (guint i = 0; i < reader->marks->labels->len; i++)
        labelled[g_array_index(reader->marks->labels, Label, i).cell] = true;
    Recorded recorded = {reader, part->record, .labelled = labelled};
    guint end = record_part_find_move(part, written->place);
    if (!reader->marks->crop)
        add_view(&recorded, part, end);
    if (written->skipped >> DRAW_MARK & 1)
        return;
    for (guint place = find_latest(part, written->place, end, ITEM_NEW_MARKS); place < end; place++)
        add_mark(&recorded, record_part_item(part, place));
}
