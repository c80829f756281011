#include <string.h>

#include "document/markdown.h"
#include "input/file.h"
#include "language/typography.h"
#include "support/cli_assert.h"
#include "template/translation.h"

#define THIN "\u202F"
#define HARD "\u00A0"

static Language *open_named(const char *name, Report *report) {
    return language_open((Phrase){name, NOWHERE}, NULL, report);
}

static void assert_made(char *made, const char *expected) {
    assert_string_equal(made, expected);
    g_free(made);
}

static void a_code_reads_however_it_is_written(G_GNUC_UNUSED void **state) {
    static const char *const codes[][2] = {{"FR", "fr"},    {"fr_FR.UTF-8", "fr"}, {"fr-CA", "fr"},
                                           {"en-GB", "en"}, {"EN", "en"},          {"enm", "enm"}};
    g_autoptr(Report) report = report_new();
    for (size_t i = 0; i < G_N_ELEMENTS(codes); i++) {
        g_autoptr(Language) language = open_named(codes[i][0], report);
        assert_string_equal(language_code(language), codes[i][1]);
        assert_int_equal(language_has_wording(language), strlen(codes[i][1]) == 2);
    }
    assert_int_equal(report_status(report), STATUS_DONE);
    assert_null(open_named("f r", report));
    assert_int_equal(report_status(report), STATUS_UNREADABLE);
}

static void french_counts_and_contracts(G_GNUC_UNUSED void **state) {
    g_autoptr(Report) report = report_new();
    g_autoptr(Language) french = open_named("fr", report);
    assert_made(language_decimal(french, 54.5), "54,5");
    assert_made(language_say_count(french, "{count} point", "{count} points", 0), "0 point");
    assert_made(language_say_count(NULL, "{count} point", "{count} points", 0), "0 points");
    assert_made(language_say_count(french, "{count} cell", "{count} cells", 1001),
                "1" THIN "001 cases");
    static const char *const sides[][2] = {{"les oies", "aux oies"},
                                           {"le renard", "au renard"},
                                           {"la reine", "à la reine"},
                                           {"lesquels", "à lesquels"},
                                           {"{count}", "à {count}"}};
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        g_autofree char *expected = g_strconcat("2" THIN "; premier coup ", sides[i][1], NULL);
        assert_made(
            language_say(french, "{count}; {side} begins", "count", "2", "side", sides[i][0], NULL),
            expected);
    }
}

static void a_language_may_have_three_plurals(G_GNUC_UNUSED void **state) {
    cli_write_file("pl.yaml", "format: 1\ncode: pl\nplurals: {one: ^1$, few: '(?<!1)[2-4]$'}\n"
                              "phrases:\n  points: {one: punkt, few: punkty, other: punktów}\n");
    g_autoptr(Report) report = report_new();
    g_autoptr(Language) polish = open_named("pl.yaml", report);
    static const char *const forms[][2] = {
        {"1", "punkt"}, {"3", "punkty"}, {"13", "punktów"}, {"23", "punkty"}, {"5", "punktów"}};
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++)
        assert_made(language_say(polish, "points", "count", forms[i][0], NULL), forms[i][1]);
}

static void french_punctuation_is_spaced_once(G_GNUC_UNUSED void **state) {
    static const char *const texts[][2] = {
        {"Qui gagne? Lui ! Voici: un; deux",
         "Qui gagne" THIN "? Lui" THIN "! Voici" HARD ": un" THIN "; deux"},
        {"Quoi?! (!)", "Quoi" THIN "?! (!)"},
        {"“un “petit” jeu”", "«" HARD "un “petit” jeu" HARD "»"},
        {"l'\"oie\", « oui », «non»",
         "l’«" HARD "oie" HARD "», «" HARD "oui" HARD "», «" HARD "non" HARD "»"},
        {"“Déjà?”", "«" HARD "Déjà" THIN "?" HARD "»"},
        {"en d4?", "en d4" THIN "?"},
        {"12:30 W:a6 a6-b7! c5-d5xd4?! http://a.fr/?b=c 6\""},
        {"?"},
        {"«"},
        {""},
    };
    g_autoptr(Report) report = report_new();
    g_autoptr(Language) french = open_named("fr", report);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        const char *expected = texts[i][texts[i][1] != NULL];
        assert_made(typography_of_text(french, texts[i][0]), expected);
        assert_made(typography_of_text(french, expected), expected);
    }
}

