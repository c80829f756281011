/* The box at the top of a game's rules. */
#include "base/words.h"
#include "geometry/shape.h"
#include "jobs/manuscript.h"

static void add_fact(GArray *facts, char *label, char *value) {
    Fact fact;
    fact.label = label;
    fact.value = value;
    g_array_append_val(facts, fact);
}

static void fact_clear(void *fact) {
    g_free(((Fact *)fact)->label);
    g_free(((Fact *)fact)->value);
}

/* Nothing for a board with cells cut out, whose shape's measures would mislead. */
static char *describe_size(const Board *board) {
    if (board->cell_count < board->shape->count_cells(board->size))
        return g_strdup("");
    if (board->shape->form == CELLS_SQUARE)
        return g_strdup_printf(", %d × %d", board->size.width, board->size.height);
    g_autofree char *shape = shape_describe(board->shape, board->size);
    return g_strconcat("; ", shape, NULL);
}

GArray *facts_list(const Edition *edition, const Language *language) {
    GArray *facts = g_array_new(FALSE, FALSE, sizeof(Fact));
    g_array_set_clear_func(facts, fact_clear);
    if (!edition)
        return facts;
    static const char *const places[] = {"cells", "points", "holes"};
    const Game *game = edition->game;
    if (game->side_count > 0) {
        g_autofree char *opener = words_capitalise(game->sides[game->first]);
        bool noun = !g_str_equal(game->words[game->first].name, game->sides[game->first]);
        add_fact(facts, language_say(language, "Players", NULL),
                 g_strdup_printf("%d; %s %s", game->side_count,
                                 noun ? game->words[game->first].name : opener,
                                 game_verb(game, game->first, "begins", "begin")));
    }
    g_autofree char *cells = words_count(game->board->cell_count);
    g_autofree char *size = describe_size(game->board);
    add_fact(facts, language_say(language, "Board", NULL),
             g_strdup_printf("%s %s%s", cells, places[game->board->style], size));
    int pieces = 0;
    for (int i = 0; i < game->piece_count; i++)
        pieces += game->pieces[i].count;
    if (pieces > 0)
        add_fact(facts, language_say(language, "Pieces", NULL),
                 g_strdup_printf("%d in all", pieces));
    if (edition->origin)
        add_fact(facts, language_say(language, "Origin", NULL), g_strdup(edition->origin));
    return facts;
}
