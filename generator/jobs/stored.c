#include "jobs/stored.h"

#include "base/words.h"
#include "jobs/tongue.h"
#include "read/file.h"

static bool names_no_cell(const Game *game, const Options *diagram) {
    static const OptionId tied[] = {OPTION_MOVES, OPTION_ARROW, OPTION_MARK, OPTION_SHOW,
                                    OPTION_CROP};
    for (size_t i = 0; i < G_N_ELEMENTS(tied); i++) {
        if (options_has(diagram, tied[i]))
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
           size.width == other.width && size.height == other.height;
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
    if (!claim.text || !g_regex_match_simple("^win +[^ ,]+$", claim.text, G_REGEX_CASELESS, 0) ||
        !options_flag(diagram, OPTION_FIND))
        return false;
    take_game(diagram, game);
    options_remove(diagram, OPTION_MOVES);
    return true;
}

/* Moves a diagram to another game if it can go. Returns false if it had to stay behind. */
static bool move_to_game(Shelf *shelf, const Template *template, Options *diagram,
                         const Options *game) {
    g_autoptr(Report) unheard = report_new();
    const Edition *written = shelf_edition(shelf, template, diagram, unheard);
    const Edition *chosen = shelf_edition(shelf, template, game, unheard);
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

static const NamedDiagram *find_named(const Edition *edition, Phrase name, Report *report) {
    g_autofree const char **names = edition_diagram_names(edition);
    int which = words_find(name.text, names);
    if (which < 0)
        report_unknown(report, "diagram", name, names);
    return which < 0 ? NULL : &g_array_index(edition->diagrams, NamedDiagram, which);
}

Checked *stored_check(Shelf *shelf, const Template *template, Phrase name, const Options *choice,
                      const Options *extra, Report *report) {
    const Edition *edition = shelf_edition(shelf, template, choice, report);
    const NamedDiagram *named = edition ? find_named(edition, name, report) : NULL;
    if (!named)
        return NULL;
    g_autoptr(Options) diagram = options_copy(named->options);
    const Node *variant =
        edition->variant ? node_get(node_get(template->root, "variants"), edition->variant) : NULL;
    const Node *entry = node_get(node_get(template->root, "diagrams"), named->name.text);
    const Node *changed = node_get(variant, "diagrams");
    if (node_get(changed, named->name.text) || (entry && node_get(changed, entry->value.text)))
        options_adopt(diagram, choice, OPTION_VARIANT);
    /* In a template, `size` only says what board the diagram's cells and proof were written for. */
    g_autoptr(Options) game = fill_in_game(diagram, choice, OPTION_VARIANT);
    options_remove(game, OPTION_SIZE);
    options_adopt(game, choice, OPTION_SIZE);
    bool asked = options_has(choice, OPTION_SIZE) || options_has(choice, OPTION_VARIANT) ||
                 options_has(choice, OPTION_FIRST);
    if (!move_to_game(shelf, template, diagram, game) && asked)
        report_warning(report, named->name.span,
                       "'%s' names its cells, so it keeps the variant, size and opener that it was "
                       "written for",
                       named->name.text);
    lay_over(diagram, extra);
    options_adopt(diagram, choice, OPTION_TIME);
    options_adopt(diagram, choice, OPTION_MEMORY);
    options_adopt(diagram, choice, OPTION_PROVE);
    Checked *checked = checked_new(shelf, template, diagram, named->name.span, report);
    if (checked)
        checked->name = named->name.text;
    return checked;
}

static Checked *check_block(Shelf *shelf, const Template *template, const Block *block,
                            const Options *choice, Report *report) {
    const Options *own = block->options;
    Phrase name = options_get(own, OPTION_NAME);
    g_autoptr(Options) diagram = options_copy(own);
    options_adopt(diagram, choice, OPTION_TIME);
    options_adopt(diagram, choice, OPTION_MEMORY);
    options_adopt(diagram, choice, OPTION_PROVE);
    g_autoptr(Options) game = fill_in_game(own, choice, OPTION_SIZE);
    if (!name.text || options_has(own, OPTION_POSITION) || options_has(own, OPTION_MOVES) ||
        options_has(own, OPTION_PROOF)) {
        move_to_game(shelf, template, diagram, game);
        return checked_new(shelf, template, diagram, block->span, report);
    }
    /* It calls up one of the template's, at the chosen size if its own variant can have that. */
    g_autoptr(Report) unheard = report_new();
    if (shelf_edition(shelf, template, game, unheard))
        take_game(diagram, game);
    Checked *checked = stored_check(shelf, template, name, diagram, own, report);
    if (checked)
        checked->where = block->span;
    return checked;
}

static CheckedText *check_text(Shelf *shelf, Source *source, const Template *own_game,
                               const char *folder, const Language *language, const Options *choice,
                               Report *report) {
    CheckedText *text = g_new(CheckedText, 1);
    g_autofree const char **variants = own_game ? template_variants(own_game) : NULL;
    TextVariant variant = {own_game ? options_get(choice, OPTION_VARIANT).text : NULL, variants};
    *text = (CheckedText){markdown_read(source, variant, report), own_game,
                          g_ptr_array_new_with_free_func((GDestroyNotify)checked_free)};
    tongue_apply(shelf, text->document, folder, language, report);
    Phrase about = text->document->game;
    if (!own_game && about.text)
        text->template = shelf_template(shelf, about, folder, report);
    for (guint i = 0; i < text->document->blocks->len; i++) {
        const Block *block = text->document->blocks->pdata[i];
        if (block->kind == BLOCK_UNCHECKED) {
            report_warning(report, block->span, "%s is not checked", block->what);
            report_hint(report, "A diagram opens with ```diagram.");
        }
        if (block->kind != BLOCK_DIAGRAM)
            continue;
        Phrase game = options_get(block->options, OPTION_GAME);
        const Template *template =
            game.text ? shelf_template(shelf, game, folder, report) : text->template;
        if (!template && !game.text && !about.text) {
            report_error(report, block->span, "this diagram does not say what game it shows");
            report_hint(report, "Add a line such as 'game: agon', here or in the front matter.");
        }
        /* A game's own text is read for one variant, and its diagrams show that one. */
        if (own_game && !game.text && !options_has(block->options, OPTION_VARIANT))
            options_adopt(block->options, choice, OPTION_VARIANT);
        Checked *checked = template ? check_block(shelf, template, block, choice, report) : NULL;
        if (checked) {
            checked->block = block;
            g_ptr_array_add(text->diagrams, checked);
        }
    }
    return text;
}

CheckedText *stored_check_rules(Shelf *shelf, const Template *template, const Options *choice,
                                Report *report) {
    const Language *language;
    Source *source = tongue_rules_text(shelf, template, choice, &language, report);
    return source ? check_text(shelf, source, template, template->folder, language, choice, report)
                  : NULL;
}

CheckedText *stored_check_file(Shelf *shelf, Phrase path, const Options *choice, Report *report) {
    Source *source = file_read(path, report);
    g_autofree char *folder = g_path_get_dirname(path.text);
    Phrase variant = options_get(choice, OPTION_VARIANT);
    if (variant.text)
        report_warning(report, variant.span, "each diagram of a file keeps its own variant");
    const Language *language = tongue_asked(shelf, choice, report);
    return source ? check_text(shelf, source, NULL, folder, language, choice, report) : NULL;
}

bool stored_is_file(Phrase subject) {
    return file_has_suffix(subject.text, ".md") || file_has_suffix(subject.text, ".markdown");
}

void checked_text_free(CheckedText *text) {
    if (!text)
        return;
    g_ptr_array_unref(text->diagrams);
    document_free(text->document);
    g_free(text);
}
