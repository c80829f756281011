#include <glib/gstdio.h>

#include "support/games.h"

#define HEAD "format: 1\nname: Test\n"
#define SQUARE HEAD "board: {shape: square, size: 5}\n"

static const char *const example =
    "format: 1\nname: Agon\n"
    "board:\n  shape: hexagon\n  size: 6\n  shading: rings\n  regions: {throne: centre}\n"
    "sides: [white, black]\n"
    "pieces:\n"
    "  W: {side: white, name: queen, count: 1, emblem: sun}\n"
    "  w: {side: white, name: guard, count: 6}\n"
    "  B: {side: black, name: queen, count: 1, emblem: sun}\n"
    "  b: {side: black, name: guard, count: 6}\n"
    "rules: {family: agon}\n"
    "start: \"W:a6 w:a2,e1,e10,i1,j7,k3 B:k1 b:a4,b1,c8,g1,g10,k5\"\n"
    "diagrams:\n  opening: {claim: ongoing, moves: \"a6-b6\"}\n"
    "variants:\n  free-start: {start: \"\", rules: {placing: rim}}\n";

static void assert_refused(const char *game, const char *option, const char *message) {
    g_autoptr(Table) table = table_try(game, option);
    assert_null(table->edition);
    assert_says(table->report, message);
}

static char *example_with(const char *old, const char *new) {
    GString *text = g_string_new(example);
    assert_true(g_string_replace(text, old, new, 0) > 0);
    return g_string_free(text, FALSE);
}

static void assert_change_refused(const char *old, const char *new, const char *option,
                                  const char *message) {
    g_autofree char *text = example_with(old, new);
    assert_refused(text, option, message);
}

static void every_builtin_opens_in_every_variant(G_GNUC_UNUSED void **state) {
    g_auto(GStrv) ids = template_ids();
    assert_true(g_strv_contains((const char *const *)ids, "agon"));
    for (char **id = ids; *id; id++) {
        g_autoptr(Table) table = table_open(*id);
        g_autofree const char **variants = template_variants(table->template);
        for (const char **variant = variants; *variant; variant++) {
            g_autoptr(Table) varied = table_open(*id, table_format(table, "variant: %s", *variant));
            assert_string_equal(varied->edition->variant, *variant);
        }
    }
}

static void a_game_is_found_by_id_or_alias(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) by_id = table_open("AGON");
    g_autoptr(Table) by_alias = table_open("Queens-Guard");
    assert_string_equal(by_id->template->id, "agon");
    assert_string_equal(by_alias->template->id, "agon");
    assert_refused("agno", NULL, "Did you mean 'agon'?");
    assert_refused("", NULL, "'boardpress list' shows the games");
}

static void a_users_own_file_plays_as_the_builtin_does(G_GNUC_UNUSED void **state) {
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, "mine.yml", NULL);
    assert_refused(path, NULL, "cannot read");
    assert_true(g_file_set_contents(path, example, -1, NULL));
    g_autoptr(Table) table = table_open(path);
    assert_int_equal(g_remove(path), 0);
    assert_int_equal(g_rmdir(folder), 0);

    assert_string_equal(table->template->id, "mine");
    assert_null(template_rules_text(table->template, table->report));
    assert_int_equal(search_count_sequences(table->game, table->game->start, 2), 713);
    const Edition *edition = table->edition;
    assert_int_equal(edition->looks[cell_of(edition->game->board, "a1")].tint, TINT_DARK);
    assert_int_equal(edition->looks[cell_of(edition->game->board, "b2")].tint, TINT_LIGHT);
    assert_cells(table->game->board, g_array_index(edition->marked, MarkedRegion, 0).cells, "f6");
    assert_true(edition->piece_emblems[0] && !edition->piece_emblems[1]);
    assert_int_equal(edition->diagrams->len, 2);
    for (guint i = 0; i < 2; i++)
        assert_verdict(
            ask_options(table, g_array_index(edition->diagrams, NamedDiagram, i).options),
            VERDICT_PROVED);
}

static void named_cells_fit_only_their_own_size(G_GNUC_UNUSED void **state) {
    assert_refused(example, "size: 7", "fits only size 6");
    assert_refused(example, "size: 5", "fits only size 6");
    assert_refused(HEAD "board: {shape: square, size: 5, regions: {throne: c3}}\n", "size: 7",
                   "the region 'throne' names its cells, so it fits only size 5");
    g_autoptr(Table) resized = table_open(example, "size: 7", "variant: free-start");
    assert_true(resized->edition->resized);
}

