/* --font, with the other families that come with Linux Libertine. */
#include <string.h>

#include "support/cli_assert.h"
#include "support/pdf_facts.h"

static void assert_set_in(const char *options, const char *font, const char *warning) {
    g_autoptr(CliRun) run = cli_run(EXIT_DONE, "board agon %s -o board.pdf", options);
    assert_matches(run->err, warning ? warning : "\\A\\z");
    g_autofree char *fonts = cli_tool("pdffonts board.pdf");
    assert_contains(fonts, font);
    assert_true(warning || !strstr(fonts, "LinLibertineO"));
}

static void a_font_is_found_by_name_or_by_file(void **state G_GNUC_UNUSED) {
    assert_set_in("--font 'linux biolinum o'", "LinBiolinumO", NULL);
    g_free(cli_tool("cp '%s/LinLibertine_M.otf' own.otf", FONT_DIR));
    assert_set_in("--font own.otf", "LinLibertineMO", NULL);
    pdf_assert_sound("board.pdf");
}

static void a_missing_font_is_a_warning(void **state G_GNUC_UNUSED) {
    assert_set_in("--font 'Linux Biolinun O'", "LinLibertineO", "Did you mean 'Linux Biolinum O'");
    assert_set_in("--font absent.ttf", "LinLibertineO", "warning: there is no such font file");
    cli_write_file("text.otf", "words");
    assert_set_in("--font text.otf", "LinLibertineO", "warning: this file is not a font");
}

/* The initials are capitals alone, and U+10FFFD is for private use. */
static void a_missing_glyph_is_a_warning(void **state G_GNUC_UNUSED) {
    assert_set_in("--font '" FONT_DIR "/LinLibertine_I.otf'", "LinLibertineO",
                  "warning: .* lacks some characters");
    assert_set_in("--title 'A\U0010FFFD'", "LinLibertineO", "warning: .*U\\+10FFFD");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(a_font_is_found_by_name_or_by_file),
        cli_test(a_missing_font_is_a_warning),
        cli_test(a_missing_glyph_is_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
