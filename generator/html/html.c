#include "html/html.h"

#include <string.h>

#include "base/words.h"
#include "input/file.h"

void html_text(GString *out, const char *text) {
    static const char special[] = "&<>\"";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;"};
    g_autofree char *valid = words_make_valid(text);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        const char *found = strchr(special, *at);
        if (found)
            g_string_append(out, entities[found - special]);
        else if (g_unichar_iscntrl(character) && character != '\n' && character != '\t')
            g_string_append_c(out, ' ');
        else
            g_string_append_unichar(out, character);
    }
}

void html_write(GString *out, const char *markup, ...) {
    va_list values;
    va_start(values, markup);
    for (const char *at = markup; *at; at++) {
        if (*at != '%')
            g_string_append_c(out, *at);
        else if (*++at == 's')
            html_text(out, va_arg(values, const char *));
        else
            words_append_decimal(out, va_arg(values, int), 0);
    }
    va_end(values);
}

char *html_address(const char *address) {
    size_t length = strcspn(address, ":/?#");
    g_autofree char *scheme = address[length] == ':' ? g_strndup(address, length) : NULL;
    if (scheme && words_find(scheme, (const char *[]){"http", "https", "mailto", NULL}) < 0)
        return NULL;
    return g_uri_escape_string(
        address,
        "%" G_URI_RESERVED_CHARS_GENERIC_DELIMITERS G_URI_RESERVED_CHARS_SUBCOMPONENT_DELIMITERS,
        FALSE);
}

static void write_sheet(GString *out, const char *name, Report *report) {
    g_autofree char *path = g_strdup_printf("templates/web/%s.css", name);
    g_string_append(out, file_read_builtin(path, report)->text);
}

static void write_style(GString *out, const HtmlHead *head, Report *report) {
    const Theme *theme = head->theme;
    Colour wash = colour_blend(colour_blend(theme->light_cell, COLOUR_WHITE), COLOUR_WHITE);
    /* A theme may leave a colour out; text then falls back to the ink colour. */
    Colour ink = theme->ink;
    const struct {
        const char *name;
        Colour colour;
    } colours[] = {{"ink", ink},
                   {"faint", theme->faint ? theme->faint : ink},
                   {"accent", theme->accent ? theme->accent : ink},
                   {"wash", colour_lightness(wash) > 90 ? wash : COLOUR_WHITE}};
    g_string_append(out, "<style>\n:root {");
    for (size_t i = 0; i < G_N_ELEMENTS(colours); i++)
        g_string_append_printf(out, " --%s: #%06x;", colours[i].name,
                               colours[i].colour & 0xFFFFFFU);
    g_string_append(out, " }\n");
    write_sheet(out, "page", report);
    write_sheet(out, head->style, report);
    if (head->paper.width > 0)
        g_string_append_printf(out, "@page { size: %.1fmm %.1fmm; }\n", head->paper.width,
                               head->paper.height);
    g_string_append(out, "</style>\n");
}

GBytes *html_page(const HtmlHead *head, const GString *body, const HtmlDrawings *drawings,
                  Report *report) {
    GString *out = g_string_new("");
    const char *region = language_region(head->language);
    html_write(out,
               "<!DOCTYPE html>\n<html xmlns=\"http://www.w3.org/1999/xhtml\" lang=\"%s%s%s\">\n"
               "<head>\n<meta charset=\"utf-8\"/>\n"
               "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>\n"
               "<meta name=\"generator\" content=\"boardpress\"/>\n<title>%s</title>\n",
               language_code(head->language), *region ? "-" : "", region, head->title);
    if (head->summary)
        html_write(out, "<meta name=\"description\" content=\"%s\"/>\n", head->summary);
    if (head->author)
        html_write(out, "<meta name=\"author\" content=\"%s\"/>\n", head->author);
    write_style(out, head, report);
    g_string_append(out, "</head>\n<body>\n");
    html_drawings_write_shared(drawings, out);
    g_string_append_len(out, body->str, (gssize)body->len);
    g_string_append(out, "</body>\n</html>\n");
    return g_string_free_to_bytes(out);
}
