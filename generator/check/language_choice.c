#include "check/language_choice.h"

#include "input/file.h"
#include "options/settings.h"
#include "template/translation.h"

const Language *language_choice_asked(GameCache *cache, const Options *options, Report *report) {
    return game_cache_language(cache, options_get(options, OPTION_LANG), NULL, report);
}

static Phrase peek_at_lang(Phrase file, const Template *template, Report *unheard) {
    Source *source = NULL;
    if (template && template->folder)
        source = template_rules_text(template, unheard);
    else if (!template && file.text && g_file_test(file.text, G_FILE_TEST_IS_REGULAR))
        source = file_read(file, unheard);
    Document front = {0};
    if (source)
        markdown_read_front_matter(source, &front, unheard);
    return front.lang;
}

void language_choice_make(GameCache *cache, const Options *options, Phrase file,
                          const Template *template, Report *report) {
    /* Whatever is wrong with the text is reported when it is read in full. */
    g_autoptr(Report) unheard = report_new();
    bool asked = options_has(options, OPTION_LANG) && !settings_gave(options, OPTION_LANG);
    Phrase own = asked ? (Phrase){NULL, NOWHERE} : peek_at_lang(file, template, unheard);
    if (!own.text) {
        if (options_has(options, OPTION_LANG))
            game_cache_translate(cache, language_choice_asked(cache, options, report),
                                 options_get(options, OPTION_LANG).span);
        return;
    }
    const char *folder = own.span.source->folder;
    g_autoptr(Language) sound = language_open(own, folder, unheard);
    if (sound)
        game_cache_translate(
            cache, game_cache_language(cache, (Phrase){own.text, NOWHERE}, folder, report),
            NOWHERE);
}

static bool says_it_is_in(Source *source, const Language *language) {
    g_autoptr(Report) unheard = report_new();
    Document front = {0};
    markdown_read_front_matter(source, &front, unheard);
    g_autoptr(Language) own =
        front.lang.text ? language_open(front.lang, source->folder, unheard) : NULL;
    return g_str_equal(language_code(own), language_code(language));
}

Source *language_choice_rules_text(GameCache *cache, const Template *template,
                                   const Options *choice, const Language **written_in,
                                   Report *report) {
    const Language *language = language_choice_asked(cache, choice, report);
    bool english = language_is_english(language);
    Source *source = english ? NULL : translation_rules_text(template, language, report);
    *written_in = source || english ? language : NULL;
    if (source)
        return source;
    source = template_rules_text(template, report);
    if (source && !english && language_has_wording(language) && !says_it_is_in(source, language))
        game_cache_lack_text(cache, template, language, options_get(choice, OPTION_LANG).span,
                             report);
    return source;
}

void language_choice_apply(GameCache *cache, Document *document, const char *folder,
                           const Language *otherwise, Report *report) {
    const Language *own = game_cache_language(cache, document->lang, folder, report);
    /* `otherwise` may add a region or a user's file. Only the file outranks the text's region. */
    bool same = g_str_equal(language_code(own), language_code(otherwise)) &&
                (!*language_region(own) || language_folder(otherwise));
    document_set_language(document, document->lang.text && !same ? own : otherwise);
}
