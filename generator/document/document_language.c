#include <string.h>

#include "document/document.h"
#include "language/typography.h"

/* A bare address is linked with "http://" or "mailto:" before it. */
static bool is_address(const Inline *piece) {
    return *piece->address != '#' && g_str_has_suffix(piece->address, piece->text);
}

static void punctuate_inlines(const Block *block, GArray *inlines, void *language) {
    if (block->kind == BLOCK_CODE)
        return;
    g_autofree TextPiece *pieces = g_new(TextPiece, inlines->len);
    for (guint i = 0; i < inlines->len; i++) {
        Inline *piece = &g_array_index(inlines, Inline, i);
        if (piece->style & INLINE_OUR_WORD) {
            g_autofree char *english = piece->text;
            piece->text = language_say(language, english, NULL);
        }
        bool fixed = piece->style & (INLINE_CODE | INLINE_REFERENCE | INLINE_NOTE) ||
                     (piece->address && is_address(piece));
        pieces[i] = (TextPiece){&piece->text, fixed};
    }
    typography_of_pieces(language, pieces, inlines->len);
}

static void punctuate_caption(Options *options, const Language *language) {
    Phrase caption = options_get(options, OPTION_CAPTION);
    options_set(options, OPTION_CAPTION,
                (Phrase){language_punctuate(language, caption.text), caption.span});
}

static void curl_phrase(Phrase *phrase) {
    g_autofree char *curled = typography_curl(phrase->text);
    if (curled)
        *phrase = phrase_new(curled, strlen(curled), phrase->span);
}

void document_set_language(Document *document, const Language *language) {
    document->language = language;
    curl_phrase(&document->title);
    curl_phrase(&document->subtitle);
    curl_phrase(&document->author);
    if (language_is_english(language) || !language_has_wording(language))
        return;
    document->title.text = language_punctuate(language, document->title.text);
    document->subtitle.text = language_punctuate(language, document->subtitle.text);
    for (guint i = 0; i < document->blocks->len; i++) {
        Block *block = document->blocks->pdata[i];
        if (block->kind == BLOCK_HEADING && !block->name)
            block->name = block_name(block);
        if (block->options)
            punctuate_caption(block->options, language);
    }
    document_each_inlines(document, punctuate_inlines, (void *)language);
}
