#include "read/marks.h"

#include <string.h>

#include "base/words.h"
#include "read/cells.h"
#include "read/moves.h"

typedef struct {
    const Game *game;
    const Finding *finding;
    Marks *marks;
    Report *report;
} Reader;

void marks_free(Marks *marks) {
    if (!marks)
        return;
    for (int kind = 0; kind < MARK_KINDS; kind++)
        g_array_unref(marks->on_cells[kind]);
    g_array_unref(marks->arrows);
    g_clear_pointer(&marks->crop, g_array_unref);
    g_free(marks);
}

static void add_all(GArray *to, const GArray *cells) {
    if (cells)
        g_array_append_vals(to, cells->data, cells->len);
}

static void add_arrows(Marks *marks, Move move) {
    g_autoptr(GArray) cells = move_cells(move);
    for (guint i = 1; i < cells->len && !move_places_alike(move, move); i++)
        g_array_append_vals(marks->arrows, &g_array_index(cells, Cell, i - 1), 2);
}

static void read_arrows(const Reader *reader, Phrase phrase) {
    g_autoptr(MovesText) text = moves_read(reader->game, phrase, reader->report);
    for (int i = 0; text && i < text->moves.count; i++) {
        g_autoptr(GArray) cells = move_cells(moves_at(&text->moves, i));
        if (cells->len < 2 || cells_at(cells, 0) == cells_at(cells, 1))
            report_error(reader->report, moves_text_locate(text, i),
                         "an arrow joins two cells, as in a1-b2");
        add_arrows(reader->marks, moves_at(&text->moves, i));
    }
}

/* The index of the phrase's first word among the choices, or -1; `rest` is what follows it. */
static int read_keyword(const Reader *reader, Phrase phrase, const char *const *choices,
                        Phrase *rest) {
    size_t at = 0;
    Extent word;
    cells_next_item(phrase.text, &at, &word);
    *rest = phrase_part(phrase, (Extent){at, strlen(phrase.text) - at});
    Phrase keyword = phrase_part(phrase, word);
    int which = words_find(keyword.text, choices);
    if (which < 0)
        report_unknown(reader->report, "mark", keyword, choices);
    return which;
}

static void read_mark(const Reader *reader, Phrase phrase) {
    Phrase rest;
    int kind = read_keyword(reader, phrase, (const char *[]){"cross", "ring", "dot", NULL}, &rest);
    g_autoptr(GArray) cells = kind < 0 ? NULL : cells_read(reader->game, rest, reader->report);
    if (cells)
        add_all(reader->marks->on_cells[kind], cells);
}

/* Single steps show as arrows; a piece that can go far shows dots, which do not cross. */
static void show_moves(const Reader *reader, Cell from, Span span) {
    const Game *game = reader->game;
    g_autoptr(Position) position = position_copy(reader->finding->position);
    Piece piece = stack_top(position->cells[from]);
    if (position->turn == NO_SIDE && piece)
        position->turn = game_piece(game, piece)->side;
    g_auto(MoveList) legal = {0};
    if (position->turn != NO_SIDE)
        family_legal_moves(game, position, &legal);
    g_autoptr(GArray) ends = cells_new();
    bool all_steps = true;
    for (int i = 0; i < legal.count; i++) {
        g_autoptr(GArray) cells = move_cells(moves_at(&legal, i));
        if (cells->len > 1 && cells_at(cells, 0) == from) {
            cells_add(ends, cells_at(cells, cells->len - 1));
            all_steps =
                all_steps && board_adjacent(game->board, from, cells_at(cells, cells->len - 1));
        }
    }
    if (ends->len == 0)
        report_warning(reader->report, span, "no piece can move from %s now",
                       board_cell_name(game->board, from));
    for (guint i = 0; i < ends->len; i++) {
        if (all_steps)
            cells_add(reader->marks->arrows, from);
        cells_add(all_steps ? reader->marks->arrows : reader->marks->on_cells[MARK_DOT],
                  cells_at(ends, i));
    }
}

/* A ring round a piece that is still there, and a cross where one was. */
static void show_captures(const Reader *reader) {
    const Finding *finding = reader->finding;
    const MoveList *played = &finding->played;
    g_autoptr(Position) before = position_copy(finding->origin);
    for (int i = 0; i + 1 < played->count; i++)
        reader->game->family->play(reader->game, before, moves_at(played, i));
    g_autoptr(GArray) cells =
        family_captures(reader->game, before, moves_at(played, played->count - 1));
    for (guint i = 0; i < cells->len; i++)
        cells_add(
            reader->marks
                ->on_cells[finding->position->cells[cells_at(cells, i)] ? MARK_RING : MARK_CROSS],
            cells_at(cells, i));
}

static void read_show(const Reader *reader, Phrase phrase) {
    enum { SHOW_MOVES, SHOW_LAST, SHOW_CAPTURES };
    const Game *game = reader->game;
    const MoveList *played = &reader->finding->played;
    Phrase rest;
    int what =
        read_keyword(reader, phrase, (const char *[]){"moves", "last", "captures", NULL}, &rest);
    if (what < 0)
        return;
    if (!game->family || !reader->finding->playable) {
        report_error(reader->report, phrase.span,
                     "the rules cannot work out marks for this position");
    } else if (what == SHOW_MOVES) {
        g_autoptr(GArray) cells = cells_read(game, rest, reader->report);
        for (guint i = 0; cells && i < cells->len; i++)
            show_moves(reader, cells_at(cells, i), phrase.span);
    } else if (*words_skip_spaces(rest.text)) {
        report_error(reader->report, rest.span,
                     "nothing may follow here: give 'show' once for each mark");
    } else if (played->count == 0) {
        report_error(reader->report, phrase.span, "there is no last move to show: give 'moves'");
    } else if (what == SHOW_LAST) {
        add_arrows(reader->marks, moves_at(played, played->count - 1));
    } else {
        show_captures(reader);
    }
}

Marks *marks_read(const Game *game, const Options *options, const Finding *finding,
                  Report *report) {
    g_autoptr(Marks) marks = g_new(Marks, 1);
    *marks = (Marks){{cells_new(), cells_new(), cells_new()}, cells_new(), NULL};
    Reader reader = {game, finding, marks, report};
    int errors_before = report_error_count(report);
    for (guint i = 0; i < options->settings->len; i++) {
        const Setting *setting = options_at(options, i);
        if (setting->id == OPTION_ARROW)
            read_arrows(&reader, setting->value);
        else if (setting->id == OPTION_MARK)
            read_mark(&reader, setting->value);
        else if (setting->id == OPTION_SHOW)
            read_show(&reader, setting->value);
        else if (setting->id == OPTION_CROP && !marks->crop)
            marks->crop = cells_read(game, setting->value, report);
    }
    for (guint i = 0; i < finding->problems->len && !options_has(options, OPTION_MARK); i++)
        add_all(marks->on_cells[MARK_RING], ((const Problem *)finding->problems->pdata[i])->cells);
    return report_error_count(report) == errors_before ? g_steal_pointer(&marks) : NULL;
}
