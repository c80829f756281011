/* The `position` tag of an OpenTafl game. */
#include <string.h>

#include "base/words.h"
#include "notation/opentafl.h"

PositionText *opentafl_read_position(const Game *game, Phrase position, Report *report) {
    int errors_before = report_error_count(report);
    const char *at = words_skip_spaces(position.text);
    while (*at == '/' || g_ascii_isdigit(*at) || game_find_letter(game, *at))
        at++;
    if (*words_skip_spaces(at)) {
        Phrase sign =
            phrase_part(position, (Extent){at - position.text, g_utf8_next_char(at) - at});
        report_error(report, sign.span, "no piece of this game has the letter '%s'", sign.text);
        report_hint(report, "A position is ranks between slashes, with the pieces of the start.");
        return NULL;
    }
    g_autoptr(PositionText) text = position_text_new(game, position);
    position_read_string(game, text, at - position.text, report);
    text->position->turn = game->first;
    memcpy(text->position->state, game->start->state, sizeof game->start->state);
    return report_error_count(report) == errors_before ? g_steal_pointer(&text) : NULL;
}
