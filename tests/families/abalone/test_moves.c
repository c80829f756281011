/* Abalone's moves, their spellings and their faults. */
#include "search/search.h"
#include "support/cli_run.h"
#include "support/games.h"

static void assert_counts(const Table *table, const guint64 *counts, int depths) {
    for (int depth = 1; depth <= depths; depth++)
        assert_int_equal(search_count_sequences(table->game, table->game->start, depth),
                         counts[depth - 1]);
}

static void the_starts_have_the_published_counts(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) usual = table_open("abalone");
    assert_string_equal(list_form(usual, usual->game->start),
                        "X:a1,a2,a3,a4,a5,b1,b2,b3,b4,b5,b6,c3,c4,c5 "
                        "O:g5,g6,g7,h4,h5,h6,h7,h8,h9,i5,i6,i7,i8,i9");
    assert_counts(usual, (guint64[]){44, 1936, 98912, 5045110}, 4);
    g_autoptr(Table) daisy = table_open("abalone", "variant: belgian-daisy");
    assert_string_equal(list_form(daisy, daisy->game->start),
                        "X:a1,a2,b1,b2,b3,c2,c3,g7,g8,h7,h8,h9,i8,i9 "
                        "O:a4,a5,b4,b5,b6,c5,c6,g4,g5,h4,h5,h6,i5,i6");
    assert_counts(daisy, (guint64[]){52, 2692, 149322, 8270666}, 4);
}

/* From a public collection that is not part of the project: $RECORDS, or else ../shared/records. */
static void other_layouts_have_the_published_counts(G_GNUC_UNUSED void **state) {
    g_autofree char *usual = cli_project_path("../shared/records");
    g_autofree char *path = g_build_filename(g_getenv("RECORDS") ? g_getenv("RECORDS") : usual,
                                             "abalone-move-counts.tsv", NULL);
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL)) {
        print_message("Skipped: there is no %s\n", path);
        return;
    }
    g_autoptr(Table) table = table_open("abalone");
    g_auto(GStrv) rows = g_strsplit(g_strchomp(text), "\n", -1);
    assert_int_equal(g_strv_length(rows), 6);
    for (char **row = rows + 1; *row; row++) {
        g_auto(GStrv) fields = g_strsplit(*row, "\t", -1);
        const Position *position =
            position_of(table, table_format(table, "X:%s O:%s", fields[1], fields[2]), 0);
        assert_int_equal(search_count_sequences(table->game, position, 1),
                         g_ascii_strtoll(fields[3], NULL, 10));
    }
}

static void every_spelling_is_written_back_as_one(G_GNUC_UNUSED void **state) {
    static const char *const rows[][2] = {
        {"c3:c5-d4", "c3:c5-d4"}, {"C5:C3-D6", "c3:c5-d4"}, {"c5:c3-d4", "c3:c5-d4"},
        {"a1:c3-b2", "a1:c3-b2"}, {"c3:a1-d4", "a1:c3-b2"}, {"a1:c3-d4", "a1:c3-b2"},
        {"a1-b2", "a1:c3-b2"},    {"a1-d4", "a1:c3-b2"},    {"b2-c3", "b2:c3-c3"},
        {"c3:c5-c2", "c5:c3-c4"}, {"c3-d4", "c3-d4"},
    };
    g_autoptr(Table) table = table_open("abalone");
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        const Finding *finding = ask(table, table_format(table, "moves: %s", rows[i][0]));
        assert_verdict(finding, VERDICT_PROVED);
        assert_string_equal(table_keep(table, moves_write(table->game, &finding->played)),
                            rows[i][1]);
    }
}

static const Finding *play(Table *table, const char *position, const char *move) {
    return ask(table, table_format(table, "position: %s", position), "turn: black",
               table_format(table, "moves: %s", move), "claim: fragment");
}

static void a_longer_line_pushes_a_shorter(G_GNUC_UNUSED void **state) {
    static const char *const rows[][3] = {
        {"X:e3,e4 O:e5", "e3-e4", "X:e4,e5 O:e6"},
        {"X:e2,e3,e4 O:e5,e6", "e2-e3", "X:e3,e4,e5 O:e6,e7"},
        {"X:e1,e2,e3,e4 O:e5,e7", "e2-e3", "X:e1,e3,e4,e5 O:e6,e7"},
        {"X:e7,e8 O:a1,e9", "e7:e8-e8xe9", "X:e8,e9 O:a1"},
        {"X:e5,e6,e7 O:e8,e9", "e5-e6xe9", "X:e6,e7,e8 O:e9"},
        {"X:e4,e5,e6 O:e7", "e4:e6-f5", "X:f5,f6,f7 O:e7"},
    };
    g_autoptr(Table) table = table_open("abalone");
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        const Finding *finding = play(table, rows[i][0], rows[i][1]);
        assert_verdict(finding, VERDICT_PLAUSIBLE);
        assert_string_equal(list_form(table, finding->position), rows[i][2]);
    }
}

static void a_bad_move_names_its_rule(G_GNUC_UNUSED void **state) {
    static const char *const rows[][4] = {
        {"X:e4 O:e5", "e4-e5", "outnumbered", "e4 e5"},
        {"X:e3,e4 O:e5,e6", "e3:e4-e4", "outnumbered", "e3 e4 e5"},
        {"X:e1,e2,e3,e4 O:e5,e6,e7", "e2:e4-e3", "outnumbered", "e2 e3 e4 e5"},
        {"X:e1,e2,e3,e4", "e1:e4-e2", "too-many", "e1 e2 e4"},
        {"X:e1,e2,e3,e4", "e1-e2", "too-many", "e1 e2"},
        {"X:e3,e4,e6 O:e5", "e3:e4-e4", "blocked", "e3 e4 e6"},
        {"X:e3,e4,e5", "e3:e4-e4", "blocked", "e3 e4 e5"},
        {"X:e4,e5 O:f6", "e4:e5-f5", "broadside", "e4 e5 f5 f6"},
        {"X:e8,e9", "e8:e9-e9", "off-board", "e8 e9"},
        {"X:e8,e9", "e8:e9-f9", "off-board", "e8 e9 f9"},
        {"X:e3,e5", "e3:e5-f4", "no-piece", "e3 e4 e5 f4"},
        {"X:e3 O:e4", "e3:e4-f4", "turn", "e3 e4 f4"},
        {"X:e3,f5", "e3:f5-f4", "straight-line", "e3 f4 f5"},
        {"X:e3", "e3-e5", "one-step", "e3 e5"},
        {"X:e3", "e3-e4-e5", "one-move", "e3 e4 e5"},
        {"X:e3", "pass", "pass", ""},
        {"X:e3,e4 O:e5", "e3-e4xe5", "captures", "e5"},
    };
    g_autoptr(Table) table = table_open("abalone");
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        const Finding *finding = play(table, rows[i][0], rows[i][1]);
        assert_problem(table, finding, rows[i][2], rows[i][3]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_starts_have_the_published_counts),
        cmocka_unit_test(other_layouts_have_the_published_counts),
        cmocka_unit_test(every_spelling_is_written_back_as_one),
        cmocka_unit_test(a_longer_line_pushes_a_shorter),
        cmocka_unit_test(a_bad_move_names_its_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