static void a_choice_that_the_game_lacks_is_refused(G_GNUC_UNUSED void **state) {
    assert_refused("agon", "variant: freestart", "Did you mean 'free-start'?");
    assert_refused("agon", "first: red", "Write white or black.");
    assert_refused("agon", "players: 3", "for 2 players");
    assert_refused("agon", "size: 6x7", "not a size for a hexagon board");
    assert_refused("agon", "size: -1", "not a size");
    assert_refused("agon", "size: 99999999999", "The largest hexagon board has size 289");
    assert_refused("blank-square", "size: 0x4", "Sizes from 1 to 500");
    g_autoptr(Table) oblong = table_open("blank-square", "size: 9 × 7");
    assert_int_equal(oblong->game->board->row_count, 7);
}

static void a_mistake_in_a_template_is_pointed_at(G_GNUC_UNUSED void **state) {
    assert_refused(HEAD "bord: {}\n", NULL, "game.yaml:3:1: error: unknown key 'bord'");
    assert_refused(HEAD, NULL, "needs 'board'");
    assert_refused("format: 2\nnew-key: 1\n", NULL, "reads format 1, not '2'");
    assert_refused(HEAD "board: hexagon\n", NULL, "'board' should be a set of keys");
    assert_refused(SQUARE "sides: [a, A]\n", NULL, "a name of its own");
    assert_refused(SQUARE "pieces: {X: {count: 0}}\n", NULL, "'count' takes a whole number");
    assert_refused(SQUARE "diagrams: {one: {output: x.pdf}}\n", NULL, "unknown key 'output'");
    assert_change_refused("hexagon", "hexgon", NULL, "game.yaml:4:10: error: unknown shape");
    assert_change_refused("sun", "snu", NULL, "Did you mean 'sun'?");
    assert_change_refused("family: agon", "family: agno", NULL, "Did you mean 'agon'?");
    assert_change_refused("placing", "placeing", "variant: free-start", "Did you mean 'placing'?");
    assert_change_refused("w:a2", "w:f6", NULL, "game.yaml:15:16: error: the start is not legal");
}

static void a_family_refuses_a_game_that_it_cannot_play(G_GNUC_UNUSED void **state) {
    assert_change_refused("throne: centre", "throne: corners", NULL, "'throne' of one cell");
    assert_change_refused("throne: centre", "throne: a1", NULL, "on the edge");
    assert_change_refused("count: 6", "count: 7", NULL, "guards (count 6)");
    assert_change_refused("placing: rim", "placing: ring(4)", "variant: free-start", "on the rim");
    assert_change_refused("size: 6", "size: 3", "variant: free-start", "too short");

    /* Five enemies can flank the three cells that this rim has left for the last piece. */
    assert_refused(HEAD "board: {shape: square, size: 4, regions: {throne: b2}}\nsides: [x, o]\n"
                        "pieces: {X: {side: x, count: 1}, x: {side: x, count: 4},\n"
                        "         O: {side: o, count: 1}, o: {side: o, count: 4}}\n"
                        "rules: {family: agon, placing: rim}\n",
                   NULL, "too short");
}

static void a_template_with_any_line_lost_opens_or_says_why(G_GNUC_UNUSED void **state) {
    g_auto(GStrv) lines = g_strsplit(example, "\n", 0);
    for (char **line = lines; **line; line++) {
        g_autofree char *text = example_with(*line, "");
        for (int varied = 0; varied < 2; varied++) {
            g_autoptr(Table) table = table_try(text, varied ? "variant: free-start" : NULL);
            assert_int_equal(table->edition == NULL, report_error_count(table->report) > 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_builtin_opens_in_every_variant),
        cmocka_unit_test(a_game_is_found_by_id_or_alias),
        cmocka_unit_test(a_users_own_file_plays_as_the_builtin_does),
        cmocka_unit_test(named_cells_fit_only_their_own_size),
        cmocka_unit_test(a_choice_that_the_game_lacks_is_refused),
        cmocka_unit_test(a_mistake_in_a_template_is_pointed_at),
        cmocka_unit_test(a_family_refuses_a_game_that_it_cannot_play),
        cmocka_unit_test(a_template_with_any_line_lost_opens_or_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
