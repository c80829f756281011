#include "notation/sgf_game.h"

#include <stdlib.h>
#include <string.h>

#include "base/words.h"
#include "game/family.h"
#include "notation/cells.h"
#include "notation/sgf.h"

enum { TT = 19 }; /* "tt" is a pass on a board that has no such point */

typedef struct {
    const Game *game;
    Phrase phrase;
    const Sgf *sgf;
    Report *report;
} Reader;

static int side_of(const Game *game, SgfColour colour) {
    int black = MAX(0, words_find("black", (const char *const *)game->sides));
    return colour == SGF_BLACK ? black : 1 - black;
}

static const SgfStone *stone_at(const GArray *stones, guint i) {
    return &g_array_index(stones, SgfStone, i);
}

static bool suits_game(const Reader *reader) {
    const Board *board = reader->game->board;
    int number = reader->game->family->notation.sgf_game;
    Phrase game = phrase_part(reader->phrase, reader->sgf->game);
    Phrase size = sgf_size(reader->phrase, reader->sgf);
    g_autofree char *both = g_strdup_printf("%dx%d", board->size.width, board->size.height);
    g_autofree char *one = g_strdup_printf("%d", board->size.width);
    const char *own = board->size.width == board->size.height ? one : both;
    if (number == 0)
        report_error(reader->report, game.span, "this is SGF, in which this game is not recorded");
    else if (*game.text && strtol(game.text, NULL, 10) != number)
        report_error(reader->report, game.span, "this is a record of another game than GM[%d]",
                     number);
    else if (size.text && !g_str_equal(size.text, own) && !g_str_equal(size.text, both))
        report_error(reader->report, size.span,
                     "the record is of size %s, but the board is of size %s", size.text, own);
    else
        return true;
    return false;
}

static int letter_place(char letter) {
    return g_ascii_islower(letter) ? letter - 'a' : letter - 'A' + 26;
}

/* Two letters, for the column and the row from the top left; or, as for Hex, the cell's name. */
static Cell read_point(const Reader *reader, Extent point) {
    const Board *board = reader->game->board;
    const char *text = reader->phrase.text + point.offset;
    if (point.length > 1 && g_ascii_isdigit(text[point.length - 1]))
        return cells_read_name(board, reader->phrase, point, reader->report);
    bool lettered = point.length == 2 && g_ascii_isalpha(text[0]) && g_ascii_isalpha(text[1]);
    int row = lettered ? letter_place(text[1]) : board->row_count;
    if (row < board->row_count && letter_place(text[0]) < board->size.width &&
        board->row_starts[row + 1] - board->row_starts[row] == board->size.width)
        return board->row_starts[row] + letter_place(text[0]);
    Phrase word = phrase_part(reader->phrase, point);
    report_error(reader->report, word.span, "there is no point '%s' on this board", word.text);
    report_hint(reader->report, "A point is two letters, its column and row: aa is the top left.");
    return NO_CELL;
}

/* Who moves after the swap that is the second of `moves`; NO_SIDE if the rules allow none. */
static int turn_after_swap(const Game *game, const MoveList *moves) {
    g_autoptr(Position) position = position_copy(game->start);
    g_auto(MoveList) legal = {0};
    for (int i = 0; i < moves->count && game->family->playing.generate_written; i++) {
        game->family->playing.generate_written(game, position, moves_at(moves, i), &legal);
        if (legal.count <= i)
            return NO_SIDE;
        family_play(game, position, moves_at(&legal, i));
    }
    return legal.count == 2 ? position->turn : NO_SIDE;
}

/* Files misname their swaps, so the colour of the next move has the last word. */
static bool swap_suits_game(const Reader *reader, const MoveList *moves, const char *name) {
    const GArray *stones = reader->sgf->moves;
    int turn = moves->count == 2 ? turn_after_swap(reader->game, moves) : NO_SIDE;
    if (turn == NO_SIDE || (stones->len == 2 && !strchr(name, '-')))
        return true;
    bool of_sides = stones->len > 2 ? stone_at(stones, 2)->colour == stone_at(stones, 1)->colour
                                    : g_ascii_strcasecmp(name, "swap-sides") == 0;
    if (of_sides == (turn != reader->game->first))
        return true;
    report_error(reader->report, phrase_locate(reader->phrase, stone_at(stones, 1)->value),
                 "the record swaps %s, but this game swaps %s", of_sides ? "sides" : "pieces",
                 of_sides ? "pieces" : "sides");
    report_hint(reader->report, "Choose the other rule with --variant.");
    return false;
}

