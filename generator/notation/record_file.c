#include "notation/record_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "base/words.h"
#include "notation/records.h"
#include "notation/sgf.h"

typedef struct {
    GString *written; /* its lines, as in the file */
    GString *moves, *size;
    int first_line, next_line;
    bool has_rules, lacks_moves;
} ChosenGame;

static bool continues_numbering(const Record *record) {
    const char *start = words_skip_spaces(record->moves.text);
    size_t digits = strspn(start, G_CSET_DIGITS);
    return digits > 0 && start[digits] == '.' &&
           (strtol(start, NULL, 10) > 1 || words_begin_with(start + digits, "..."));
}

static void gather(ChosenGame *game, const Record *record) {
    const Source *source = record->where.source;
    if (!game->first_line)
        game->first_line = game->next_line = source->lines_before + 1;
    for (; game->next_line <= source->lines_before; game->next_line++)
        g_string_append_c(game->written, '\n');
    g_string_append_printf(game->written, "%s\n", source->text);
    g_string_append_printf(game->moves, "%s\n", record->moves.text);
    game->next_line += (int)source->line_starts->len;
    if (record->size.text)
        g_string_assign(game->size, record->size.text);
    /* An error in SGF is reported when its moves are read. */
    game->lacks_moves |=
        report_status(record->report) != STATUS_DONE && !sgf_begins(record->moves.text);
    game->has_rules |= record->rules.text != NULL;
}

/* Returns how many games it read: all of them, or at most one more than `wanted`. */
static int find_game(RecordReader *reader, int wanted, ChosenGame *game) {
    int count = 0;
    while (count <= wanted && game->written->len <= LIMIT_FILE_BYTES) {
        g_autoptr(Record) record = records_next(reader);
        if (!record)
            break;
        count += count == 0 || !continues_numbering(record);
        if (count == wanted)
            gather(game, record);
    }
    return count;
}

Phrase record_file_moves(RecordChoice choice, const char *const *sides, Phrase *board_size,
                         Report *report) {
    Phrase path = choice.path;
    Phrase pick = choice.game;
    int wanted = 1;
    int errors_before = report_error_count(report);
    g_autoptr(LineReader) lines = count_read(pick, "record-game", 1, G_MAXINT - 2, &wanted, report)
                                      ? lines_open(path, report)
                                      : NULL;
    g_autoptr(GString) written = g_string_new("");
    g_autoptr(GString) moves = g_string_new("");
    g_autoptr(GString) size = g_string_new("");
    ChosenGame game = {.written = written, .moves = moves, .size = size};
    int count =
        lines ? find_game(&(RecordReader){lines, sides, .report = report}, wanted, &game) : 0;
    if (written->len > LIMIT_FILE_BYTES)
        report_error(report, path.span, "this game is over the limit of 8 MB");
    else if (game.lacks_moves)
        report_error(report, path.span, "line %d of %s has no column of moves", game.first_line,
                     path.text);
    else if (count < wanted && report_error_count(report) == errors_before)
        report_error(report, pick.text ? pick.span : path.span, "%s holds %d game%s", path.text,
                     count, count == 1 ? "" : "s");
    if (report_error_count(report) > errors_before)
        return (Phrase){NULL, NOWHERE};
    if (count > wanted && !pick.text) {
        report_warning(report, path.span, "%s holds several games; this is the first", path.text);
        report_hint(report, "Choose with 'record-game'. One game is one line, or numbered lines.");
    }
    if (game.has_rules)
        report_warning(report, path.span,
                       "the record's rules tag is ignored: it is played by the game named here");
    Source *source = report_add_source(report, lines_name(lines), g_strdup(written->str));
    source->lines_before = game.first_line - 1;
    Span line = source_line(source, 1);
    if (size->len > 0)
        *board_size = phrase_new(size->str, size->len, line);
    return phrase_new(moves->str, moves->len, source_phrase(source).span);
}
