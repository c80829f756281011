#include "template/ornament.h"

#include <string.h>

#include "base/words.h"
#include "input/file.h"
#include "template/emblem.h"

typedef struct {
    Ornament *ornament;
    Motif *motif;
} Reader;

static void layer_clear(void *layer) { path_free(((MotifLayer *)layer)->path); }

static Motif motif_new(Size size) {
    Motif motif = {size, g_array_new(FALSE, FALSE, sizeof(MotifLayer))};
    g_array_set_clear_func(motif.layers, layer_clear);
    return motif;
}

static const char *attribute(const char **names, const char **values, const char *name) {
    int which = words_find(name, names);
    return which < 0 ? "" : values[which];
}

static Tone read_tone(const char *grey) {
    return (Tone)(1 + words_find(grey, (const char *[]){"#000", "#555", "#aaa", "#fff", NULL}));
}

static void read_element(GMarkupParseContext *context G_GNUC_UNUSED, const char *element,
                         const char **names, const char **values, void *data,
                         GError **error G_GNUC_UNUSED) {
    Reader *reader = data;
    Ornament *ornament = reader->ornament;
    if (g_str_equal(element, "symbol")) {
        const char *id = attribute(names, values, "id");
        reader->motif = g_str_equal(id, "run")      ? &ornament->run
                        : g_str_equal(id, "end")    ? &ornament->end
                        : g_str_equal(id, "corner") ? &ornament->corner
                                                    : &ornament->figure;
        *reader->motif =
            motif_new((Size){g_ascii_strtod(attribute(names, values, "width"), NULL) / 100,
                             g_ascii_strtod(attribute(names, values, "height"), NULL) / 100});
    } else if (reader->motif && g_str_equal(element, "path")) {
        MotifLayer layer = {emblem_parse_outline(attribute(names, values, "d")),
                            read_tone(attribute(names, values, "fill")),
                            read_tone(attribute(names, values, "stroke")),
                            g_ascii_strtod(attribute(names, values, "stroke-width"), NULL) / 100,
                            strstr(attribute(names, values, "class"), "ground") != NULL,
                            strstr(attribute(names, values, "class"), "stretched") != NULL};
        g_array_append_val(reader->motif->layers, layer);
    }
}

/* NULL, with no error, if there is no such file. */
static Ornament *read_file(const char *folder, const char *name, Report *report) {
    g_autofree char *path = g_strconcat(folder, "/", name, ".svg", NULL);
    const Source *source = file_read_builtin(path, report);
    if (!source)
        return NULL;
    Reader reader = {g_new0(Ornament, 1), NULL};
    static const GMarkupParser parser = {.start_element = read_element};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, &reader, NULL);
    g_markup_parse_context_parse(context, source->text, (gssize)source->length, NULL);
    return reader.ornament;
}

static Ornament *of_emblem(Phrase name, Report *report) {
    g_autoptr(Path) outline = emblem_read(name, report);
    Box box = path_bounds(outline);
    Ornament *ornament = g_new0(Ornament, 1);
    ornament->figure = motif_new(box_size(box));
    MotifLayer layer = {path_stamp(path_new(), outline, (Point){-box.left, -box.top}, 1),
                        .fill = TONE_ORNAMENT};
    g_array_append_val(ornament->figure.layers, layer);
    return ornament;
}

Ornament *ornament_read(Phrase name, Report *report) {
    if (!name.text || g_str_equal(name.text, "none"))
        return NULL;
    Ornament *ornament = read_file("templates/ornaments", name.text, report);
    if (ornament)
        return ornament;
    g_auto(GStrv) emblems = file_list_builtin("templates/emblems", ".svg");
    if (g_strv_contains((const char *const *)emblems, name.text))
        return of_emblem(name, report);
    g_auto(GStrv) names = file_list_builtin("templates/ornaments", ".svg");
    report_unknown(report, "ornament", name, (const char *const *)names);
    return NULL;
}

Ornament *ornament_read_frame(Phrase name, Report *report) {
    if (!name.text || g_str_equal(name.text, "none"))
        return NULL;
    Ornament *frame = read_file("templates/frames", name.text, report);
    if (!frame) {
        g_auto(GStrv) names = file_list_builtin("templates/frames", ".svg");
        report_unknown(report, "frame", name, (const char *const *)names);
    }
    return frame;
}

void ornament_free(Ornament *ornament) {
    if (!ornament)
        return;
    g_clear_pointer(&ornament->figure.layers, g_array_unref);
    g_clear_pointer(&ornament->corner.layers, g_array_unref);
    g_clear_pointer(&ornament->run.layers, g_array_unref);
    g_clear_pointer(&ornament->end.layers, g_array_unref);
    g_free(ornament);
}
