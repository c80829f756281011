#include <string.h>

#include "support/cli_assert.h"
#include "support/pdf_facts.h"

/* Words that no French page has, titles of English works apart. */
#define ENGLISH                                                                                    \
    "(?i)\\b(with|your|each|from|move|white|black|sheet|pieces|cells|print|rules|players|is|are|"  \
    "cut|spare|page of|contents|chapter)\\b"

#define DUEL                                                                                       \
    "format: 1\nname: Duel\nboard: {shape: square, size: 4}\nsides: [red, blue]\npieces:\n"        \
    "  R: {side: red, name: pike, count: 2}\n  B: {side: blue, name: pike, count: 3}\n"

static void assert_no_english(const char *path) {
    g_autofree char *text = pdf_text(path);
    g_autoptr(GRegex) english = g_regex_new(ENGLISH, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *found =
        g_regex_match(english, text, 0, &match) ? g_match_info_fetch(match, 0) : g_strdup("");
    assert_string_equal(found, "");
}

static int count_warnings(const CliRun *run) {
    int count = 0;
    for (const char *at = run->err; (at = strstr(at, "warning:")); at++)
        count++;
    return count;
}

static void french_kits_hold_no_english(G_GNUC_UNUSED void **state) {
    static const char *const kits[] = {"agon --piece chess",
                                       "ra --counters standing --sheets auto",
                                       "hnefatafl --variant copenhagen --piece go",
                                       "fox-and-geese --variant 17 --piece 1-euro",
                                       "asalto --variant royal-garrison --counters fold-over",
                                       "fox-and-hounds --variant escape --booklet"};
    for (size_t i = 0; i < G_N_ELEMENTS(kits); i++) {
        cli_succeed("kit %s --lang fr -o kit.pdf", kits[i]);
        assert_no_english("kit.pdf");
    }
}

static void a_french_book_holds_no_english(G_GNUC_UNUSED void **state) {
    cli_succeed("book agon ra hnefatafl fox-and-geese asalto fox-and-hounds --lang fr --sheets 1 "
                "-o book.pdf");
    assert_no_english("book.pdf");

    g_autoptr(CliRun) mixed =
        cli_run(EXIT_DONE, "book brandubh agon halatafl --lang fr -o book.pdf");
    assert_int_equal(count_warnings(mixed), 1);
    assert_contains(mixed->err, "the rules of brandubh and halatafl have no 'fr' translation");
}

static void french_texts_have_the_sections_of_the_english(G_GNUC_UNUSED void **state) {
    static const char *const games[] = {"agon",          "ra",     "hnefatafl",
                                        "fox-and-geese", "asalto", "fox-and-hounds"};
    g_autofree char *texts = cli_project_path("rules-text");
    g_autofree char *folder = g_shell_quote(texts);
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autofree char *english = cli_tool("grep -Eo '^(<!--.*|#+ )' %s/%s.md", folder, games[i]);
        g_autofree char *french =
            cli_tool("grep -Eo '^(<!--.*|#+ )' %s/fr/%s.md", folder, games[i]);
        assert_string_equal(french, english);
    }
}

static void check_reads_the_french_text_and_answers_in_english(G_GNUC_UNUSED void **state) {
    g_autoptr(CliRun) run = cli_run(EXIT_DONE, "check fox-and-geese --lang fr");
    assert_matches(run->out,
                   "^rules-text/fr/fox-and-geese.md:\\d+: win-geese: proved, the geese have won");
}

static void what_is_missing_is_one_warning(G_GNUC_UNUSED void **state) {
    g_autoptr(CliRun) unknown = cli_run(EXIT_DONE, "kit agon --lang tlh -o a.pdf");
    assert_int_equal(count_warnings(unknown), 1);
    assert_contains(unknown->err, "no translation for 'tlh'");

    g_autoptr(CliRun) no_text = cli_run(EXIT_DONE, "kit brandubh --lang fr -o b.pdf");
    assert_int_equal(count_warnings(no_text), 1);
    g_autofree char *text = pdf_text("b.pdf");
    assert_contains(text, "the king");
    cli_run_free(cli_run(EXIT_DONE, "rules brandubh --lang fr -o b.html"));
    g_autofree char *page = cli_read_file("b.html");
    assert_matches(page, "(?s)<header lang=\"fr\".*<main lang=\"en\"");
    assert_contains(text, "4 défenseurs et 1 roi");
}

static void front_matter_chooses_the_language_unless_the_option_does(G_GNUC_UNUSED void **state) {
    cli_write_file("a.md", "---\nlang: fr_FR\ngame: fox-and-geese\n---\nQuoi? \"Oui\".\n\n"
                           "```diagram\ncaption: Voici: l'oie\n```\n");
    cli_succeed("rules a.md -o a.html");
    g_autofree char *french = cli_read_file("a.html");
    assert_contains(french, "Quoi\u202F? «\u00A0Oui\u00A0».");
    assert_contains(french, "Voici\u00A0: l’oie");
    assert_contains(french, "Trait au renard.");
    cli_succeed("rules a.md --lang en -o a.html");
    g_autofree char *english = cli_read_file("a.html");
    assert_contains(english, "To move");
}

/* The filler makes lines end at many places in the word. */
static char *set_knowledge(const char *front_matter, const char *options) {
    g_autoptr(GString) text = g_string_new("");
    g_string_printf(text, "---\ncolumns: 2\n%s\n---\n", front_matter);
    for (int i = 0; i < 200; i++)
        g_string_append_printf(text, "knowledge %.*s ", i % 3, "mm");
    cli_write_file("a.md", text->str);
    cli_succeed("rules a.md %s -o a.pdf", options);
    return cli_tool("pdftotext -raw a.pdf -");
}

