#include "text/fonts_private.h"

#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

#include "base/words.h"

/* Takes the configuration. */
static PangoContext *context_new(const Fonts *fonts, FcConfig *config) {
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
    const char *serif = fonts->typeface->serif;
    g_autofree char *families =
        fonts->family ? g_strjoin(",", fonts->family, serif, NULL) : g_strdup(serif);
    pango_font_description_set_family(font, families);
    pango_font_description_set_absolute_size(font, UNITS_PER_EM);
    pango_context_set_font_description(context, font);
    return context;
}

Fonts *fonts_new(Report *report) {
    const Typeface *typeface;
    FcConfig *config = typeface_find(&typeface);
    if (!config) {
        report_add(report, STATUS_FILE, NOWHERE, "the font Linux Libertine is not installed");
        report_hint(report,
                    "Install it (fonts-linuxlibertine on Debian), or its successor, Libertinus.");
        return NULL;
    }
    FcConfigSetCurrent(config); /* or else Pango reads the system's configuration all the same */
    Fonts *fonts = g_new(Fonts, 1);
    *fonts = (Fonts){.typeface = typeface, .report = report};
    fonts->own = context_new(fonts, config);
    return fonts;
}

/* The typeface is added in case the system's configuration leaves out its folder. */
static FcConfig *system_config(void) {
    FcConfig *config = FcInitLoadConfigAndFonts();
    g_autofree char *roman = typeface_file(TEXT_ROMAN);
    g_autofree char *folder = g_path_get_dirname(roman);
    FcConfigAppFontAddDir(config, (const FcChar8 *)folder);
    return config;
}

static FcConfig *with_chosen_file(const Fonts *fonts, FcConfig *config) {
    if (fonts->file)
        FcConfigAppFontAddFile(config, (const FcChar8 *)fonts->file);
    return config;
}

PangoContext *fonts_system_context(Fonts *fonts) {
    if (!fonts->system)
        fonts->system = context_new(fonts, with_chosen_file(fonts, system_config()));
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
    FcConfig *config = FcConfigCreate();
    if (g_file_test(font.text, G_FILE_TEST_IS_REGULAR))
        FcConfigAppFontAddFile(config, (const FcChar8 *)font.text);
    g_auto(GStrv) families = list_families(config);
    FcConfigDestroy(config);
    fonts->family = g_strdup(families[0]);
    if (fonts->family) {
        fonts->file = g_strdup(font.text);
        /* So that no output replaces it. */
        report_add_source(fonts->report, font.text, g_strdup(""));
    } else {
        report_warning(fonts->report, font.span, "%s, so the text is in Linux Libertine",
                       g_file_test(font.text, G_FILE_TEST_EXISTS) ? "this file is not a font"
                                                                  : "there is no such font file");
    }
    return with_chosen_file(fonts, typeface_find(&fonts->typeface));
}

static FcConfig *find_installed(Fonts *fonts, Phrase font) {
    FcConfig *config = system_config();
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
    g_object_unref(fonts->own);
    fonts->own = context_new(fonts, config);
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
