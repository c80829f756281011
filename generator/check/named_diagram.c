#include "check/stored_block.h"

#include "language/typography.h"

static bool same_game(const Edition *a, const Edition *b) {
    BoardSize size = a->game->board->size;
    BoardSize other = b->game->board->size;
    return g_strcmp0(a->variant, b->variant) == 0 && a->game->first == b->game->first &&
           a->game->side_count == b->game->side_count && size.width == other.width &&
           size.height == other.height;
}

static Phrase either(Phrase own, Phrase otherwise) { return own.text ? own : otherwise; }

static GameChoice fill_in_game(GameChoice own, GameChoice otherwise) {
    return (GameChoice){either(own.variant, otherwise.variant), either(own.size, otherwise.size),
                        either(own.players, otherwise.players), either(own.first, otherwise.first)};
}

/* A block never takes its variant from the command line. */
static GameChoice game_of_block(const Description *block, const Options *command) {
    GameChoice choice = game_choice_read(command);
    choice.variant = (Phrase){0};
    return fill_in_game(block->game, choice);
}

/* Whether it only shows some win, and asks for a search if its own moves do not fit. */
static bool may_find_another(const Description *description) {
    const WrittenClaim *claim = &description->question.claim;
    bool one_win = claim->win_count == 1 && claim->wins[0].in_moves == 0;
    return description->question.find && claim->count == 1 && (one_win || claim->flags.over);
}

/* Moves a diagram to another game if it fits there. Returns false if it had to stay as written. */
static bool move_to_game(GameCache *cache, const Template *template, Description *description,
                         GameChoice game, Report *report) {
    const Edition *written = game_cache_edition_if_any(cache, template, description->game, report);
    const Edition *chosen = game_cache_edition_if_any(cache, template, game, report);
    if (!written || !chosen || same_game(written, chosen))
        return chosen != NULL;
    WrittenQuestion *question = &description->question;
    if (!description_names_cells(description, written->game)) {
        question->prove |= question->proof.text != NULL;
        question->proof = (Phrase){0};
    } else if (may_find_another(description)) {
        question->moves = (Phrase){0};
    } else {
        return false;
    }
    description->game = game;
    return true;
}

/* Whether a variant, or a number of players, has its own form of a diagram. */
static bool restates(const Template *template, const Node *changes, const NamedDiagram *named) {
    const Node *entry = node_get(node_get(template->root, "diagrams"), named->name.text);
    const Node *changed = node_get(changes, "diagrams");
    return node_get(changed, named->name.text) || (entry && node_get(changed, entry->value.text));
}

/* A template's diagram, in the chosen game if it fits there. */
static Description describe_named(GameCache *cache, const Template *template,
                                  const Edition *edition, const NamedDiagram *named,
                                  GameChoice choice, Report *report) {
    Description description = description_read(named->options, template->folder, report);
    GameChoice *written = &description.game;
    const Node *variant =
        edition->variant ? node_get(node_get(template->root, "variants"), edition->variant) : NULL;
    g_autofree char *players = g_strdup_printf("%d", edition->game->side_count);
    bool for_both = restates(template, node_get(node_get(variant, "players"), players), named);
    if (for_both || restates(template, variant, named))
        written->variant = either(choice.variant, written->variant);
    if (for_both ||
        restates(template, node_get(node_get(template->root, "players"), players), named))
        written->players = either(choice.players, written->players);
    /* In a template, `size` only says what board the diagram's cells and proof were written for. */
    GameChoice game = fill_in_game(*written, choice);
    game.size = choice.size;
    bool asked =
        choice.size.text || choice.variant.text || choice.first.text || edition->players_changed;
    if (!move_to_game(cache, template, &description, game, report) && asked)
        report_warning(report, named->name.span,
                       "'%s' names its cells, so it keeps the variant, size and opener that it was "
                       "written for",
                       named->name.text);
    return description;
}

/* A designer who changes the rules should not have to play a new game for each win. */
static Checked *check_or_find_another(GameCache *cache, const Template *template,
                                      Description *description, Span where, Report *report) {
    Phrase moves = description->question.moves;
    Attempt attempt = report_begin_attempt(report);
    Checked *checked = checked_new(cache, template, description, NULL, where, report);
    if (report_error_count(report) == attempt.errors || !template->folder || !moves.text ||
        !may_find_another(description))
        return checked;
    checked_free(checked);
    g_autofree char *why = report_withdraw(report, attempt);
    if (moves.span.source == template->where.source) {
        report_warning(report, moves.span, "another game is shown, since this one fails: %s", why);
        report_hint(report, "Take 'moves' out, or write a game of your own.");
    }
    description->question.moves = (Phrase){0};
    return checked_new(cache, template, description, NULL, where, report);
}