static void spacing_crosses_styles_and_spares_code_and_links(G_GNUC_UNUSED void **state) {
    static const char text[] =
        "# Qui gagne ?\n\n**Note**: `a ? b : c` et \"*oui*\" [!](#qui-gagne-)\n\n```\nx : y\n```\n";
    g_autoptr(Report) report = report_new();
    g_autoptr(Language) french = open_named("fr", report);
    g_autoptr(Document) document = markdown_read(
        file_decode("a.md", text, strlen(text), NULL, report), (TextVariant){0}, report);
    Block **blocks = (Block **)document->blocks->pdata;
    g_autofree char *name = block_name(blocks[0]);
    document_set_language(document, french);
    assert_made(inlines_text(blocks[0]->inlines), "Qui gagne" THIN "?");
    assert_made(block_name(blocks[0]), name);
    assert_made(inlines_text(blocks[1]->inlines),
                "Note" HARD ": a ? b : c et «" HARD "oui" HARD "»" THIN "!");
    g_autofree char *code = inlines_text(blocks[2]->inlines);
    assert_contains(code, "x : y");
}

static void assert_differs(const char *french, const char *english) {
    if (english)
        assert_string_not_equal(french, english);
}

static void assert_translated(const Template *template, const char *variant, Report *report) {
    g_autoptr(Language) language = open_named("fr", report);
    GameChoice choice = {.variant = {variant, NOWHERE}};
    // X
    g_autoptr(Edition) english = edition_read(template, choice, report);
    g_autoptr(Edition) french = edition_read(template, choice, report);
    assert_true(edition_translate(french, template, language, report));
    assert_differs(french->subtitle, english->subtitle);
    assert_differs(french->summary, english->summary);
    assert_differs(french->origin, english->origin);
    for (int side = 0; side < french->game->side_count; side++)
        assert_non_null(
            node_get(node_get(french->translation, "sides"), french->game->sides[side]));
    for (int i = 0; i < french->game->piece_count; i++)
        assert_non_null(
            node_get(node_get(french->translation, "pieces"), french->game->pieces[i].code));
    for (guint i = 0; i < french->diagrams->len; i++)
        assert_differs(
            options_get(g_array_index(french->diagrams, NamedDiagram, i).options, OPTION_CAPTION)
                .text,
            options_get(g_array_index(english->diagrams, NamedDiagram, i).options, OPTION_CAPTION)
                .text);

    /* Or the variant would print under the default's words. */
    const Node *changes = node_get(node_get(template->root, "variants"), variant);
    const Node *own = node_get(node_get(french->translation, "variants"), variant);
    for (const char *const *key = (const char *[]){"name", "subtitle", "summary", "origin", NULL};
         *key; key++)
        assert_int_equal(node_get(own, *key) != NULL, node_get(changes, *key) != NULL);
}

static void every_game_and_variant_has_french_names(G_GNUC_UNUSED void **state) {
    g_auto(GStrv) ids = template_ids();
    for (char **id = ids; *id; id++) {
        g_autoptr(Report) report = report_new();
        g_autoptr(Template) template = template_open((Phrase){*id, NOWHERE}, NULL, report);
        g_autofree const char **variants = template_variants(template);
        assert_translated(template, "default", report);
        for (const char **variant = variants; *variant; variant++)
            assert_translated(template, *variant, report);
        assert_string_equal(report_first_error(report), "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_code_reads_however_it_is_written),
        cmocka_unit_test(french_counts_and_contracts),
        cli_test(a_language_may_have_three_plurals),
        cmocka_unit_test(french_punctuation_is_spaced_once),
        cmocka_unit_test(spacing_crosses_styles_and_spares_code_and_links),
        cmocka_unit_test(every_game_and_variant_has_french_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
