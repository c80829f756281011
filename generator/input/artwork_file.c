/* Finds pictures by path or URL, and puts those that an SVG links to inside it. librsvg could draw
 * them from their files, but an SVG or web page that we write holds only the drawing's bytes. */
#include <string.h>

#include "base/limits.h"
#include "input/artwork.h"
#include "input/file.h"

/* The URL is group 2. Comments are matched so that what they hold is skipped. */
#define LINK_PATTERN                                                                               \
    "<!--.*?(?:-->|\\z)|<(?:\\w+:)?(?:image|feImage)\\b[^<>]*?\\s(?:\\w+:)?href\\s*=\\s*([\"'])"   \
    "(?!data:|#)([^<]+?)\\1"

typedef struct {
    Phrase path;    /* of the SVG */
    Source *source; /* stands for it, and has its folder */
    bool is_linked; /* from another SVG. Its own links are not followed, so none can go round */
    int links;
    size_t bytes; /* of the pictures copied in so far */
    Report *report;
} Drawing;

static Artwork *load_address(Phrase address, bool is_linked, Report *report);

/* NULL on failure. */
static Artwork *load_link(Drawing *drawing, const char *address) {
    Report *report = drawing->report;
    if (drawing->is_linked || ++drawing->links > LIMIT_LINKED_PICTURES) {
        report_error(report, NOWHERE, "%s",
                     drawing->is_linked ? "this drawing is itself linked from another"
                                        : "there are over 1,000 links");
        return NULL;
    }
    g_autoptr(Artwork) picture =
        load_address((Phrase){address, {drawing->source, 0, 0}}, true, report);
    drawing->bytes += picture ? g_bytes_get_size(picture->bytes) : 0;
    if (drawing->bytes <= LIMIT_LINKED_BYTES)
        return g_steal_pointer(&picture);
    drawing->links = LIMIT_LINKED_PICTURES;
    report_error(report, NOWHERE, "with '%s', they are over the limit of 7 MB", address);
    return NULL;
}

static gboolean embed_link(const GMatchInfo *match, GString *out, void *data) {
    Drawing *drawing = data;
    g_autofree char *whole = g_match_info_fetch(match, 0);
    g_autofree char *written = g_match_info_fetch(match, 2);
    if (!written || !*written) {
        g_string_append(out, whole);
        return FALSE;
    }
    g_autoptr(GString) address = g_string_new(written);
    g_string_replace(address, "&amp;", "&", 0);
    Attempt attempt = report_begin_attempt(drawing->report);
    g_autoptr(Artwork) picture = load_link(drawing, address->str);
    size_t quote = strlen(whole) - 1;
    g_string_append_len(out, whole, (gssize)(quote - strlen(written)));
    if (picture) {
        artwork_append_address(picture, out);
    } else {
        g_autofree char *why = report_withdraw(drawing->report, attempt);
        report_warning(drawing->report, drawing->is_linked ? NOWHERE : drawing->path.span,
                       "a picture that '%s' links to is left out: %s", drawing->path.text, why);
        report_hint(drawing->report, "Save it beside the drawing, or embed it there.");
        g_string_append(out, "data:,");
    }
    g_string_append_c(out, whole[quote]);
    return FALSE;
}

static GBytes *embed_links(GBytes *bytes, Drawing drawing) {
    gsize length;
    const char *svg = g_bytes_get_data(bytes, &length);
    g_autoptr(GRegex) link = g_regex_new(LINK_PATTERN, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
    char *whole =
        memchr(svg, '\0', length) /* UTF-16 */
            ? NULL
            : g_regex_replace_eval(link, svg, (gssize)length, 0, 0, embed_link, &drawing, NULL);
    return whole ? g_bytes_new_take(whole, strlen(whole)) : g_bytes_ref(bytes);
}

static Artwork *load_file(Phrase path, bool is_linked, Report *report) {
    g_autoptr(GBytes) bytes = file_read_bytes(path, LIMIT_ARTWORK_BYTES, report);
    if (!bytes)
        return NULL;
    /* As one of the report's sources, it cannot be replaced by any output. */
    Source *source = report_add_source(report, path.text, g_strdup(""));
    source->folder = g_path_get_dirname(path.text);
    g_autoptr(GBytes) whole =
        artwork_is_drawing(bytes)
            ? embed_links(bytes, (Drawing){path, source, is_linked, .report = report})
            : g_bytes_ref(bytes);
    return artwork_decode(whole, path, report);
}

Artwork *artwork_load(Phrase path, Report *report) { return load_file(path, false, report); }

static Artwork *load_data(Phrase address, Report *report) {
    const char *comma = address.text + strcspn(address.text, ",");
    g_autofree char *data = g_uri_unescape_string(comma + (*comma == ','), NULL);
    gsize length = data ? strlen(data) : 0;
    if (length > 1 && g_strstr_len(address.text, comma - address.text, ";base64"))
        g_base64_decode_inplace(data, &length);
    g_autoptr(GBytes) bytes = g_bytes_new(data, length);
    return artwork_decode(bytes, (Phrase){"data:", address.span}, report);
}

static char *path_of(const char *folder, const char *address, size_t length) {
    g_autofree char *written = g_strndup(address, length);
    g_autofree char *name = g_uri_unescape_string(written, NULL);
    return file_path_from(folder, name ? name : written);
}

/* A web site's pages write "/images/a.png" from the site's root, and may add a query. */
static char *find_file(const char *folder, const char *address) {
    const char *name = address + strspn(address, "/");
    g_autofree char *exact = path_of(folder, address, strlen(address));
    g_autofree char *on_site = path_of(folder, name, strcspn(name, "?#"));
    return !file_exists(exact) && file_exists(on_site) ? g_steal_pointer(&on_site)
                                                       : g_steal_pointer(&exact);
}

bool artwork_is_on_the_web(const char *address) {
    const char *scheme = g_uri_peek_scheme(address);
    return scheme ? !g_str_equal(scheme, "data") && !g_str_has_prefix(address, "file:///")
                  : g_str_has_prefix(address, "//");
}

static Artwork *load_address(Phrase address, bool is_linked, Report *report) {
    const char *scheme = g_uri_peek_scheme(address.text);
    if (artwork_is_on_the_web(address.text)) {
        report_error(report, address.span, "'%s' is on the web, and nothing is fetched",
                     address.text);
        return NULL;
    }
    if (g_strcmp0(scheme, "data") == 0)
        return load_data(address, report);
    g_autofree char *path =
        find_file(address.span.source->folder, address.text + (scheme ? strlen("file://") : 0));
    return load_file((Phrase){path, address.span}, is_linked, report);
}

Artwork *artwork_load_address(Phrase address, Report *report) {
    return load_address(address, false, report);
}

void artwork_append_address(const Artwork *artwork, GString *out) {
    g_autofree char *data =
        g_base64_encode(g_bytes_get_data(artwork->bytes, NULL), g_bytes_get_size(artwork->bytes));
    g_string_append_printf(out, "data:%s;base64,%s", artwork->type, data);
}
