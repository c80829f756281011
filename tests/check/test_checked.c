#include "check/checked_text.h"
#include "check/named_diagram.h"
#include "support/games.h"

static const Checked *diagram_named(const CheckedText *text, const char *name) {
    for (guint i = 0; i < text->diagrams->len; i++) {
        if (g_strcmp0(((const Checked *)text->diagrams->pdata[i])->description.name, name) == 0)
            return text->diagrams->pdata[i];
    }
    fail_msg("no diagram is named %s", name);
    return NULL;
}

static void only_diagrams_that_name_no_cell_follow_the_size(G_GNUC_UNUSED void **state) {
    const struct {
        const char *choice[3];
        int start, win, teaching;
    } cases[] = {{{"size: 8"}, 8, 8, 6},
                 {{"first: black"}, 6, 6, 6},
                 {{"size: 4", "variant: free-start"}, 6, 4, 6}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) agon = table_open("agon");
        g_autoptr(GameCache) cache = game_cache_new();
        g_autoptr(Options) choice = options_of(agon->report, cases[i].choice);
        g_autoptr(CheckedText) text =
            checked_text_of_rules(cache, agon->template, choice, agon->report);
        assert_int_equal(report_status(agon->report), STATUS_DONE);
        assert_int_equal(diagram_named(text, "start")->edition->game->board->size.width,
                         cases[i].start);
        assert_int_equal(diagram_named(text, "win")->edition->game->board->size.width,
                         cases[i].win);
        assert_verdict(diagram_named(text, "win")->finding, VERDICT_PROVED);
        assert_int_equal(diagram_named(text, "trap")->edition->game->board->size.width,
                         cases[i].teaching);
    }
}

static void a_named_diagram_that_cannot_follow_says_so(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) game =
        table_open("format: 1\nname: G\nboard: {shape: square, size: 3}\npieces: {P: {count: "
                   "1}}\ndiagrams: {one: {position: 'P:a1'}}\n");
    g_autoptr(GameCache) cache = game_cache_new();
    g_autoptr(Options) choice = options_of(game->report, WORDS("size: 5"));
    g_autoptr(Checked) checked =
        named_diagram_check(cache, game->template, phrase_of(game->report, "one"),
                            game_choice_read(choice), choice, NULL, game->report);
    assert_int_equal(checked->edition->game->board->size.width, 3);
    assert_says(game->report, "warning: 'one' names its cells");
}

static void an_illegal_position_names_the_options_that_would_allow_it(G_GNUC_UNUSED void **state) {
    const char *const cases[][2] = {{"moves: k1-j2", "--first black would allow it"},
                                    {"position: W:a1", "--variant free-start would allow it"},
                                    {"moves: a6-f6", NULL}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) agon = table_open("agon");
        g_autoptr(GameCache) cache = game_cache_new();
        g_autoptr(Options) options = options_of(agon->report, WORDS(cases[i][0]));
        g_autoptr(Checked) checked = checked_from_command(cache, agon->template, options, NOWHERE,
                                                          FOR_DIAGRAM, agon->report);
        assert_int_equal(report_status(agon->report), STATUS_ILLEGAL);
        assert_null(checked->marks);
        const char *message = ((const Problem *)checked->finding->problems->pdata[0])->message;
        assert_true(cases[i][1] ? g_str_has_suffix(message, cases[i][1])
                                : !strstr(message, "would allow"));
    }
}

static void a_description_tells_what_is_drawn(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    g_autoptr(GameCache) cache = game_cache_new();
    g_autoptr(Options) options = options_of(
        agon->report, WORDS("claim: fragment", "position: w:c5,d3 b:d4 B:k1", "moves: c5-d5",
                            "crop: around(d5,2)", "show: last", "show: captures", "mark: letter e5",
                            "mark: triangle d3,k1", "mark: square e4"));
    g_autoptr(Checked) checked =
        checked_from_command(cache, agon->template, options, NOWHERE, FOR_DIAGRAM, agon->report);
    g_autofree char *words = checked_describe(checked, NULL);
    assert_string_equal(words, "Part of the board. White guards on d3, d5. Black guard on d4. "
                               "To move: Black. Arrows: c5-d5. Ringed: d4. Triangles: d3. "
                               "Squares: e4. Label on e5: A.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_diagrams_that_name_no_cell_follow_the_size),
        cmocka_unit_test(a_named_diagram_that_cannot_follow_says_so),
        cmocka_unit_test(an_illegal_position_names_the_options_that_would_allow_it),
        cmocka_unit_test(a_description_tells_what_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
