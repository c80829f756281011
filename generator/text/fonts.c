#include "text/fonts_private.h"

#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>
#include <string.h>

#include "base/words.h"

/* Takes the configuration. */
static PangoContext *context_new(FcConfig *config, const char *family) {
    g_autoptr(PangoFontMap) map = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), config);
    FcConfigDestroy(config);
    PangoContext *context = pango_font_map_create_context(map);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    pango_context_set_language(context, pango_language_from_string("en"));

    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    g_autofree char *families =
        g_strconcat(family ? family : "", family ? "," : "", BOOK_FAMILY, NULL);
    pango_font_description_set_family(font, families);
    pango_font_description_set_absolute_size(font, UNITS_PER_EM);
    pango_context_set_font_description(context, font);
    return context;
}

static FcConfig *with_own_fonts(FcConfig *config, const char *file) {
    if (file)
        FcConfigAppFontAddFile(config, (const FcChar8 *)file);
    FcConfigAppFontAddDir(config, (const FcChar8 *)FONT_DIR);
    return config;
}

static FcConfig *empty_config(void) {
    static const char caches[] = "<fontconfig><cachedir>/var/cache/fontconfig</cachedir>"
                                 "<cachedir prefix='xdg'>fontconfig</cachedir></fontconfig>";
    FcConfig *config = FcConfigCreate();
    FcConfigParseAndLoadFromMemory(config, (const FcChar8 *)caches, FcFalse);
    return config;
}

Fonts *fonts_new(Report *report) {
    if (!g_file_test(FONT_DIR "/LinLibertine_R.otf", G_FILE_TEST_EXISTS)) {
        report_add(report, STATUS_FILE, NOWHERE, "the Linux Libertine fonts are not in %s",
                   FONT_DIR);
        report_hint(report,
                    "Install fonts-linuxlibertine, or build with FONT_DIR set to their folder.");
        return NULL;
    }
    Fonts *fonts = g_new(Fonts, 1);
    *fonts = (Fonts){.report = report};
    return fonts;
}

PangoContext *fonts_own_context(Fonts *fonts) {
    if (!fonts->own) {
        FcConfig *config = empty_config();
        FcConfigSetCurrent(config); /* or else /etc/fonts is read all the same */
        fonts->own = context_new(with_own_fonts(config, NULL), NULL);
    }
    return fonts->own;
}

PangoContext *fonts_system_context(Fonts *fonts) {
    if (!fonts->system)
        fonts->system =
            context_new(with_own_fonts(FcInitLoadConfigAndFonts(), fonts->file), fonts->family);
    return fonts->system;
}

/* Every family that the configuration holds, NULL-terminated. */
static char **list_families(FcConfig *config) {
    GPtrArray *names = g_ptr_array_new();
    for (FcSetName which = FcSetSystem; which <= FcSetApplication; which++) {
        const FcFontSet *set = FcConfigGetFonts(config, which);
        for (int i = 0; set && i < set->nfont; i++) {
            FcChar8 *name;
            for (int n = 0; FcPatternGetString(set->fonts[i], FC_FAMILY, n, &name) == FcResultMatch;
                 n++)
                g_ptr_array_add(names, g_utf8_make_valid((const char *)name, -1));
        }
    }
    g_ptr_array_add(names, NULL);
    return (char **)g_ptr_array_free(names, FALSE);
}

static FcConfig *find_file(Fonts *fonts, Phrase font) {
    FcConfig *config = empty_config();
    if (g_file_test(font.text, G_FILE_TEST_IS_REGULAR))
        FcConfigAppFontAddFile(config, (const FcChar8 *)font.text);
    g_auto(GStrv) families = list_families(config);
    fonts->family = g_strdup(families[0]);
    if (fonts->family) {
        fonts->file = g_strdup(font.text);
        report_add_source(fonts->report, font.text,
                          g_strdup("")); /* so that no output replaces it */
    } else {
        report_warning(fonts->report, font.span, "%s, so the text is in Linux Libertine",
                       g_file_test(font.text, G_FILE_TEST_EXISTS) ? "this file is not a font"
                                                                  : "there is no such font file");
    }
    return with_own_fonts(config, NULL);
}

static FcConfig *find_installed(Fonts *fonts, Phrase font) {
    FcConfig *config = with_own_fonts(FcInitLoadConfigAndFonts(), NULL);
    g_auto(GStrv) families = list_families(config);
    g_autofree char *name = g_utf8_make_valid(font.text, -1);
    int which = words_find(name, (const char *const *)families);
    fonts->family = which < 0 ? NULL : g_strdup(families[which]);
    if (which >= 0)
        return config;
    report_warning(fonts->report, font.span,
                   "no font '%s' is installed, so the text is in Linux Libertine", name);
    const char *nearest = words_nearest(name, (const char *const *)families);
    if (nearest)
        report_hint(fonts->report, "Did you mean '%s'?", nearest);
    else
        report_hint(fonts->report,
                    "'fc-list : family' lists the names. A .ttf or .otf file serves too.");
    return config;
}

void fonts_choose(Fonts *fonts, Phrase font) {
    bool is_file = g_regex_match_simple("/|\\.(ttf|otf|ttc|otc|woff2?)$", font.text,
                                        G_REGEX_CASELESS | G_REGEX_RAW, 0);
    FcConfig *config = is_file ? find_file(fonts, font) : find_installed(fonts, font);
    if (!fonts->family) {
        FcConfigDestroy(config);
        return;
    }
    fonts->chosen_at = font.span;
    g_object_unref(fonts_own_context(fonts));
    fonts->own = context_new(config, fonts->family);
}

void fonts_free(Fonts *fonts) {
    if (!fonts)
        return;
    g_clear_object(&fonts->own);
    g_clear_object(&fonts->system);
    g_free(fonts->family);
    g_free(fonts->file);
    g_free(fonts);
}
