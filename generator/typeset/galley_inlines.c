/* A block's runs of text, as styles and links. */
#include "base/words.h"
#include "typeset/galley_parts.h"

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

/* A link cannot be followed on paper, so its address is printed after its text. */
static void finish_link(const Galley *galley, StyledText *text, size_t start, const char *address,
                        unsigned base) {
    if (*address == '#') {
        link_to_place(galley, text, start, address + 1);
        return;
    }
    g_autofree char *aside = g_strdup_printf(" (%s)", address);
    if (!g_str_has_suffix(address, text->text->str + start))
        styled_append(text, aside, base & ~TEXT_SMALL_CAPS);
    const char *scheme = g_uri_peek_scheme(address);
    if (scheme && words_find(scheme, (const char *[]){"http", "https", "mailto", NULL}) >= 0)
        styled_link(text, start, address);
}

static void append_inline(const Galley *galley, StyledText *text, const Inline *piece,
                          unsigned base) {
    unsigned style = piece->style & INLINE_CODE ? TEXT_SANS : base;
    style ^= piece->style & INLINE_ITALIC ? TEXT_ITALIC : 0;
    style |= piece->style & INLINE_BOLD ? TEXT_BOLD : 0;
    if (piece->style & INLINE_REFERENCE) {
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
    for (guint i = 0; i < inlines->len; i++) {
        const char *address = pieces[i].address;
        if (i == 0 || g_strcmp0(address, pieces[i - 1].address) != 0)
            start = text->text->len;
        if (i > 0 && pieces[i].style & pieces[i - 1].style & INLINE_NOTE)
            styled_append(text, "\u202F", TEXT_ROMAN);
        append_inline(galley, text, &pieces[i], base);
        if (address && (i + 1 == inlines->len || g_strcmp0(address, pieces[i + 1].address) != 0))
            finish_link(galley, text, start, address, base);
    }
    return text;
}
