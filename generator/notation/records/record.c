#include <string.h>

#include "base/words.h"
#include "notation/records/format.h"

/* Finding where a tag stands takes time, and no real game has nearly so many. */
enum { MOST_TAGS = 200 };

static const RecordFormat *const formats[] = {&format_ggf, &format_sgf, &format_senseis,
                                              &format_opentafl};

const RecordFormat *record_format_of(const char *text) {
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (formats[i]->begins(words_skip_spaces(text)))
            return formats[i];
    }
    return &format_pgn;
}

bool record_is_diagram(const char *text) { return record_format_of(text) == &format_senseis; }

bool record_is_opentafl(const Record *record) { return record->format == &format_opentafl; }

bool record_is_for_reading(const Record *record) { return record->format->read_position != NULL; }

Record *record_ref(Record *record) { return g_rc_box_acquire(record); }

static void record_clear(void *data) {
    Record *record = data;
    g_array_unref(record->tags);
    g_array_unref(record->items);
    g_array_unref(record->variations);
}

void record_unref(Record *record) {
    if (record)
        g_rc_box_release_full(record, record_clear);
}

Record *record_read(const Game *game, Phrase text, Report *report) {
    g_autoptr(Record) record = g_rc_box_new(Record);
    *record = (Record){text, record_format_of(text.text),
                       .tags = g_array_new(FALSE, FALSE, sizeof(RecordTag)),
                       .items = g_array_new(FALSE, FALSE, sizeof(RecordItem)),
                       .variations = g_array_new(FALSE, FALSE, sizeof(int))};
    g_array_append_vals(record->items, &(RecordItem){.kind = ITEM_BRANCH}, 1);
    return record->format->read(record, game, report) ? g_steal_pointer(&record) : NULL;
}

void game_end_clear(GameEnd *state) {
    if (state->tags)
        g_string_free(state->tags, TRUE);
}

static size_t measure_first_game(const Game *game, const char *text) {
    FindGameEnd *find_end = record_format_of(text)->find_end;
    g_auto(GameEnd) state = {game, .in_option = true};
    for (const char *at = text; *at; at += *at == '\n') {
        g_autofree char *line = g_strndup(at, strcspn(at, "\n"));
        const char *end = find_end(&state, line);
        if (end)
            return at - text + (end - line);
        at += strlen(line);
    }
    return strlen(text);
}

Record *record_of_text(const Game *game, Phrase text, Report *report) {
    size_t length = measure_first_game(game, text.text);
    const char *rest = words_skip_spaces(text.text + length);
    if (!*rest)
        return record_read(game, text, report);
    Span next = phrase_locate(text, (Extent){rest - text.text, g_utf8_next_char(rest) - rest});
    if (record_format_of(rest)->find_end != record_format_of(text.text)->find_end) {
        report_error(report, next, "the game has ended, but more follows");
        return NULL;
    }
    report_warning(report, next, "another game begins here; only the first is read");
    return record_read(game, phrase_part(text, (Extent){0, length}), report);
}

int record_add(Record *record, int parent, RecordItem item) {
    int index = (int)record->items->len;
    item.parent = parent;
    g_array_append_val(record->items, item);
    if (record_item(record, parent)->next)
        g_array_append_val(record->variations, index);
    else
        record_item(record, parent)->next = index;
    record->has_marks |= item.kind > ITEM_NEW_MARKS;
    return index;
}

Phrase record_tag(const Record *record, const char *name) {
    for (guint i = 0; i < record->tags->len; i++) {
        const RecordTag *tag = &g_array_index(record->tags, RecordTag, i);
        if (g_ascii_strcasecmp(tag->name.text, name) == 0)
            return tag->value;
    }
    return (Phrase){NULL, NOWHERE};
}

void record_add_tag(Record *record, Phrase name, Phrase value) {
    if (value.text && value.text[strspn(value.text, "?. ")] && !record_tag(record, name.text).text)
        g_array_append_vals(record->tags, &(RecordTag){name, value}, 1);
}

char *record_unescape(const Record *record, Extent value) {
    const char *written = record->text.text + value.offset;
    GString *text = g_string_new("");
    for (size_t at = 0; at < value.length; at++) {
        at += written[at] == '\\' && at + 1 < value.length;
        g_string_append_c(text, g_ascii_isspace(written[at]) ? ' ' : written[at]);
    }
    return g_string_free(text, FALSE);
}

void record_add_escaped_tag(Record *record, const char *name, Extent value) {
    const char *written = record->text.text + value.offset;
    if (record->tags->len >= MOST_TAGS || record_tag(record, name).text ||
        strspn(written, "?. ") >= value.length)
        return;
    g_autofree char *text = g_strstrip(record_unescape(record, value));
    Span span = phrase_locate(record->text, value);
    record_add_tag(record, phrase_new(name, strlen(name), span),
                   phrase_new(text, strlen(text), span));
}

bool record_is_empty(const Record *record) {
    for (guint i = 0; i < record->items->len; i++) {
        const RecordItem *item = record_item(record, (int)i);
        /* OpenTafl's "---" is a resignation, but alone it is only a rule between games. */
        if (item->kind <= ITEM_STONE ||
            (item->kind == ITEM_ENDING && record->text.text[item->at.written.offset] != '-'))
            return false;
    }
    return !record->has_marks && !record_tag(record, "position").text;
}

bool record_refuse_after_ending(const Record *record, Extent ending, Report *report) {
    Phrase word = phrase_part(record->text, ending);
    report_error(report, word.span, "'%s' ends the game, but more follows it", word.text);
    return false;
}
