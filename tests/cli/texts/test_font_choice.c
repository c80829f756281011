/* Finding the book's typeface; and --font, with the other families that come with it. */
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

static void copy_font(const char *pattern, const char *copy) {
    g_autofree char *file = cli_tool("fc-match -f %%{file} '%s'", pattern);
    g_free(cli_tool("cp '%s' %s", file, copy));
}

static void a_font_is_found_by_name_or_by_file(void **state G_GNUC_UNUSED) {
    assert_set_in("--font 'linux biolinum o'", "LinBiolinumO", NULL);
    copy_font("Linux Libertine Mono O", "own.otf");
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
    copy_font("Linux Libertine Initials O", "initials.otf");
    assert_set_in("--font initials.otf", "LinLibertineO", "warning: .* lacks some characters");
    assert_set_in("--title 'A\U0010FFFD'", "LinLibertineO", "warning: .*U\\+10FFFD");
}

/* Runs the program on a system whose only fonts are in the test's folder `configured`. */
static CliRun *run_with_own_fonts(int status, const char *arguments) {
    g_autofree char *folder = g_get_current_dir();
    g_autofree char *data = g_build_filename(folder, "share", NULL);
    g_autofree char *file = g_build_filename(folder, "fonts.conf", NULL);
    g_autofree char *config = g_markup_printf_escaped(
        "<fontconfig><dir>%s/configured</dir><cachedir>%s/cache</cachedir></fontconfig>", folder,
        folder);
    cli_write_file(file, config);
    g_auto(GStrv) before = g_get_environ();
    const char *const settings[][2] = {{"XDG_DATA_DIRS", data}, {"FONTCONFIG_FILE", file}};
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++)
        g_setenv(settings[i][0], settings[i][1], TRUE);
    CliRun *run = cli_run(status, "%s", arguments);
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) {
        const char *value = g_environ_getenv(before, settings[i][0]);
        if (value)
            g_setenv(settings[i][0], value, TRUE);
        else
            g_unsetenv(settings[i][0]);
    }
    return run;
}

static void the_typeface_is_found_in_any_folder_under_any_name(void **state G_GNUC_UNUSED) {
    cli_succeed("board agon -o usual.pdf");
    g_free(cli_tool("mkdir configured"));
    copy_font("Linux Libertine O", "configured/a.otf");
    copy_font("Linux Libertine O:italic", "configured/b.otf");
    copy_font("Linux Biolinum O", "configured/c.otf");
    cli_run_free(run_with_own_fonts(EXIT_DONE, "board agon -o moved.pdf"));
    assert_same_bytes("usual.pdf", "moved.pdf");
}

/* Writes a family's name over Libertine's, padded with spaces, in ASCII and in UTF-16. */
static void rename_family(const char *path, const char *family) {
    static const char old[] = "Linux Libertine O";
    g_autofree char *padded = g_strdup_printf("%-*s", (int)strlen(old), family);
    g_autofree char *bytes = NULL;
    gsize length;
    assert_true(g_file_get_contents(path, &bytes, &length, NULL));
    for (size_t step = 1; step <= 2; step++) {
        for (size_t at = 0; at + step * strlen(old) < length; at++) {
            size_t same = 0;
            while (old[same] && bytes[at + step * same] == old[same])
                same++;
            for (size_t i = 0; !old[same] && i < same; i++)
                bytes[at + step * i] = padded[i];
        }
    }
    assert_true(g_file_set_contents(path, bytes, (gssize)length, NULL));
}

static void only_libertine_or_libertinus_will_do(void **state G_GNUC_UNUSED) {
    static const struct {
        const char *family, *message;
        int status;
    } rows[] = {
        {"Linux Libertine", "\\A\\z", EXIT_DONE},
        {"Libertinus Serif", "\\A\\z", EXIT_DONE},
        {"Another Serif", "error: the font Linux Libertine is not installed", EXIT_FILE},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_free(cli_tool("rm -rf configured cache"));
        g_free(cli_tool("mkdir configured"));
        copy_font("Linux Libertine O", "configured/a.otf");
        rename_family("configured/a.otf", rows[i].family);
        g_autoptr(CliRun) run = run_with_own_fonts(rows[i].status, "board agon -o board.pdf");
        assert_matches(run->err, rows[i].message);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(a_font_is_found_by_name_or_by_file),
        cli_test(a_missing_font_is_a_warning),
        cli_test(a_missing_glyph_is_a_warning),
        cli_test(the_typeface_is_found_in_any_folder_under_any_name),
        cli_test(only_libertine_or_libertinus_will_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
