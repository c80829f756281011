#include "studio/assets.h"

#include <string.h>

#include "input/file.h"
#include "text/typeface.h"

#define PAGE "generator/studio/page"

static GBytes *read_font(const char *path) {
    static const struct {
        const char *path;
        TextStyle style;
    } fonts[] = {{"/fonts/roman.otf", TEXT_ROMAN},
                 {"/fonts/italic.otf", TEXT_ITALIC},
                 {"/fonts/mono.otf", TEXT_MONO}};
    for (size_t i = 0; i < G_N_ELEMENTS(fonts); i++) {
        g_autofree char *file =
            g_str_equal(path, fonts[i].path) ? typeface_file(fonts[i].style) : NULL;
        char *bytes;
        gsize length;
        if (file && g_file_get_contents(file, &bytes, &length, NULL))
            return g_bytes_new_take(bytes, length);
    }
    return NULL;
}

static GBytes *read_page_file(const char *path) {
    g_autoptr(Report) owner = report_new();
    g_autofree char *name = g_strconcat(PAGE, path, NULL);
    const Source *source = file_read_builtin(name, owner);
    return source ? g_bytes_new(source->text, source->length) : NULL;
}

Reply assets_find(const char *path) {
    const char *name = g_str_equal(path, "/") ? "/index.html" : path;
    GBytes *bytes = g_str_has_prefix(name, "/fonts/") ? read_font(name) : read_page_file(name);
    if (!bytes)
        return reply_refusal(HTTP_NOT_FOUND, "the studio has nothing at this address");
    return (Reply){.status = HTTP_OK, .name = g_strdup(name), .body = bytes};
}
