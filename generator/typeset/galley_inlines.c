/* A block's runs of text, as styles and links. */
#include "base/words.h"
#include "typeset/galley_parts.h"
#include "typeset/paragraph_marks.h"

char *galley_place(const Galley *galley, const char *name) {
    const char *prefix = galley->article->in_book.place_prefix;
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return g_strconcat(prefix ? prefix : "", prefix ? "/" : "", lower, NULL);
}

static void link_to_place(const Galley *galley, StyledText *text, size_t start, const char *name) {
    g_autofree char *place = galley_place(galley, name);
    g_autofree char *target = g_strconcat("#", place, NULL);
    styled_link(text, start, target);
}

bool galley_can_follow(const char *address) {
    const char *scheme = g_uri_peek_scheme(address);
    return scheme && words_find(scheme, (const char *[]){"http", "https", "mailto", NULL}) >= 0;
}

/* A link cannot be followed on paper, so its address is printed after any words that it has. */
static void finish_link(const Galley *galley, StyledText *text, size_t start, const char *address,
                        unsigned base, bool has_words) {
    if (*address == '#') {
        link_to_place(galley, text, start, address + 1);
        return;
    }
    g_autofree char *aside = g_strdup_printf(" (%s)", address);
    if (has_words && !g_str_has_suffix(address, text->text->str + start))
        styled_append(text, aside, base & ~TEXT_SMALL_CAPS);
    if (galley_can_follow(address))
        styled_link(text, start, address);
}

static void append_inline(const Galley *galley, StyledText *text, const Inline *piece,
                          unsigned base) {
    unsigned style = piece->style & INLINE_CODE ? TEXT_SANS : base;
    style ^= piece->style & INLINE_ITALIC ? TEXT_ITALIC : 0;
    static const unsigned added[][2] = {{INLINE_BOLD, TEXT_BOLD},
                                        {INLINE_STRUCK, TEXT_STRUCK},
                                        {INLINE_UNDERLINED, TEXT_UNDERLINED},
                                        {INLINE_RAISED, TEXT_RAISED},
                                        {INLINE_LOWERED, TEXT_LOWERED}};
    for (size_t i = 0; i < G_N_ELEMENTS(added); i++)
        style |= piece->style & added[i][0] ? added[i][1] : 0;
    style &= style & (TEXT_RAISED | TEXT_LOWERED) ? ~(unsigned)TEXT_OLD_FIGURES : ~0U;
    if (piece->picture) {
        styled_append_inset(
            text, (TextInset){.size = piece->picture->in_line, .artwork = piece->picture->artwork});
    } else if (piece->style & INLINE_CHECK_BOX) {
        styled_append_inset(text, (TextInset){.size = {CHECK_BOX_WIDTH, 1},
                                              .ticked = piece->style & INLINE_TICKED});
    } else if (piece->style & INLINE_REFERENCE) {
        g_autofree char *name = g_ascii_strdown(piece->text, -1);
        g_autofree char *number = g_strdup_printf(
            "%u", GPOINTER_TO_UINT(g_hash_table_lookup(galley->figure_numbers, name)));
        g_autofree char *words =
            language_say(galley->palette->language, "figure\u00A0{number}", "number", number, NULL);
        styled_append(text, words, style);
    } else if (piece->style & INLINE_NOTE) {
        g_autofree char *name = g_strconcat("note:", piece->text, NULL);
        size_t start = text->text->len;
        styled_append_superior(text, piece->text);
        link_to_place(galley, text, start, name);
    } else {
        styled_append(text, piece->text, style);
    }
}

StyledText *galley_style(const Galley *galley, const GArray *inlines, unsigned base) {
    StyledText *text = styled_new("", base);
    const Inline *pieces = (const Inline *)inlines->data;
    size_t start = 0;
    bool has_words = false;
    for (guint i = 0; i < inlines->len; i++) {
        const char *address = pieces[i].address;
        if (i == 0 || g_strcmp0(address, pieces[i - 1].address) != 0) {
            start = text->text->len;
            has_words = false;
        }
        has_words |= *words_skip_spaces(pieces[i].text) && !(pieces[i].style & INLINE_STAND_IN);
        if (i > 0 && pieces[i].style & pieces[i - 1].style & INLINE_NOTE)
            styled_append(text, "\u202F", TEXT_ROMAN);
        append_inline(galley, text, &pieces[i], base);
        if (address && (i + 1 == inlines->len || g_strcmp0(address, pieces[i + 1].address) != 0))
            finish_link(galley, text, start, address, base, has_words);
    }
    return text;
}
