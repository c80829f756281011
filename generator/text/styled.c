#include "text/styled.h"

#include "base/words.h"

StyledText *styled_new(const char *text, unsigned style) {
    StyledText *styled = g_new(StyledText, 1);
    *styled =
        (StyledText){g_string_new(""), g_array_new(FALSE, FALSE, sizeof(guint16)), NULL, NULL};
    styled_append(styled, text, style);
    return styled;
}

void styled_free(StyledText *styled) {
    g_string_free(styled->text, TRUE);
    g_array_unref(styled->styles);
    g_clear_pointer(&styled->insets, g_array_unref);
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
    guint start = styled->styles->len;
    g_array_set_size(styled->styles, styled->text->len);
    styled_set_style(styled, start, styled->text->len - start, style);
}

void styled_set_style(StyledText *styled, size_t start, size_t length, unsigned style) {
    for (size_t at = start; at < start + length; at++)
        g_array_index(styled->styles, guint16, at) = (guint16)style;
}

static void add_inset(StyledText *styled, TextInset inset, size_t at) {
    if (!styled->insets)
        styled->insets = g_array_new(FALSE, FALSE, sizeof(TextInset));
    inset.at = at;
    g_array_append_val(styled->insets, inset);
}

void styled_append_inset(StyledText *styled, TextInset inset) {
    add_inset(styled, inset, styled->text->len);
    styled_append(styled, "\u00A0", TEXT_ROMAN);
}

/* All but links. */
static void append_part(StyledText *styled, const StyledText *from, size_t start, size_t end) {
    for (guint i = 0; from->insets && i < from->insets->len; i++) {
        TextInset inset = g_array_index(from->insets, TextInset, i);
        if (inset.at >= start && inset.at < end)
            add_inset(styled, inset, styled->text->len + inset.at - start);
    }
    g_string_append_len(styled->text, from->text->str + start, (gssize)(end - start));
    if (end > start)
        g_array_append_vals(styled->styles, &g_array_index(from->styles, guint16, start),
                            (guint)(end - start));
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
    append_part(styled, more, 0, more->text->len);
    for (guint i = 0; more->links && i < more->links->len; i++) {
        const TextLink *link = &g_array_index(more->links, TextLink, i);
        add_link(styled, shift + link->start, shift + link->end, link->target);
    }
}

StyledText *styled_slice(const StyledText *styled, size_t start, size_t end) {
    StyledText *slice = styled_new("", TEXT_ROMAN);
    append_part(slice, styled, start, end);
    return slice;
}
