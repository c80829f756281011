#include "check/game_cache.h"

#include "base/words.h"
#include "notation/opentafl.h"
#include "template/translation.h"

typedef struct {
    GPtrArray *ids;
    const Language *language;
    Span blame;
    Report *report;
} UntranslatedTexts;

struct GameCache {
    GHashTable *templates, *editions, *languages;
    const Language *printed;
    Span blame;
    bool warned_of_language, warned_of_names;
    UntranslatedTexts untranslated;
};

GameCache *game_cache_new(void) {
    GameCache *cache = g_new0(GameCache, 1);
    cache->languages =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)language_free);
    cache->templates =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)template_free);
    cache->editions =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)edition_free);
    return cache;
}

void game_cache_note_untranslated(GameCache *cache, const Template *template,
                                  const Language *language, Span blame, Report *report) {
    if (!cache->untranslated.ids)
        cache->untranslated = (UntranslatedTexts){g_ptr_array_new_null_terminated(1, NULL, TRUE),
                                                  language, blame, report};
    if (!g_ptr_array_find(cache->untranslated.ids, template->id, NULL))
        g_ptr_array_add(cache->untranslated.ids, template->id);
}

static void warn_of_untranslated(UntranslatedTexts untranslated) {
    g_autoptr(GPtrArray) ids = untranslated.ids;
    g_autofree char *list = words_list((const char *const *)ids->pdata, "and", ids->len);
    report_warning(untranslated.report, untranslated.blame,
                   "the rules of %s have no '%s' translation, so they stay in English", list,
                   language_code(untranslated.language));
}

void game_cache_free(GameCache *cache) {
    if (cache->untranslated.ids)
        warn_of_untranslated(cache->untranslated);
    g_hash_table_unref(cache->editions);
    g_hash_table_unref(cache->templates);
    g_hash_table_unref(cache->languages);
    g_free(cache);
}

const Template *game_cache_template(GameCache *cache, Phrase game, const char *folder,
                                    Report *report) {
    g_autofree char *key = g_strconcat(folder ? folder : "", "\n", game.text, NULL);
    Template *template = g_hash_table_lookup(cache->templates, key);
    if (template)
        return template;
    template =
        report_spend(report, game.span, COST_OF_GAME) ? template_open(game, folder, report) : NULL;
    if (template)
        g_hash_table_insert(cache->templates, g_steal_pointer(&key), template);
    return template;
}

const Template *game_cache_template_of_rules(GameCache *cache, Phrase rules, Report *report) {
    Template *template = g_hash_table_lookup(cache->templates, rules.text);
    if (template)
        return template;
    template = template_of_keys(opentafl_template(rules, report), "opentafl", report);
    if (template)
        g_hash_table_insert(cache->templates, g_strdup(rules.text), template);
    return template;
}

const Template *game_cache_template_if_valid(GameCache *cache, const char *id, Report *report) {
    Attempt attempt = report_begin_attempt(report);
    const Template *template = game_cache_template(cache, (Phrase){id, NOWHERE}, NULL, report);
    if (template &&
        (!template->folder || game_cache_edition(cache, template, (GameChoice){0}, report)))
        return template;
    g_autofree char *why = report_withdraw(report, attempt);
    report_warning(report, NOWHERE, "'%s' is left out: %s", id, why);
    report_hint(report, "'boardpress check %s' shows where.", id);
    return NULL;
}

const Language *game_cache_language(GameCache *cache, Phrase name, const char *folder,
                                    Report *report) {
    if (!name.text)
        return NULL;
    g_autofree char *key = g_strconcat(folder ? folder : "", "\n", name.text, NULL);
    if (!g_hash_table_contains(cache->languages, key))
        g_hash_table_insert(cache->languages, g_strdup(key), language_open(name, folder, report));
    const Language *language = g_hash_table_lookup(cache->languages, key);
    bool printed = !cache->blame.source || language == cache->printed;
    if (!language_has_wording(language) && name.span.source && printed &&
        !cache->warned_of_language) {
        cache->warned_of_language = true;
        report_warning(report, name.span,
                       "there is no translation for '%s', so the printed wording is in English",
                       name.text);
        report_hint(report, "Write en or fr, or the path of a language's .yaml file.");
    }
    return language;
}

void game_cache_translate(GameCache *cache, const Language *language, Span blame) {
    cache->printed = language;
    cache->blame = blame;
}

const Language *game_cache_printed_language(const GameCache *cache) { return cache->printed; }

static void translate(GameCache *cache, Edition *edition, const Template *template,
                      Report *report) {
    if (language_is_english(cache->printed) ||
        edition_translate(edition, template, cache->printed, report) ||
        !language_has_wording(cache->printed) || g_str_equal(language_code(cache->printed), "en") ||
        !cache->blame.source || cache->warned_of_names)
        return;
    cache->warned_of_names = true;
    report_warning(report, cache->blame,
                   "the names in %s have no '%s' translation, so they stay as they are",
                   template->id, language_code(cache->printed));
    report_hint(report,
                "They go under 'languages' in a template, or 'games' in a language's file.");
}

const Edition *game_cache_edition(GameCache *cache, const Template *template, GameChoice choice,
                                  Report *report) {
    g_autoptr(GString) key = g_string_new("");
    g_string_printf(key, "%p", (const void *)template);
    Span asker = template->where;
    const Phrase parts[] = {choice.variant, choice.size, choice.players, choice.first};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        asker = parts[i].span.source && parts[i].span.source->folder ? parts[i].span : asker;
        if (parts[i].text)
            g_string_append_printf(key, "\n%zu=%s", i, parts[i].text);
    }
    Edition *edition = g_hash_table_lookup(cache->editions, key->str);
    if (edition)
        return edition;
    edition = report_spend(report, asker, COST_OF_DIAGRAM) ? edition_read(template, choice, report)
                                                           : NULL;
    if (!edition || !report_spend(report, asker, 2LL * edition->game->board->cell_count)) {
        edition_free(edition);
        return NULL;
    }
    translate(cache, edition, template, report);
    g_hash_table_insert(cache->editions, g_strdup(key->str), edition);
    return edition;
}

const Edition *game_cache_edition_if_any(GameCache *cache, const Template *template,
                                         GameChoice choice, Report *report) {
    Attempt attempt = report_begin_attempt(report);
    const Edition *edition = game_cache_edition(cache, template, choice, report);
    if (!edition)
        g_free(report_withdraw(report, attempt));
    return edition;
}
