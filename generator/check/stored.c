#include "check/stored_block.h"

#include <string.h>

#include "base/words.h"
#include "language/typography.h"

static bool names_no_cell(const Game *game, const Options *diagram) {
    static const OptionId tied[] = {OPTION_MOVES, OPTION_ARROW,  OPTION_MARK,
                                    OPTION_CROP,  OPTION_RECORD, OPTION_AFTER};
    for (size_t i = 0; i < G_N_ELEMENTS(tied); i++) {
        if (options_has(diagram, tied[i]))
            return false;
    }
    for (guint i = 0; i < diagram->settings->len; i++) {
        const Setting *setting = options_at(diagram, i);
        if (setting->id == OPTION_SHOW && g_ascii_strcasecmp(setting->value.text, "unplayed") != 0)
            return false;
    }
    if (!options_has(diagram, OPTION_POSITION))
        return !options_has(diagram, OPTION_PROOF);
    g_autoptr(Report) unheard = report_new();
    g_autoptr(PositionText) text =
        position_read(game, options_get(diagram, OPTION_POSITION), unheard);
    return text && !text->by_name;
}

static bool same_game(const Edition *a, const Edition *b) {
    BoardSize size = a->game->board->size;
    BoardSize other = b->game->board->size;
    return g_strcmp0(a->variant, b->variant) == 0 && a->game->first == b->game->first &&
           a->game->side_count == b->game->side_count && size.width == other.width &&
           size.height == other.height;
}

static void take_game(Options *to, const Options *from) {
    for (OptionId id = OPTION_VARIANT; id <= OPTION_FIRST; id++) {
        options_remove(to, id);
        options_adopt(to, from, id);
    }
}

/* What a diagram says of its game, and `choice` for what it leaves open. */
static Options *fill_in_game(const Options *diagram, const Options *choice, OptionId from) {
    Options *game = options_new();
    for (OptionId id = OPTION_VARIANT; id <= OPTION_FIRST; id++)
        options_adopt(game, id < from || options_has(diagram, id) ? diagram : choice, id);
    return game;
}

/* A stored game that only shows some win gives way to a search for one. */
static bool find_another_win(Options *diagram, const Options *game) {
    Phrase claim = options_get(diagram, OPTION_CLAIM);
    if (!claim.text ||
        !g_regex_match_simple("^(win +[^ ,]+|over)$", claim.text, G_REGEX_CASELESS, 0) ||
        !options_flag(diagram, OPTION_FIND))
        return false;
    take_game(diagram, game);
    options_remove(diagram, OPTION_MOVES);
    return true;
}

/* Moves a diagram to another game if it can go. Returns false if it had to stay behind. */
static bool move_to_game(GameCache *cache, const Template *template, Options *diagram,
                         const Options *game) {
    g_autoptr(Report) unheard = report_new();
    const Edition *written = game_cache_edition(cache, template, diagram, unheard);
    const Edition *chosen = game_cache_edition(cache, template, game, unheard);
    if (!written || !chosen || same_game(written, chosen))
        return chosen != NULL;
    if (!names_no_cell(written->game, diagram))
        return find_another_win(diagram, game);
    take_game(diagram, game);
    Phrase proof = options_get(diagram, OPTION_PROOF);
    if (proof.text) {
        options_remove(diagram, OPTION_PROOF);
        options_add(diagram, (Setting){OPTION_PROVE, proof.span, {"yes", proof.span}}, unheard);
    }
    return true;
}

static void lay_over(Options *diagram, const Options *extra) {
    if (extra && (options_has(extra, OPTION_CELL) || options_has(extra, OPTION_PIECE) ||
                  options_has(extra, OPTION_WIDTH))) {
        options_remove(diagram, OPTION_PIECE);
        options_remove(diagram, OPTION_CELL);
        options_remove(diagram, OPTION_WIDTH);
    }
    for (OptionId id = 0; extra && id < OPTION_COUNT; id++) {
        if (option_specs[id].group & (GROUP_POSITION | GROUP_MARKS | GROUP_SIZE | GROUP_LOOK))
            options_adopt(diagram, extra, id);
    }
}