static bool read_move(const Reader *reader, guint i, MovesText *text) {
    const GArray *stones = reader->sgf->moves;
    const SgfStone *stone = stone_at(stones, i);
    BoardSize size = reader->game->board->size;
    g_autofree char *word =
        g_strndup(reader->phrase.text + stone->value.offset, stone->value.length);
    bool swaps = words_find(word, (const char *[]){"swap", "swap-sides", "swap-pieces", NULL}) >= 0;
    bool passes = !*word || g_ascii_strcasecmp(word, "pass") == 0 ||
                  (g_str_equal(word, "tt") && MAX(size.width, size.height) <= TT);
    if (words_find(word, (const char *[]){"resign", "forfeit", NULL}) >= 0) {
        if (i + 1 < stones->len)
            report_error(reader->report, phrase_locate(reader->phrase, stone->value),
                         "'%s' ends the game, but more follows it", word);
        return i + 1 == stones->len;
    }
    if (i > 0 && stone->colour == stone_at(stones, i - 1)->colour && !swaps &&
        moves_at(&text->moves, (int)i - 1).tokens[0].verb != MOVE_SWAP) {
        report_add(reader->report, STATUS_ILLEGAL, phrase_locate(reader->phrase, stone->value),
                   "move %u: it is not %s turn [turn]", i + 1,
                   reader->game->words[side_of(reader->game, stone->colour)].owning);
        report_hint(reader->report, "A pass is written B[] or W[], and a handicap AB[dd][pp].");
        return false;
    }
    Cell cell = swaps || passes ? 0 : read_point(reader, stone->value);
    MoveToken token = move_token(swaps ? MOVE_SWAP : passes ? MOVE_PASS : MOVE_AT, MAX(cell, 0));
    moves_add(&text->moves, (Move){&token, 1});
    g_array_append_val(text->written, stone->value);
    return cell != NO_CELL && (!swaps || swap_suits_game(reader, &text->moves, word));
}

MovesText *sgf_read_moves(const Game *game, Phrase phrase, Report *report) {
    g_autoptr(Sgf) sgf = sgf_read(phrase, report);
    Reader reader = {game, phrase, sgf, report};
    if (!sgf || !suits_game(&reader))
        return NULL;
    if (sgf->next_game.length > 0)
        report_warning(report, phrase_locate(phrase, sgf->next_game),
                       "another game begins here; only the first is read");
    g_autoptr(MovesText) text = g_new(MovesText, 1);
    *text = (MovesText){phrase, {0}, g_array_new(FALSE, FALSE, sizeof(Extent))};
    for (guint i = 0; i < sgf->moves->len; i++) {
        if (!read_move(&reader, i, text))
            return NULL;
    }
    return g_steal_pointer(&text);
}

void sgf_adopt_size(Options *options) {
    static const OptionId holders[] = {OPTION_PROOF, OPTION_MOVES};
    for (size_t i = 0; i < G_N_ELEMENTS(holders) && !options_has(options, OPTION_SIZE); i++) {
        Phrase phrase = options_get(options, holders[i]);
        g_autoptr(Report) unheard = report_new();
        g_autoptr(Sgf) sgf =
            phrase.text && sgf_begins(phrase.text) ? sgf_read(phrase, unheard) : NULL;
        if (sgf && sgf->size.length > 0) {
            Phrase size = sgf_size(phrase, sgf);
            options_add(options, (Setting){OPTION_SIZE, size.span, size}, unheard);
        }
    }
}

