/* Footnotes: at the foot of the column that first refers to them. */
#include <string.h>

#include "base/words.h"
#include "typeset/galley_parts.h"

#define NOTE_SIZE 0.82   /* of the text's */
#define LONGEST_NOTE 0.3 /* of a column */

static GPtrArray *set_lines(const Galley *galley, guint index) {
    const GPtrArray *paragraphs = galley->article->document->notes->pdata[index];
    Measure measure = galley->body;
    measure.size *= NOTE_SIZE;
    measure.leading *= NOTE_SIZE;
    g_autofree char *number = g_strdup_printf("%u", index + 1);
    g_autoptr(StyledText) text = styled_new("", TEXT_ROMAN);
    styled_append_superior(text, number);
    for (guint i = 0; i < paragraphs->len; i++) {
        const Block *block = paragraphs->pdata[i];
        g_autofree char *opening =
            g_strconcat(i == 0 ? "\u00A0" : "\n\u2003", block->marker, "\u00A0", NULL);
        g_autoptr(StyledText) words = galley_style(galley, block->inlines, TEXT_OLD_FIGURES);
        styled_append(text, opening, TEXT_OLD_FIGURES);
        styled_join(text, words);
    }
    GPtrArray *lines = paragraph_lines(text, &measure, galley->palette);
    g_autofree char *name = g_strconcat("note:", number, NULL);
    g_autofree char *place = galley_place(galley, name);
    figure_add_place(lines->pdata[0], place, NULL, 0);
    return lines;
}

static void pile_on(Figure *pile, Figure *figure) {
    pile->box.bottom = figure_place(pile, figure, (Point){0, pile->box.bottom});
}

void galley_begin_notes(Galley *galley) {
    guint count = galley->article->document->notes->len;
    galley->notes = g_new0(Figure *, count + 1);
    bool too_long = false;
    for (guint i = 0; i < count && !too_long; i++) {
        g_autoptr(GPtrArray) lines = set_lines(galley, i);
        galley->notes[i] = figure_new((Box){0, 0, galley->column.width, 0});
        for (guint line = 0; line < lines->len; line++)
            pile_on(galley->notes[i], g_steal_pointer(&lines->pdata[line]));
        too_long = box_height(galley->notes[i]->box) > LONGEST_NOTE * galley->column.height;
    }
    for (guint i = 0; i < count && too_long; i++)
        figure_free(galley->notes[i]);
    if (too_long)
        g_clear_pointer(&galley->notes, g_free);
}

/* Adds to `pile` the notes that `referring` links to, and those that they link to. Notes that would
 * overfill the column are left for the end. */
static void gather(Galley *galley, const Figure *referring, Figure *pile) {
    g_autoptr(GArray) anchors = figure_find_anchors(referring);
    g_autofree char *opening = galley_place(galley, "note:");
    for (guint i = 0; i < anchors->len; i++) {
        const Anchor *link = &g_array_index(anchors, Anchor, i);
        int number = 0;
        if (!link->is_link || *link->name != '#' || !g_str_has_prefix(link->name + 1, opening) ||
            !words_read_count(link->name + 1 + strlen(opening), &number) || number < 1 ||
            (guint)number > galley->article->document->notes->len || !galley->notes[number - 1] ||
            box_height(pile->box) > LONGEST_NOTE * galley->column.height)
            continue;
        Figure *note = g_steal_pointer(&galley->notes[number - 1]);
        pile_on(pile, note);
        gather(galley, note, pile);
    }
}

Figure *galley_take_notes(Galley *galley, const Figure *referring) {
    if (!galley->notes || box_height(referring->box) > LONGEST_NOTE * galley->column.height)
        return NULL;
    g_autoptr(Figure) pile = figure_new((Box){0, 0, galley->column.width, 0});
    gather(galley, referring, pile);
    return pile->shapes->len > 0 ? g_steal_pointer(&pile) : NULL;
}

void galley_finish_notes(Galley *galley) {
    g_autofree Figure **waiting = g_steal_pointer(&galley->notes);
    bool ruled_off = false;
    for (guint i = 0; i < galley->article->document->notes->len; i++) {
        if (waiting && !waiting[i])
            continue;
        if (waiting)
            figure_free(waiting[i]);
        if (!ruled_off)
            galley_add(galley, NULL,
                       (ColumnItem){heading_ornament(galley->column.width, galley->palette),
                                    galley->body.leading, galley->body.leading / 2,
                                    .keep_with_next = true});
        ruled_off = true;
        g_autoptr(GPtrArray) lines = set_lines(galley, i);
        for (guint line = 0; line < lines->len; line++)
            galley_add(galley, NULL,
                       (ColumnItem){g_steal_pointer(&lines->pdata[line]),
                                    .keep_with_next = line_keeps_with_next(line, lines->len)});
    }
}
