/* `--size`: Agon and the blank boards at other sizes. */
#include <stdlib.h>

#include "support/cli_agon.h"
#include "support/cli_assert.h"
#include "support/cli_json.h"

enum { SMALLEST = 5, LARGEST_PROVED = 12, PIECES = 14 };

/* A piece in axial coordinates: the throne is (0, 0) and r counts rows upward. */
typedef struct {
    char code;
    int q, r;
} Placed;

static Placed locate(const char *piece, int size) {
    int r = piece[2] - 'a' - (size - 1);
    int place = (int)g_ascii_strtoll(piece + 3, NULL, 10);
    return (Placed){piece[0], place - size - MIN(r, 0), r};
}

static int ring_of(Placed piece) {
    return (abs(piece.q) + abs(piece.r) + abs(piece.q + piece.r)) / 2;
}

static char code_at(char **pieces, int size, int q, int r) {
    for (char **piece = pieces; *piece; piece++) {
        Placed placed = locate(*piece, size);
        if (placed.q == q && placed.r == r)
            return placed.code;
    }
    return '.';
}

static int rival_of(char code) {
    int letter = g_ascii_tolower(code) == 'w' ? 'b' : 'w';
    return g_ascii_isupper(code) ? g_ascii_toupper((char)letter) : letter;
}

static void assert_symmetric_start(const char *position, int size) {
    g_auto(GStrv) pieces = cli_pieces(position);
    assert_int_equal(g_strv_length(pieces), PIECES);
    assert_int_equal(code_at(pieces, size, size - 1, 1 - size), 'W');
    for (char **text = pieces; *text; text++) {
        Placed piece = locate(*text, size);
        assert_int_equal(ring_of(piece), size - 1);
        /* A half turn swaps the colours; a mirror through both queens keeps them. */
        assert_int_equal(code_at(pieces, size, -piece.q, -piece.r), rival_of(piece.code));
        assert_int_equal(code_at(pieces, size, -piece.r, -piece.q), piece.code);
    }
}

static void assert_white_has_won(const char *position, int size) {
    g_auto(GStrv) pieces = cli_pieces(position);
    assert_int_equal(g_strv_length(pieces), PIECES);
    for (char **text = pieces; *text; text++) {
        Placed piece = locate(*text, size);
        if (g_ascii_tolower(piece.code) == 'w')
            assert_int_equal(ring_of(piece), piece.code == 'W' ? 0 : 1);
    }
}

static void every_size_has_a_proved_symmetric_start(void **state G_GNUC_UNUSED) {
    for (int size = SMALLEST; size <= 13; size++) {
        g_autoptr(cJSON) start = cli_json(EXIT_DONE, "check agon --size %d --claim start", size);
        assert_string_equal(json_text(start, "verdict"), "proved");
        assert_symmetric_start(json_text(start, "position"), size);
    }
}

static void sizes_to_twelve_have_a_proved_win(void **state G_GNUC_UNUSED) {
    for (int size = SMALLEST; size <= LARGEST_PROVED; size++) {
        g_autofree char *command = g_strdup_printf("check agon --size %d --time 200", size);
        g_autoptr(cJSON) findings = cli_json_lines(EXIT_DONE, command);
        const cJSON *win = NULL;
        for (int i = 0; i < cJSON_GetArraySize(findings) && !win; i++) {
            if (cJSON_IsString(json_field(cJSON_GetArrayItem(findings, i), "winner")))
                win = cJSON_GetArrayItem(findings, i);
        }
        assert_non_null(win);
        assert_string_equal(json_text(win, "verdict"), "proved");
        g_autoptr(cJSON) replayed =
            cli_json(EXIT_DONE, "check agon --size %d --moves '%s'", size, json_text(win, "moves"));
        assert_same_position(json_text(replayed, "position"), json_text(win, "position"));
        assert_white_has_won(json_text(replayed, "position"), size);
    }
}

static void boards_and_diagrams_have_the_cells_of_their_size(void **state G_GNUC_UNUSED) {
    for (int size = SMALLEST; size <= LARGEST_PROVED; size++) {
        g_autoptr(cJSON) board = cli_json(EXIT_DONE, "board agon --size %d", size);
        g_autoptr(cJSON) win = cli_json(EXIT_DONE, "diagram agon win --size %d", size);
        assert_int_equal(json_integer(board, "cells"), 3 * size * (size - 1) + 1);
        assert_int_equal(json_integer(win, "cells"), 3 * size * (size - 1) + 1);
    }
}

static void a_size_too_small_names_those_that_can_hold_the_game(void **state G_GNUC_UNUSED) {
    g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "board agon --size 4");
    assert_matches(run->err, "^<command-line>:1:\\d+: error: .*size 4");
    assert_contains(run->err, "from 5");
    assert_contains(run->err, "free-start");
    assert_folder_holds(".", "");
}

static void the_free_start_fits_size_four(void **state G_GNUC_UNUSED) {
    g_autoptr(cJSON) board = cli_json(EXIT_DONE, "board agon --size 4 --variant free-start");
    assert_int_equal(json_integer(board, "cells"), 37);
}

static void blank_boards_take_any_size(void **state G_GNUC_UNUSED) {
    g_autoptr(cJSON) one = cli_json(EXIT_DONE, "board blank-hexagon --size 1");
    g_autoptr(cJSON) many = cli_json(EXIT_DONE, "board blank-hexagon --size 60");
    g_autoptr(cJSON) oblong = cli_json(EXIT_DONE, "board blank-square --size 30x7");
    assert_int_equal(json_integer(one, "cells"), 1);
    assert_int_equal(json_integer(many, "cells"), 3 * 60 * 59 + 1);
    assert_int_equal(json_integer(oblong, "cells"), 30 * 7);
}

static void a_size_past_the_limit_names_the_limit(void **state G_GNUC_UNUSED) {
    g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "board blank-square --size 501x500");
    assert_contains(run->err, "250,000");
    assert_folder_holds(".", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(every_size_has_a_proved_symmetric_start),
        cli_test(sizes_to_twelve_have_a_proved_win),
        cli_test(boards_and_diagrams_have_the_cells_of_their_size),
        cli_test(a_size_too_small_names_those_that_can_hold_the_game),
        cli_test(the_free_start_fits_size_four),
        cli_test(blank_boards_take_any_size),
        cli_test(a_size_past_the_limit_names_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
