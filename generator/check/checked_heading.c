/* What a record says of its game, as the lines that head a diagram. */
#include "check/checked.h"
#include "language/typography.h"

/* A record names a player by his side, or by its colour. */
static const char *find_player(const Record *record, const Edition *edition, int side) {
    const char *name = record_tag(record, edition->game->sides[side]).text;
    const char *colour = edition->side_colours[side];
    return name || !colour ? name : record_tag(record, colour).text;
}

static void add_part(GString *line, const char *separator, const char *part) {
    if (part)
        g_string_append_printf(line, "%s%s", line->len ? separator : "", part);
}

static char *name_players(const Record *record, const Edition *edition, const Language *language) {
    const Game *game = edition->game;
    GString *line = g_string_new("");
    for (int i = 0; i < game->side_count; i++) {
        int side = (game->first + i) % game->side_count;
        const char *player = find_player(record, edition, side);
        g_autofree char *named = player ? language_say(language, "{player} ({side})", "player",
                                                       player, "side", game->words[side].name, NULL)
                                        : NULL;
        add_part(line, " – ", named);
    }
    return g_string_free(line, line->len == 0);
}

static char *state_result(const Record *record, const Edition *edition, const Language *language) {
    RecordResult result = record_read_result(record, edition->game, edition->side_colours);
    if (result.kind != RESULT_WIN)
        return result.kind == RESULT_DRAW ? language_say(language, "Drawn", NULL) : NULL;
    const char *side = edition->game->words[result.winner].name;
    char margin[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(margin, sizeof margin, "%g", result.margin);
    const char *how = result.resigned     ? PHRASE("Won by {side}, by resignation")
                      : result.on_time    ? PHRASE("Won by {side}, on time")
                      : result.margin > 0 ? PHRASE("Won by {side}, by {margin}")
                                          : PHRASE("Won by {side}");
    return language_say(language, how, "side", side, "margin", margin, NULL);
}

char *checked_heading(const Checked *checked, const Language *language) {
    const Record *record = checked_record(checked);
    if (!record || !checked->description.heading.source)
        return NULL;
    g_autofree char *players = name_players(record, checked->edition, language);
    g_autofree char *result = state_result(record, checked->edition, language);
    g_autoptr(GString) event = g_string_new("");
    add_part(event, ", ", record_tag(record, "event").text);
    /* PGN writes the parts of a date that are unknown as question marks. */
    const char *written = record_tag(record, "date").text;
    g_autofree char *date = written ? g_strndup(written, strcspn(written, "?")) : NULL;
    if (date && g_str_has_suffix(date, "."))
        date[strlen(date) - 1] = '\0';
    add_part(event, ", ", date && *date ? date : NULL);
    add_part(event, " · ", result);
    g_autoptr(GString) lines = g_string_new(players);
    add_part(lines, "\n", event->len ? event->str : NULL);
    return lines->len ? typography_curl(lines->str) : NULL;
}