static void american_english_is_hyphenated_as_american(G_GNUC_UNUSED void **state) {
    static const char *const rows[][3] = {{"", "", "know-\n"},
                                          {"lang: en-US", "", "knowl-\n"},
                                          {"lang: en-US", "--lang en", "knowl-\n"},
                                          {"", "--lang en-US", "knowl-\n"},
                                          {"lang: en", "--lang en-US", "knowl-\n"},
                                          {"lang: en-GB", "--lang en-US", "know-\n"}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *text = set_knowledge(rows[i][0], rows[i][1]);
        assert_contains(text, rows[i][2]);
    }
    cli_succeed("book agon --lang en-US"); /* with no warning that a translation is missing */
}

static void the_region_of_english_applies_to_a_games_own_text(G_GNUC_UNUSED void **state) {
    g_free(set_knowledge("", ""));
    cli_write_file("a.yaml", "format: 1\nname: A\nboard: {shape: square, size: 3}\n");
    cli_succeed("rules a.yaml --lang en-US -o game.pdf");
    g_autofree char *text = cli_tool("pdftotext -raw game.pdf -");
    assert_contains(text, "knowl-\n");
    cli_write_file("a.md", "---\nlang: fr\n---\n\nBonjour.\n");
    cli_succeed("rules a.yaml --lang en-GB"); /* with no warning that it stays in English */
}

static void a_template_carries_its_own_translation(G_GNUC_UNUSED void **state) {
    cli_write_file("duel.yaml", DUEL "languages:\n  fr:\n    sides: {red: les Rouges}\n"
                                     "    pieces: {R: [pique, piques], B: [pique, piques]}\n");
    cli_write_file("duel.md", "Fight.\n");
    cli_write_file("duel.fr.md", "Battez-vous.\n");
    cli_succeed("kit duel.yaml --lang fr -o kit.pdf");
    g_autofree char *text = pdf_text("kit.pdf");
    assert_contains(text, "Battez-vous.");
    assert_contains(text, "aux Rouges");
    assert_matches(text, "5.piques");

    cli_write_file("duel.yaml", DUEL "languages:\n  fr:\n    sides: {rad: les Rouges}\n");
    g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "board duel.yaml --lang fr");
    assert_matches(run->err, "^duel.yaml:10:13: error: .*'rad'");
}

static void a_new_language_is_a_file(G_GNUC_UNUSED void **state) {
    cli_write_file("de.yaml",
                   "format: 1\ncode: de\nhyphenation: fr\nquotes: [„, “]\n"
                   "phrases: {Players: Spieler}\ngames: {agon: {summary: Zum Thron!}}\n");
    cli_write_file("agon.de.md", "Der \"Thron\" ist frei.\n");
    g_autoptr(CliRun) run = cli_run(EXIT_DONE, "kit agon --lang de.yaml -o kit.pdf");
    assert_int_equal(count_warnings(run), 1);
    g_autofree char *text = pdf_text("kit.pdf");
    assert_matches(text, "(?i)Zum Thron! .*Spieler.* Der „Thron“ ist frei.* Print at actual size");
}

static void a_faulty_language_is_refused_at_its_line(G_GNUC_UNUSED void **state) {
    static const char *const faults[] = {"phrases: {'Sheet {name}': 'Blatt {nam}'}",
                                         "phrases: {Board: [a, b, c]}",
                                         "phrases: {Board: ''}",
                                         "quotes: [<<, '>>']",
                                         "plurals: {one: '('}",
                                         "space-before: {';': wide}",
                                         "contractions: {zum: zum}",
                                         "games: {agon: {pieces: {W: {one: [a]}}}}",
                                         "games: {agon: {scores: [a]}}",
                                         "phrase: {}"};
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autofree char *file = g_strconcat("format: 1\ncode: de\n", faults[i], "\n", NULL);
        cli_write_file("de.yaml", file);
        g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "board agon --lang de.yaml");
        assert_matches(run->err, "^de.yaml:3:\\d+: error:");
    }
    cli_run_free(cli_run(EXIT_FILE, "board agon --lang none.yaml"));
}

static void greek_cyrillic_and_accents_can_be_copied_out(G_GNUC_UNUSED void **state) {
    static const char *const words[] = {"Πεττεία", "ἀγών", "Таврели", "Ærø",
                                        "Łódź",    "cœur", "Éléphant"};
    static const char *const styles[] = {"# %s\n\nx\n", "x\n\n## %s\n\n%s\n", "*%s*\n", "**%s**\n"};
    g_autoptr(GString) line = g_string_new("");
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        g_string_append_printf(line, "%s%s", i ? " " : "", words[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(styles); i++) {
        g_autoptr(GString) article = g_string_new(styles[i]);
        guint times = g_string_replace(article, "%s", line->str, 0);
        cli_write_file("a.md", article->str);
        cli_succeed("rules a.md --columns 1 -o a.pdf");
        g_autofree char *copied = pdf_text("a.pdf");
        g_autoptr(GString) text = g_string_new(copied);
        assert_contains(copied, line->str);
        assert_true(g_string_replace(text, line->str, "", 0) >= times);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(french_kits_hold_no_english),
        cli_test(a_french_book_holds_no_english),
        cli_test(french_texts_have_the_sections_of_the_english),
        cli_test(check_reads_the_french_text_and_answers_in_english),
        cli_test(what_is_missing_is_one_warning),
        cli_test(front_matter_chooses_the_language_unless_the_option_does),
        cli_test(american_english_is_hyphenated_as_american),
        cli_test(the_region_of_english_applies_to_a_games_own_text),
        cli_test(a_template_carries_its_own_translation),
        cli_test(a_new_language_is_a_file),
        cli_test(a_faulty_language_is_refused_at_its_line),
        cli_test(greek_cyrillic_and_accents_can_be_copied_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
