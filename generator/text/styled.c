#include "text/styled.h"

#include "base/words.h"

StyledText *styled_new(const char *text, unsigned style) {
    StyledText *styled = g_new(StyledText, 1);
    *styled = (StyledText){g_string_new(""), g_byte_array_new(), NULL};
    styled_append(styled, text, style);
    return styled;
}

void styled_free(StyledText *styled) {
    g_string_free(styled->text, TRUE);
    g_byte_array_unref(styled->styles);
    g_clear_pointer(&styled->links, g_array_unref);
    g_free(styled);
}

void styled_append(StyledText *styled, const char *text, unsigned style) {
    g_autofree char *valid = words_make_valid(text);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        GUnicodeType type = g_unichar_type(character);
        if (type == G_UNICODE_LINE_SEPARATOR || type == G_UNICODE_PARAGRAPH_SEPARATOR)
            character = '\n';
        else if (type == G_UNICODE_CONTROL && character != '\n')
            character = ' ';
        g_string_append_unichar(styled->text, character);
    }
    for (guint8 byte = (guint8)style; styled->styles->len < styled->text->len;)
        g_byte_array_append(styled->styles, &byte, 1);
}

void styled_append_superior(StyledText *styled, const char *digits) {
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    for (; g_ascii_isdigit(*digits); digits++)
        styled_append(styled, raised[*digits - '0'], TEXT_ROMAN);
}

static void link_clear(void *link) { g_free(((TextLink *)link)->target); }

static void add_link(StyledText *styled, size_t start, size_t end, const char *target) {
    if (!styled->links) {
        styled->links = g_array_new(FALSE, FALSE, sizeof(TextLink));
        g_array_set_clear_func(styled->links, link_clear);
    }
    g_array_append_vals(styled->links, &(TextLink){start, end, g_strdup(target)}, 1);
}

void styled_link(StyledText *styled, size_t start, const char *target) {
    add_link(styled, start, styled->text->len, target);
}

void styled_join(StyledText *styled, const StyledText *more) {
    size_t shift = styled->text->len;
    g_string_append(styled->text, more->text->str);
    if (more->styles->len > 0)
        g_byte_array_append(styled->styles, more->styles->data, more->styles->len);
    for (guint i = 0; more->links && i < more->links->len; i++) {
        const TextLink *link = &g_array_index(more->links, TextLink, i);
        add_link(styled, shift + link->start, shift + link->end, link->target);
    }
}

StyledText *styled_slice(const StyledText *styled, size_t start, size_t end) {
    StyledText *slice = styled_new("", TEXT_ROMAN);
    g_string_append_len(slice->text, styled->text->str + start, (gssize)(end - start));
    if (end > start)
        g_byte_array_append(slice->styles, styled->styles->data + start, (guint)(end - start));
    return slice;
}
