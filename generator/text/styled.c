#include "text/styled.h"

StyledText *styled_new(const char *text, unsigned style) {
    StyledText *styled = g_new(StyledText, 1);
    *styled = (StyledText){g_string_new(""), g_byte_array_new()};
    styled_append(styled, text, style);
    return styled;
}

void styled_free(StyledText *styled) {
    g_string_free(styled->text, TRUE);
    g_byte_array_unref(styled->styles);
    g_free(styled);
}

void styled_append(StyledText *styled, const char *text, unsigned style) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(
            styled->text, g_unichar_iscntrl(character) && character != '\n' ? ' ' : character);
    }
    for (guint8 byte = (guint8)style; styled->styles->len < styled->text->len;)
        g_byte_array_append(styled->styles, &byte, 1);
}

StyledText *styled_slice(const StyledText *styled, size_t start, size_t end) {
    StyledText *slice = styled_new("", TEXT_ROMAN);
    g_string_append_len(slice->text, styled->text->str + start, (gssize)(end - start));
    if (end > start)
        g_byte_array_append(slice->styles, styled->styles->data + start, (guint)(end - start));
    return slice;
}
