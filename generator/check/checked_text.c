/* Goes through a text's blocks. A false one never stops the others from being checked. */
#include "check/language_choice.h"
#include "check/stored_block.h"
#include "input/file.h"
#include "template/translation.h"

typedef struct {
    GameCache *cache;
    CheckedText *text;
    const Template *own_game; /* whose rules these are, or NULL */
    const char *folder;
    const Options *command;
    Report *report;

    const Checked *before; /* the latest diagram or score, if it could be read */
    bool broken;           /* it was false or unreadable, so nothing can go on from it */
    bool warned;           /* a warning has said so */
} TextChecker;

static const Template *find_template(const TextChecker *checker, const Block *block) {
    Phrase game = options_get(block->options, OPTION_GAME);
    if (game.text)
        return game_cache_template(checker->cache, game, checker->folder, checker->report);
    if (!checker->text->template && !checker->text->document->game.text) {
        report_error(checker->report, block->span, "this %s does not say what game it shows",
                     (const char *[]){"diagram", "score", "board"}[block->kind - BLOCK_DIAGRAM]);
        report_hint(checker->report,
                    "Add a line such as 'game: agon', here or in the front matter.");
    }
    return checker->text->template;
}

static Checked *continue_block(TextChecker *checker, const Block *block, Description *description) {
    Span span = description->continues.span;
    Phrase game = options_get(block->options, OPTION_GAME);
    const Template *template = game.text ? find_template(checker, block) : NULL;
    if (checker->broken) {
        if (!checker->warned)
            report_warning(checker->report, span,
                           "this and what continues it are not checked until the block before is "
                           "mended");
        checker->warned = true;
    } else if (!checker->before) {
        report_error(checker->report, span,
                     "there is no diagram or score before this one to continue");
    } else if (!finding_can_continue(checker->before->finding)) {
        report_add(checker->report, STATUS_ILLEGAL, span,
                   "no game goes on from an illegal diagram");
    } else if (template && g_strcmp0(template->id, checker->before->template->id) != 0) {
        report_error(checker->report, game.span, "the block before is of %s, and so must this be",
                     checker->before->template->id);
    } else if (template || !game.text) {
        return stored_continue_block(checker->cache, checker->before, block, description,
                                     checker->command, checker->report);
    }
    return NULL;
}

static void write_score(Checked *checked, Report *report) {
    static const OptionId drawn[] = {OPTION_ARROW, OPTION_MARK, OPTION_SHOW, OPTION_CROP,
                                     OPTION_EVERY};
    const Options *own = checked->block->options;
    for (size_t i = 0; i < G_N_ELEMENTS(drawn); i++) {
        if (!options_has(own, drawn[i]))
            continue;
        report_error(report, options_get(own, drawn[i]).span,
                     "a score draws nothing, and takes no '%s'", option_specs[drawn[i]].name);
        report_hint(report, "Follow it with a ```diagram that has 'continue: yes'.");
    }
    const Finding *finding = checked->finding;
    if (!finding_passes(finding))
        return;
    if (finding->verdict == VERDICT_ILLEGAL)
        report_error(report, checked->where,
                     "a score is of legal moves; only a diagram may be 'illegal'");
    else if (finding->played.count == finding->first_move)
        report_error(report, checked->where, "this score has no moves");
    else
        checked_write_score(checked, report);
}

static void check_block(TextChecker *checker, const Block *block) {
    g_auto(Description) description =
        description_read(block->options, checker->folder, checker->report);
    bool continues = block->kind != BLOCK_BOARD && description.continues.text;
    const Template *template = continues ? NULL : find_template(checker, block);
    /* A game's own text is read for one variant, and its diagrams show that one. */
    if (checker->own_game && !continues && !options_has(block->options, OPTION_GAME) &&
        !description.game.variant.text)
        description.game.variant = options_get(checker->command, OPTION_VARIANT);
    Checked *checked = NULL;
    if (continues)
        checked = continue_block(checker, block, &description);
    else if (template)
        checked = (block->kind == BLOCK_BOARD ? stored_open_board : stored_check_block)(
            checker->cache, template, block, &description, checker->command, checker->report);
    if (checked) {
        checked->block = block;
        checked_append_strip(checked, checker->text->diagrams);
    }
    if (checked && block->kind == BLOCK_MOVES)
        write_score(checked, checker->report);
    if (block->kind == BLOCK_BOARD)
        return;
    checker->before = checked;
    checker->warned = checker->warned && continues;
    checker->broken =
        !checked || (!finding_passes(checked->finding) && !finding_can_continue(checked->finding));
}