static Checked *check_named(GameCache *cache, const Template *template, Phrase name,
                            GameChoice choice, const Options *command, const Options *extra,
                            Report *report) {
    const Edition *edition = game_cache_edition(cache, template, choice, report);
    const NamedDiagram *named = edition ? edition_find_diagram(edition, name, report) : NULL;
    if (!named)
        return NULL;
    g_auto(Description) description =
        describe_named(cache, template, edition, named, choice, report);
    /* A stored game's claim and turn are those of its end. */
    WrittenQuestion *question = &description.question;
    bool from_start = question->proof.text || (question->moves.text && !question->position.text);
    if (extra && options_has(extra, OPTION_AFTER) && from_start) {
        question->claim = (WrittenClaim){0};
        question->turn = (Phrase){0};
    }
    if (extra)
        description_override(&description, extra, GROUPS_OF_DIAGRAM, report);
    description_override(&description, command, GROUP_CHECKING, report);
    description.name = named->name.text;
    return check_or_find_another(cache, template, &description, named->name.span, report);
}

Checked *named_diagram_check(GameCache *cache, const Template *template, Phrase name,
                             const Options *command, const Options *extra, Report *report) {
    return check_named(cache, template, name, game_choice_read(command), command, extra, report);
}

Checked *stored_check_block(GameCache *cache, const Template *template, const Block *block,
                            Description *description, const Options *command, Report *report) {
    const WrittenQuestion *question = &description->question;
    GameChoice game = game_of_block(description, command);
    if (!description->name || question->position.text || question->moves.text ||
        question->proof.text || description->record.path.text) {
        description_override(description, command, GROUP_CHECKING, report);
        move_to_game(cache, template, description, game, report);
        return checked_new(cache, template, description, NULL, block->span, report);
    }
    /* It calls up one of the template's, at the chosen size if its own variant can have that. */
    if (!game_cache_edition_if_any(cache, template, game, report))
        game = description->game;
    Checked *checked = check_named(cache, template, options_get(block->options, OPTION_NAME), game,
                                   command, block->options, report);
    if (checked)
        checked->where = block->span;
    return checked;
}

Checked *stored_continue_block(GameCache *cache, const Checked *before, const Block *block,
                               Description *description, const Options *command, Report *report) {
    static const OptionId fresh[] = {OPTION_POSITION, OPTION_PROOF, OPTION_FIND};
    int errors_before = report_error_count(report);
    for (size_t i = 0; i < G_N_ELEMENTS(fresh); i++) {
        if (!options_has(block->options, fresh[i]))
            continue;
        report_error(report, options_get(block->options, fresh[i]).span,
                     "'%s' does not go with 'continue'", option_specs[fresh[i]].name);
        report_hint(report, "Keep one of them.");
    }
    const Edition *edition = game_cache_edition(
        cache, before->template, fill_in_game(description->game, before->description.game), report);
    if (edition && !same_game(edition, before->edition))
        report_error(report, block->span,
                     "a game that is continued keeps its variant, size and opener");
    if (report_error_count(report) > errors_before)
        return NULL;
    description->game = before->description.game;
    /* --prove has been applied to the position that the game began from. */
    bool prove = description->question.prove;
    description_override(description, command, GROUP_CHECKING, report);
    description->question.prove = prove;
    return checked_new(cache, before->template, description, before, block->span, report);
}

Checked *stored_open_board(GameCache *cache, const Template *template, const Block *block,
                           Description *description, const Options *command, Report *report) {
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
    const Edition *edition =
        game_cache_edition(cache, template, game_of_block(description, command), report);
    if (description->has_errors || !edition ||
        !report_spend(report, block->span, COST_OF_DIAGRAM + edition->game->board->cell_count))
        return NULL;
    Checked *checked = g_new(Checked, 1);
    *checked = (Checked){.template = template,
                         .edition = edition,
                         .description = description_copy(description),

                         .where = block->span,

                         .caption = typography_curl(description->caption)};
    return checked;
}
