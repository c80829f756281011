/* The templates, editions and languages that one job has opened. Each is read once, and the cache
 * owns it. */
#pragma once

#include "template/edition.h"

typedef struct GameCache GameCache;

GameCache *game_cache_new(void);
void game_cache_free(GameCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameCache, game_cache_free)

/* As template_open() and edition_read(). */
const Template *game_cache_template(GameCache *cache, Phrase game, const char *folder,
                                    Report *report);
const Edition *game_cache_edition(GameCache *cache, const Template *template, GameChoice choice,
                                  Report *report);

/* The same, but NULL with no error if the template has no such edition. */
const Edition *game_cache_edition_if_any(GameCache *cache, const Template *template,
                                         GameChoice choice, Report *report);

/* The template that plays by a record's `rules` tag, whose report must outlive the cache. */
const Template *game_cache_template_of_rules(GameCache *cache, Phrase rules, Report *report);

/* For listing every game: a user's template that has an error gives NULL and only a warning. */
const Template *game_cache_template_if_valid(GameCache *cache, const char *id, Report *report);

/* As language_open(); English if `name` is absent. A code with no file gets one warning. */
const Language *game_cache_language(GameCache *cache, Phrase name, const char *folder,
                                    Report *report);

/* Translates the editions opened from now on. A missing translation is a warning at `blame`, unless
 * that is NOWHERE. */
void game_cache_translate(GameCache *cache, const Language *language, Span blame);
const Language *game_cache_printed_language(const GameCache *cache);

/* Notes that a game's text has no translation. One warning names all such games, and is added to
 * the report when the cache is freed. */
void game_cache_note_untranslated(GameCache *cache, const Template *template,
                                  const Language *language, Span blame, Report *report);
