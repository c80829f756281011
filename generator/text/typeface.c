#include "text/typeface.h"

#include <stdbool.h>

/* The first that is installed is used. */
static const Typeface editions[] = {
    {"Linux Libertine O",
     "Linux Biolinum O",
     "Linux Libertine Mono O",
     {"Linux Libertine Display O", "Linux Libertine Initials O", "Linux Biolinum Keyboard O"}},
    {"Linux Libertine", "Linux Biolinum", "Linux Libertine Mono", {NULL}},
    {"Libertinus Serif", "Libertinus Sans", "Libertinus Mono", {NULL}},
};

static void add_element(GString *xml, const char *name, const char *text) {
    g_autofree char *element = g_markup_printf_escaped("<%s>%s</%s>", name, text, name);
    g_string_append(xml, element);
}

/* These return elements of a fontconfig file, which say where fonts and their caches are. */
static GString *usual_folders(void) {
    GString *xml = g_string_new("<cachedir>" FONT_CACHE_DIR "</cachedir>"
                                "<cachedir prefix='xdg'>fontconfig</cachedir>");
    for (const char *const *data = g_get_system_data_dirs(); *data; data++) {
        g_autofree char *folder = g_build_filename(*data, "fonts", NULL);
        add_element(xml, "dir", folder);
    }
    return xml;
}

static void add_elements(GString *xml, const char *name, FcStrList *texts) {
    for (const FcChar8 *text; (text = FcStrListNext(texts));)
        add_element(xml, name, (const char *)text);
    FcStrListDone(texts);
}

static GString *configured_folders(void) {
    GString *xml = g_string_new("");
    FcConfig *system = FcInitLoadConfig();
    add_elements(xml, "cachedir", FcConfigGetCacheDirs(system));
    add_elements(xml, "dir", FcConfigGetFontDirs(system));
    FcConfigDestroy(system);
    return xml;
}

static void accept_family(GString *xml, const char *family) {
    g_string_append(xml, "<acceptfont><pattern><patelt name='family'>");
    add_element(xml, "string", family);
    g_string_append(xml, "</patelt></pattern></acceptfont>");
}

static FcConfig *config_of_only(const Typeface *typeface, const char *folders) {
    g_autoptr(GString) xml = g_string_new("");
    /* The empty pattern rejects every font that is not accepted. */
    g_string_printf(xml, "<fontconfig>%s<selectfont><rejectfont><pattern/></rejectfont>", folders);
    accept_family(xml, typeface->serif);
    accept_family(xml, typeface->sans);
    accept_family(xml, typeface->mono);
    for (size_t i = 0; i < G_N_ELEMENTS(typeface->others) && typeface->others[i]; i++)
        accept_family(xml, typeface->others[i]);
    g_string_append(xml, "</selectfont></fontconfig>");
    FcConfig *config = FcConfigCreate();
    FcConfigParseAndLoadFromMemory(config, (const FcChar8 *)xml->str, FcFalse);
    FcConfigBuildFonts(config);
    return config;
}

static const char *text_of(const FcPattern *font, const char *field) {
    FcChar8 *text = NULL;
    FcPatternGetString(font, field, 0, &text);
    return (const char *)text;
}

/* Of the font nearest to the style. NULL if the configuration lacks the family. */
static char *find_file(FcConfig *config, const char *family, unsigned style) {
    FcPattern *wanted = FcNameParse((const FcChar8 *)family);
    FcPatternAddInteger(wanted, FC_SLANT, style & TEXT_ITALIC ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
    FcPatternAddInteger(wanted, FC_WEIGHT, style & TEXT_BOLD ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcResult result;
    FcPattern *font = FcFontMatch(config, wanted, &result);
    FcPatternDestroy(wanted);
    if (!font)
        return NULL;
    bool found = g_strcmp0(text_of(font, FC_FAMILY), family) == 0;
    char *file = found ? g_strdup(text_of(font, FC_FILE)) : NULL;
    FcPatternDestroy(font);
    return file;
}

/* Takes `folders`. */
static FcConfig *find_in(GString *folders, const Typeface **typeface) {
    g_autofree char *xml = g_string_free(folders, FALSE);
    for (size_t i = 0; i < G_N_ELEMENTS(editions); i++) {
        FcConfig *config = config_of_only(&editions[i], xml);
        g_autofree char *roman = find_file(config, editions[i].serif, TEXT_ROMAN);
        if (roman) {
            *typeface = &editions[i];
            return config;
        }
        FcConfigDestroy(config);
    }
    return NULL;
}

/* Reading the system's configuration takes as long as drawing a board, so it comes second. */
FcConfig *typeface_find(const Typeface **typeface) {
    FcConfig *config = find_in(usual_folders(), typeface);
    return config ? config : find_in(configured_folders(), typeface);
}

const char *typeface_family(const Typeface *typeface, unsigned style) {
    if (style & TEXT_MONO)
        return typeface->mono;
    return style & TEXT_SANS ? typeface->sans : typeface->serif;
}

char *typeface_file(unsigned style) {
    const Typeface *typeface;
    FcConfig *config = typeface_find(&typeface);
    if (!config)
        return NULL;
    char *file = find_file(config, typeface_family(typeface, style), style);
    FcConfigDestroy(config);
    return file;
}
