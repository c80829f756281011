/* What is printed calls a variant by its name, never by its id, and says "unofficial" only once. */
#include <string.h>

#include "support/every_game.h"
#include "template/translation.h"

static void assert_name(Table *table, const char *id, const char *language, const char *expected) {
    g_autoptr(Language) words =
        language ? language_open(phrase_of(table->report, language), NULL, table->report) : NULL;
    g_autofree char *name = template_variant_name(table->template, id, words, table->report);
    assert_string_equal(name, expected);
}

static void a_variant_has_a_printed_name(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) geese = table_open("fox-and-geese", "variant: default");
    assert_name(geese, "15", NULL, "Fifteen Geese");
    assert_name(geese, "15", "fr", "Quinze oies");
    assert_name(geese, "free-start", NULL, "Free Start");
    g_autoptr(Table) asalto = table_open("asalto", "variant: default");
    assert_name(asalto, "sebastopol", NULL, "The Siege of Sebastopol");
}

static void assert_no_ids(Table *table, const char *label) {
    const Source *text = template_rules_text(table->template, table->report);
    const char *variant = table->edition->variant;
    if (!text)
        return;
    bool is_id = variant && (strchr(variant, '-') || g_ascii_isdigit(*variant));
    if (is_id && strstr(text->text, table_format(table, "*%s*", variant)))
        fail_msg("%s: the rules name the variant by its id", label);
    if (variant && strstr(text->text, table_format(table, "variant *%s*", variant)))
        fail_msg("%s: the rules name the variant by its id", label);
    const char *origin = table->edition->origin;
    if (origin && strstr(origin, "unofficial") && strstr(text->text, "unofficial"))
        fail_msg("%s: 'unofficial' is printed twice", label);
}

static void rules_use_printed_names(void **state G_GNUC_UNUSED) {
    each_game_and_variant(assert_no_ids);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_variant_has_a_printed_name),
                                       cmocka_unit_test(rules_use_printed_names)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