static CheckedText *check_text(GameCache *cache, Source *source, const Template *own_game,
                               const char *folder, const Language *language, const Options *command,
                               Report *report) {
    CheckedText *text = g_new(CheckedText, 1);
    g_autofree const char **variants = own_game ? template_variants(own_game) : NULL;

    const Edition *edition =
        own_game ? game_cache_edition(cache, own_game, game_choice_read(command), report) : NULL;
    TextVariant variant = {own_game ? options_get(command, OPTION_VARIANT).text : NULL, variants,
                           edition ? edition->game->side_count : 0};
    *text = (CheckedText){markdown_read(source, variant, report), own_game,
                          g_ptr_array_new_with_free_func((GDestroyNotify)checked_free)};
    language_choose_for_text(cache, text->document, folder, language, report);
    Phrase about = text->document->game;
    if (!own_game && about.text)
        text->template = game_cache_template(cache, about, folder, report);
    TextChecker checker = {cache, text, own_game, folder, command, .report = report};
    for (guint i = 0; i < text->document->blocks->len &&
                      report_spend(report, (Span){source, source->last_spent_at, 0}, 0);
         i++) {
        const Block *block = text->document->blocks->pdata[i];
        if (block->kind == BLOCK_UNCHECKED) {
            report_warning(report, block->span, "%s is not checked", block->what);
            report_hint(report, "A checked block opens with ```diagram, ```moves or ```board, "
                                "outside any footnote.");
        }
        if (block->follows_unread || block->kind == BLOCK_UNCHECKED) {
            checker.broken = true;
            checker.warned = false;
        }
        if (block->kind == BLOCK_DIAGRAM || block->kind == BLOCK_MOVES ||
            block->kind == BLOCK_BOARD)
            check_block(&checker, block);
    }
    return text;
}

CheckedText *checked_text_of_rules(GameCache *cache, const Template *template,
                                   const Options *command, Report *report) {
    const Language *asked = language_of_option(cache, command, report);
    bool english = language_is_english(asked);
    Source *translated = english ? NULL : translation_rules_text(template, asked, report);
    Source *source = translated ? translated : template_rules_text(template, report);
    if (!source)
        return NULL;
    CheckedText *text = check_text(cache, source, template, source->folder,
                                   translated || english ? asked : NULL, command, report);
    if (!translated && !english && language_has_wording(asked) &&
        !g_str_equal(language_code(text->document->language), language_code(asked)))
        game_cache_note_untranslated(cache, template, asked, options_get(command, OPTION_LANG).span,
                                     report);
    return text;
}

CheckedText *checked_text_of_file(GameCache *cache, Phrase path, const Options *command,
                                  Report *report) {
    Source *source = file_read(path, report);
    g_autofree char *folder = g_path_get_dirname(path.text);
    Phrase variant = options_get(command, OPTION_VARIANT);
    if (variant.text)
        report_warning(report, variant.span, "each diagram of a file keeps its own variant");
    const Language *language = language_of_option(cache, command, report);
    return source ? check_text(cache, source, NULL, folder, language, command, report) : NULL;
}

CheckedText *checked_text_of_source(GameCache *cache, Source *source, const Language *language,
                                    Report *report) {
    g_autoptr(Options) command = options_new();
    return check_text(cache, source, NULL, NULL, language, command, report);
}

bool markdown_is_path(Phrase subject) {
    return file_has_suffix(subject.text, ".md") || file_has_suffix(subject.text, ".markdown");
}

void checked_text_free(CheckedText *text) {
    if (!text)
        return;
    g_ptr_array_unref(text->diagrams);
    document_free(text->document);
    g_free(text);
}
