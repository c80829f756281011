/* What libFuzzer calls. One program holds every target: --target=NAME chooses, and --say runs
 * every command on each input and prints what they say. libFuzzer leaves such options alone. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "fuzz/targets.h"

int LLVMFuzzerInitialize(const int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const Target *target;
static bool saying;
static char *folder;
static GRegex *large_board;

static void remove_folder(void) { (void)rmdir(folder); }

int LLVMFuzzerInitialize(const int *count, char ***arguments) {
    for (int i = 1; i < *count; i++) {
        const char *word = (*arguments)[i];
        saying |= g_str_equal(word, "--say");
        if (g_str_has_prefix(word, "--target="))
            target = target_find(word + strlen("--target="));
    }
    folder = target ? g_dir_make_tmp("boardpress-fuzz-XXXXXX", NULL) : NULL;
    if (!folder) {
        (void)fputs("This needs --target=NAME, from targets.c, and a temporary folder.\n", stderr);
        exit(EXIT_FAILURE);
    }
    (void)atexit(remove_folder);
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    /* A side of 30 to 999,999 is honest work that would look like a hang under the sanitizers.
     * tests/cli/test_limits.c has the large boards. */
    large_board =
        g_regex_new("(size|SZ|dim)\\W*(\\d+\\W*[x:]\\W*)?0*([3-9]\\d|[1-9]\\d{2,5})(?!\\d)",
                    G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!saying &&
        g_regex_match_full(large_board, (const char *)data, (gssize)size, 0, 0, NULL, NULL))
        return 0;
    g_autoptr(GBytes) input = g_bytes_new_static(data, size);
    g_autoptr(GString) said = g_string_new("");
    Status status = target_run(target, input, folder, saying, said);
    if (saying)
        (void)printf("%sstatus %d\n", said->str, status);
    return 0;
}