void stored_locate_record(Options *options, const char *folder) {
    for (guint i = 0; folder && i < options->settings->len; i++) {
        Setting *setting = &g_array_index(options->settings, Setting, i);
        if (setting->id != OPTION_RECORD || g_path_is_absolute(setting->value.text) ||
            (g_str_equal(folder, ".") && !g_str_equal(setting->value.text, "-")))
            continue;
        g_autofree char *path = g_build_filename(folder, setting->value.text, NULL);
        setting->value = phrase_new(path, strlen(path), setting->value.span);
    }
}

static const NamedDiagram *find_named(const Edition *edition, Phrase name, Report *report) {
    g_autofree const char **names = edition_diagram_names(edition);
    int which = words_find(name.text, names);
    if (which < 0)
        report_unknown(report, "diagram", name, names);
    return which < 0 ? NULL : &g_array_index(edition->diagrams, NamedDiagram, which);
}

/* A designer who changes the rules should not have to play a new game for each win. */
static void replace_stale_win(GameCache *cache, const Template *template, Options *diagram,
                              Span where, Report *report) {
    Phrase moves = options_get(diagram, OPTION_MOVES);
    if (!moves.text || !options_flag(diagram, OPTION_FIND))
        return;
    g_autoptr(Report) trial = report_new();
    checked_free(checked_new(cache, template, diagram, where, trial));
    g_autoptr(Options) game = options_copy(diagram);
    if (report_status(trial) == STATUS_DONE || !find_another_win(diagram, game) ||
        moves.span.source != template->where.source)
        return;
    report_warning(report, moves.span, "another game is shown, since this one fails: %s",
                   report_first_error(trial));
    report_hint(report, "Take 'moves' out, or write a game of your own.");
}

/* Whether a variant, or a number of players, has its own form of a diagram. */
static bool restates(const Template *template, const Node *changes, const NamedDiagram *named) {
    const Node *entry = node_get(node_get(template->root, "diagrams"), named->name.text);
    const Node *changed = node_get(changes, "diagrams");
    return node_get(changed, named->name.text) || (entry && node_get(changed, entry->value.text));
}

Checked *stored_check(GameCache *cache, const Template *template, Phrase name,
                      const Options *choice, const Options *extra, Report *report) {
    const Edition *edition = game_cache_edition(cache, template, choice, report);
    const NamedDiagram *named = edition ? find_named(edition, name, report) : NULL;
    if (!named)
        return NULL;
    g_autoptr(Options) diagram = options_copy(named->options);
    stored_locate_record(diagram, template->folder);
    const Node *variant =
        edition->variant ? node_get(node_get(template->root, "variants"), edition->variant) : NULL;
    g_autofree char *players = g_strdup_printf("%d", edition->game->side_count);
    bool for_both = restates(template, node_get(node_get(variant, "players"), players), named);
    if (for_both || restates(template, variant, named))
        options_adopt(diagram, choice, OPTION_VARIANT);
    if (for_both ||
        restates(template, node_get(node_get(template->root, "players"), players), named))
        options_adopt(diagram, choice, OPTION_PLAYERS);
    /* In a template, `size` only says what board the diagram's cells and proof were written for. */
    g_autoptr(Options) game = fill_in_game(diagram, choice, OPTION_VARIANT);
    options_remove(game, OPTION_SIZE);
    options_adopt(game, choice, OPTION_SIZE);
    bool asked = options_has(choice, OPTION_SIZE) || options_has(choice, OPTION_VARIANT) ||
                 options_has(choice, OPTION_FIRST) || edition->reseated;
    if (!move_to_game(cache, template, diagram, game) && asked)
        report_warning(report, named->name.span,
                       "'%s' names its cells, so it keeps the variant, size and opener that it was "
                       "written for",
                       named->name.text);
    /* A stored game's claim and turn are those of its end. */
    bool from_start =
        options_has(diagram, OPTION_PROOF) ||
        (options_has(diagram, OPTION_MOVES) && !options_has(diagram, OPTION_POSITION));
    if (extra && options_has(extra, OPTION_AFTER) && from_start) {
        options_remove(diagram, OPTION_CLAIM);
        options_remove(diagram, OPTION_TURN);
    }
    lay_over(diagram, extra);
    options_adopt(diagram, choice, OPTION_TIME);
    options_adopt(diagram, choice, OPTION_MEMORY);
    options_adopt(diagram, choice, OPTION_PROVE);
    if (template->folder)
        replace_stale_win(cache, template, diagram, named->name.span, report);
    Checked *checked = checked_new(cache, template, diagram, named->name.span, report);
    if (checked)
        checked->name = named->name.text;
    return checked;
}