/* One point, or a rectangle of them: "aa:cc". */
static bool set_up(const Reader *reader, const SgfStone *stone, Position *position) {
    const Game *game = reader->game;
    Extent value = stone->value;
    size_t first = value.length == strlen("aa:cc") && reader->phrase.text[value.offset + 2] == ':'
                       ? 2
                       : value.length;
    Cell from = read_point(reader, (Extent){value.offset, first});
    Cell to =
        from == NO_CELL || first == value.length
            ? from
            : read_point(reader, (Extent){value.offset + first + 1, value.length - first - 1});
    if (to == NO_CELL)
        return false;
    if (from != to &&
        game->board->cell_count != game->board->size.width * game->board->size.height) {
        report_error(reader->report, phrase_locate(reader->phrase, value),
                     "a rectangle of points needs a board of whole rows");
        return false;
    }
    Piece piece = stone->colour == SGF_EMPTY
                      ? NO_PIECE
                      : 1 + (game->pieces[1].side == side_of(game, stone->colour));
    int width = MAX(game->board->size.width, 1);
    for (int row = MIN(from, to) / width; row <= MAX(from, to) / width; row++) {
        for (Cell cell = row * width + MIN(from % width, to % width);
             cell <= row * width + MAX(from % width, to % width) && cell < position->cell_count;
             cell++)
            position->cells[cell] = piece;
    }
    return true;
}

static bool adopt_position(const Reader *reader, bool may, Options *options) {
    Span span = phrase_locate(reader->phrase, stone_at(reader->sgf->setup, 0)->value);
    if (!may) {
        report_error(reader->report, span,
                     "this record sets up stones of its own, so it cannot be a proof or go on from "
                     "another position");
        return false;
    }
    g_autoptr(Position) position = position_copy(reader->game->start);
    for (guint i = 0; i < reader->sgf->setup->len; i++) {
        if (!set_up(reader, stone_at(reader->sgf->setup, i), position))
            return false;
    }
    g_autofree char *text = game_write_position(reader->game, position);
    options_add(options, (Setting){OPTION_POSITION, span, phrase_new(text, strlen(text), span)},
                reader->report);
    return true;
}

/* The side that moves first is the opener, or else the side to move in a position. */
static bool adopt_turn(const Reader *reader, OptionId id, int turn, Options *options) {
    const Game *game = reader->game;
    const GArray *moves = reader->sgf->moves;
    Extent told = moves->len > 0 ? stone_at(moves, 0)->value : reader->sgf->player;
    if (moves->len == 0 && told.length == 0)
        return true;
    SgfColour colour = moves->len > 0 ? stone_at(moves, 0)->colour
                       : strchr("Ww2", reader->phrase.text[told.offset]) ? SGF_WHITE
                                                                         : SGF_BLACK;
    int side = side_of(game, colour);
    Span span = phrase_locate(reader->phrase, told);
    if (turn == NO_SIDE && options_has(options, id))
        turn = words_find(options_get(options, id).text, (const char *const *)game->sides);
    else if (turn == NO_SIDE && (id != OPTION_FIRST || side != game->first))
        options_add(
            options,
            (Setting){id, span, phrase_new(game->sides[side], strlen(game->sides[side]), span)},
            reader->report);
    if (turn >= 0 && turn != side)
        report_add(reader->report, STATUS_ILLEGAL, span, "move 1: it is not %s turn [turn]",
                   game->words[side].owning);
    return turn < 0 || turn == side;
}

static bool adopt_from(const Game *game, OptionId holder, int turn, Options *options,
                       Report *report) {
    Phrase phrase = options_get(options, holder);
    if (!phrase.text || !sgf_begins(phrase.text))
        return true;
    g_autoptr(Sgf) sgf = sgf_read(phrase, report);
    Reader reader = {game, phrase, sgf, report};
    if (!sgf || !suits_game(&reader))
        return false;
    bool from_start = turn == NO_SIDE && !options_has(options, OPTION_POSITION) &&
                      !options_has(options, OPTION_PROOF);
    if (sgf->setup->len > 0 && !adopt_position(&reader, from_start, options))
        return false;
    bool opens = holder == OPTION_PROOF || (from_start && sgf->setup->len == 0);
    return adopt_turn(&reader, opens ? OPTION_FIRST : OPTION_TURN, turn, options);
}

bool sgf_adopt_start(const Game *game, int turn, Options *options, Report *report) {
    return adopt_from(game, OPTION_PROOF, NO_SIDE, options, report) &&
           adopt_from(game, OPTION_MOVES, turn, options, report);
}
