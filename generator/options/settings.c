#include "options/settings.h"

#include <string.h>

#include "input/file.h"
#include "input/yaml.h"

static Source *open_settings(Phrase named, Report *report) {
    if (named.text)
        return g_ascii_strcasecmp(named.text, "none") == 0 ? NULL : file_read(named, report);
    g_autofree char *path =
        g_build_filename(g_get_user_config_dir(), "boardpress", "config.yaml", NULL);
    return file_exists(path) ? file_read((Phrase){path, NOWHERE}, report) : NULL;
}

/* A path in the settings is relative to their folder, wherever the program is run. */
static Phrase locate(const OptionSpec *spec, Phrase value, const char *folder) {
    if (option_files(spec) == FILES_NEVER || !strpbrk(value.text, "/."))
        return value;
    g_autofree char *path = g_str_has_prefix(value.text, "~/")
                                ? g_build_filename(g_get_home_dir(), value.text + 2, NULL)
                                : file_path_from(folder, value.text);
    return phrase_new(path, strlen(path), value.span);
}

void settings_apply(Options *options, unsigned groups, Report *report) {
    Source *source = open_settings(options_get(options, OPTION_CONFIG), report);
    if (!source || yaml_is_blank(source))
        return;
    g_autofree char *folder = g_steal_pointer(&source->folder);
    g_autoptr(Node) root = yaml_read(source, report);
    node_remove_nulls(root, NULL);
    source->is_settings = true;
    for (guint i = 0; i < node_count(root); i++) {
        Phrase key = node_at(root, i)->key;
        if (g_str_equal(key.text, "format")) {
            node_check_format(root, report);
            continue;
        }
        OptionId id = option_find(key, IN_SETTINGS, report);
        Phrase value = node_text(root, key.text, report);
        if (id != OPTION_COUNT && value.text && (option_specs[id].group & groups) &&
            !options_has(options, id))
            options_add(options, (Setting){id, key.span, locate(&option_specs[id], value, folder)},
                        report);
    }
}

bool settings_gave(const Options *options, OptionId id) {
    const Source *source = options_get(options, id).span.source;
    return source && source->is_settings;
}
