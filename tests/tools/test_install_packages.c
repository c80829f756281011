/* On a system without apt, `make demo` names the packages and goes on. */
#include <unistd.h>

#include "support/cli_assert.h"

/* What make prints when the only programs are these few. `true` stands in for the build. */
static char *make_without_apt(const char *target) {
    static const char *const tools[] = {"make",    "sh",      "awk",   "find",
                                        "dirname", "getconf", "mkdir", "true"};
    for (size_t i = 0; i < G_N_ELEMENTS(tools); i++) {
        g_autofree char *path = g_find_program_in_path(tools[i]);
        assert_int_equal(symlink(path, tools[i]), 0);
    }
    g_autofree char *here = g_get_current_dir();
    g_autofree char *project = cli_project_path(".");
    return cli_tool("env -i PATH='%s' make -C '%s' %s MAKE=true PROGRAM=true", here, project,
                    target);
}

static void the_demo_names_every_package_for_each_system(void **state G_GNUC_UNUSED) {
    g_autofree char *said = make_without_apt("demo");
    /* Fedora and Arch have them all, so any other line means that packages.txt lacks a row. */
    assert_matches(said, "^Fedora:\n +sudo dnf install gcc .*cairo-devel .*biolinum-fonts .*\n"
                         "Arch:\n +sudo pacman -S --needed gcc .* cairo .*\n"
                         "Homebrew:\n +brew install .* cairo .*\n"
                         " +and by other means, what Debian calls: libhyphen-dev ");
    assert_false(g_regex_match_simple(" [.?]( |$)|,\\S", said, G_REGEX_MULTILINE, 0));
    assert_contains(said, "true kit agon");
}

static void a_package_with_no_row_keeps_its_debian_name(void **state G_GNUC_UNUSED) {
    g_autofree char *said = make_without_apt("test");
    assert_matches(said, "^Fedora:\n.*\n.*what Debian calls: .*libcmocka-dev");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(the_demo_names_every_package_for_each_system),
        cli_test(a_package_with_no_row_keeps_its_debian_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
