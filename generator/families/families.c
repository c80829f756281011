#include "families/families.h"

extern const Family family_agon, family_blocking, family_jumping, family_ra, family_enclosure,
    family_racing, family_camelot, family_reversi, family_morris, family_hex, family_go,
    family_abalone, family_quarto, family_gyges, family_tor, family_gadis, family_quits,
    family_tchag, family_palanquee;

static const Family *const families[] = {
    &family_agon,   &family_blocking, &family_jumping, &family_ra,       &family_enclosure,
    &family_racing, &family_camelot,  &family_reversi, &family_morris,   &family_hex,
    &family_go,     &family_abalone,  &family_quarto,  &family_gyges,    &family_tor,
    &family_gadis,  &family_quits,    &family_tchag,   &family_palanquee};

const Family *families_find(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(families); i++) {
        if (g_ascii_strcasecmp(name, families[i]->name) == 0)
            return families[i];
    }
    return NULL;
}

const char **families_names(void) {
    const char **names = g_new0(const char *, G_N_ELEMENTS(families) + 1);
    for (size_t i = 0; i < G_N_ELEMENTS(families); i++)
        names[i] = families[i]->name;
    return names;
}

const char **families_rule_keys(const Family *family) {
    GPtrArray *keys = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    g_ptr_array_add(keys, "family");
    for (const RuleOption *option = family->options; option->name; option++)
        g_ptr_array_add(keys, (void *)option->name);
    return (const char **)g_ptr_array_free(keys, FALSE);
}
