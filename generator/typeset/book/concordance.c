#include <string.h>

#include "typeset/book/index.h"

#define ELLIPSIS "…"

enum { OPENS_WORD = 1, CAPITAL = 2 };

typedef struct {
    int folio;
    GString *letters;
    GString *flags; /* OPENS_WORD and CAPITAL, for each byte of `letters` */
    bool in_word;
} Folded;

struct Concordance {
    GArray *pages; /* Folded */
};

static Folded folded_new(int folio) {
    return (Folded){folio, g_string_new(""), g_string_new(""), false};
}

static void folded_clear(Folded *folded) {
    g_string_free(folded->letters, TRUE);
    g_string_free(folded->flags, TRUE);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Folded, folded_clear)

static void fold_letter(Folded *folded, gunichar letter) {
    gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    g_unichar_fully_decompose(letter, FALSE, parts, G_N_ELEMENTS(parts));
    g_string_append_unichar(folded->letters, g_unichar_tolower(parts[0]));
    g_string_append_c(folded->flags, (char)((folded->in_word ? 0 : OPENS_WORD) |
                                            (g_unichar_islower(letter) ? 0 : CAPITAL)));
    while (folded->flags->len < folded->letters->len)
        g_string_append_c(folded->flags, 0);
    folded->in_word = true;
}

static void fold_line(Folded *folded, const char *line) {
    for (const char *at = line; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (g_unichar_isalpha(character) || g_unichar_isdigit(character))
            fold_letter(folded, character);
        else if (character == '-' && !at[1])
            return;
        else if (!g_unichar_ismark(character))
            folded->in_word = false;
    }
    folded->in_word = false;
}

static void fold_figure(Folded *folded, const Figure *figure, bool is_page) {
    for (guint i = 0; i < figure->shapes->len; i++) {
        const Shape *shape = &g_array_index(figure->shapes, Shape, i);
        if (shape->figure)
            fold_figure(folded, shape->figure, false);
        else if (shape->text && !is_page)
            fold_line(folded, shape->text->text);
    }
}

Concordance *concordance_new(void) {
    Concordance *concordance = g_new(Concordance, 1);
    concordance->pages = g_array_new(FALSE, FALSE, sizeof(Folded));
    g_array_set_clear_func(concordance->pages, (GDestroyNotify)folded_clear);
    return concordance;
}

void concordance_free(Concordance *concordance) {
    if (concordance)
        g_array_unref(concordance->pages);
    g_free(concordance);
}

void concordance_add(Concordance *concordance, const Figure *page, int folio) {
    Folded folded = folded_new(folio);
    fold_figure(&folded, page, true);
    g_array_append_val(concordance->pages, folded);
}

static bool holds(const Folded *page, const Folded *words, bool open_ended) {
    const char *text = page->letters->str;
    char opening = words->flags->str[0];
    for (const char *at = text; (at = strstr(at, words->letters->str)); at++) {
        size_t end = at - text + words->letters->len;
        if ((page->flags->str[at - text] & opening) == opening &&
            (open_ended || !text[end] || page->flags->str[end] & OPENS_WORD))
            return true;
    }
    return false;
}

void concordance_find(const Concordance *concordance, const char *words, int first, int last,
                      GArray *folios) {
    g_auto(Folded) wanted = folded_new(0);
    fold_line(&wanted, words);
    for (guint i = 0, at = 0; i < concordance->pages->len && wanted.letters->len > 0; i++) {
        const Folded *page = &g_array_index(concordance->pages, Folded, i);
        if (page->folio < first || page->folio > last ||
            !holds(page, &wanted, g_str_has_suffix(words, ELLIPSIS)))
            continue;
        while (at < folios->len && g_array_index(folios, int, at) < page->folio)
            at++;
        if (at == folios->len || g_array_index(folios, int, at) != page->folio)
            g_array_insert_val(folios, at, page->folio);
    }
}

char *concordance_key(const char *text, bool spaced) {
    g_auto(Folded) folded = folded_new(0);
    fold_line(&folded, text);
    GString *key = g_string_new("");
    for (size_t i = 0; i < folded.letters->len; i++) {
        if (spaced && i > 0 && folded.flags->str[i] & OPENS_WORD)
            g_string_append_c(key, ' ');
        g_string_append_c(key, folded.letters->str[i]);
    }
    return g_string_free(key, FALSE);
}