Checked *stored_check_block(GameCache *cache, const Template *template, const Block *block,
                            const Options *choice, Report *report) {
    const Options *own = block->options;
    Phrase name = options_get(own, OPTION_NAME);
    g_autoptr(Options) diagram = options_copy(own);
    options_adopt(diagram, choice, OPTION_TIME);
    options_adopt(diagram, choice, OPTION_MEMORY);
    options_adopt(diagram, choice, OPTION_PROVE);
    g_autoptr(Options) game = fill_in_game(own, choice, OPTION_SIZE);
    if (!name.text || options_has(own, OPTION_POSITION) || options_has(own, OPTION_MOVES) ||
        options_has(own, OPTION_PROOF) || options_has(own, OPTION_RECORD) ||
        options_flag(own, OPTION_CONTINUE)) {
        move_to_game(cache, template, diagram, game);
        return checked_new(cache, template, diagram, block->span, report);
    }
    /* It calls up one of the template's, at the chosen size if its own variant can have that. */
    g_autoptr(Report) unheard = report_new();
    if (game_cache_edition(cache, template, game, unheard))
        take_game(diagram, game);
    Checked *checked = stored_check(cache, template, name, diagram, own, report);
    if (checked)
        checked->where = block->span;
    return checked;
}

Checked *stored_continue_block(GameCache *cache, const Block *block, const Checked *before,
                               const Options *choice, Report *report) {
    static const OptionId fresh[] = {OPTION_POSITION, OPTION_PROOF, OPTION_FIND};
    g_autoptr(Options) diagram = options_copy(block->options);
    int errors_before = report_error_count(report);
    for (size_t i = 0; i < G_N_ELEMENTS(fresh); i++) {
        if (!options_has(diagram, fresh[i]))
            continue;
        report_error(report, options_get(diagram, fresh[i]).span,
                     "'%s' does not go with 'continue'", option_specs[fresh[i]].name);
        report_hint(report, "Keep one of them.");
    }
    g_autoptr(Options) game = fill_in_game(diagram, before->options, OPTION_VARIANT);
    const Edition *edition = game_cache_edition(cache, before->template, game, report);
    if (edition && !same_game(edition, before->edition))
        report_error(report, block->span,
                     "a game that is continued keeps its variant, size and opener");
    if (report_error_count(report) > errors_before)
        return NULL;
    take_game(diagram, before->options);
    options_adopt(diagram, choice, OPTION_TIME);
    options_adopt(diagram, choice, OPTION_MEMORY);
    return checked_onward(cache, before->template, diagram, before, block->span, report);
}

Checked *stored_open_board(GameCache *cache, const Template *template, const Block *block,
                           const Options *choice, Report *report) {
    const Options *own = block->options;
    for (guint i = 0; i < own->settings->len; i++) {
        const Setting *setting = options_at(own, i);
        if (!(option_specs[setting->id].group & (GROUP_POSITION | GROUP_CHECKING | GROUP_MARKS)) ||
            setting->id == OPTION_NAME || setting->id == OPTION_CAPTION)
            continue;
        report_error(report, setting->key, "a board to play on is empty, and takes no '%s'",
                     option_specs[setting->id].name);
        report_hint(report, "Leave it out, or make this a ```diagram.");
    }
    g_autoptr(Options) game = fill_in_game(own, choice, OPTION_SIZE);
    const Edition *edition = game_cache_edition(cache, template, game, report);
    Scale scale;
    if (!scale_read(own, &scale, report) || !edition ||
        !report_spend(report, block->span, COST_OF_DIAGRAM + edition->game->board->cell_count))
        return NULL;
    Checked *checked = g_new(Checked, 1);
    *checked = (Checked){.template = template,
                         .edition = edition,
                         .options = options_copy(own),
                         .name = options_get(own, OPTION_NAME).text,
                         .where = block->span,
                         .scale = scale,
                         .caption = typography_curl(options_get(own, OPTION_CAPTION).text)};
    return checked;
}
