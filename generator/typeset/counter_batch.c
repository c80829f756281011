#include "typeset/counter_batch.h"

#include "template/translation.h"

enum { KINDS_NAMED = 4 }; /* the most kinds that a label names; past that it gives a total */

/* Other pieces are placed on a tile, so a tile is never a standing counter. */
CounterForm batch_form(const CounterSpec *spec, bool tiles) {
    CounterForm form = spec->form;
    return tiles
               ? counter_form(form.style == COUNTER_STANDING ? COUNTER_FLAT : form.style,
                              spec->cell * piece_tile_span(spec->edition->game->board), form.bleed)
               : form;
}

Size batch_largest_size(const CounterSpec *spec) {
    Size size = spec->form.size;
    Size tile = batch_form(spec, true).size;
    for (int i = 0; i < spec->edition->game->piece_count; i++) {
        if (spec->edition->piece_looks[i].form == FORM_TILE)
            return (Size){fmax(size.width, tile.width), fmax(size.height, tile.height)};
    }
    return size;
}

static char *count_with_spares(const Language *language, const GPtrArray *counts, int total,
                               int spares) {
    g_autofree char *list =
        counts->len > KINDS_NAMED + 1
            ? language_say_count(language, "{count} piece", "{count} pieces", total)
            : language_list(language, (const char *const *)counts->pdata, KINDS_NAMED);
    if (spares == 0)
        return g_steal_pointer(&list);
    static const char *const phrases[2][2] = {
        {PHRASE("{pieces}, then a spare"), PHRASE("{pieces}, then {count} spares")},
        {PHRASE("{pieces}, then a spare of each"),
         PHRASE("{pieces}, then {count} spares of each")}};
    g_autofree char *count = language_count(language, spares);
    return language_say(language, phrases[counts->len > 2][spares > 1], "pieces", list, "count",
                        count, NULL);
}

GByteArray *batch_gather(const CounterSpec *spec, Batch batch, const Language *language,
                         GString *label) {
    const Game *game = spec->edition->game;
    int spares = spec->spares;
    GByteArray *pieces = g_byte_array_new();
    g_autoptr(GByteArray) extra = g_byte_array_new();
    g_autoptr(GPtrArray) counts = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < game->piece_count; i++) {
        const PieceKind *kind = &game->pieces[i];
        if (kind->side != batch.side ||
            (spec->edition->piece_looks[i].form == FORM_TILE) != batch.tiles)
            continue;
        g_autofree char *name = edition_piece_noun(spec->edition, (Piece)(i + 1), kind->count);
        g_ptr_array_add(counts, g_strdup_printf("%d %s", kind->count, name));
        for (int n = 0; n < kind->count + spares; n++)
            g_byte_array_append(n < kind->count ? pieces : extra, &(Piece){(Piece)(i + 1)}, 1);
    }
    g_ptr_array_add(counts, NULL);
    g_autofree char *list = count_with_spares(language, counts, (int)pieces->len, spares);
    g_string_assign(label, list);
    g_byte_array_append(pieces, extra->data, extra->len);
    return pieces;
}
