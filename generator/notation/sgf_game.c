#include "notation/sgf_game.h"

#include <stdlib.h>
#include <string.h>

#include "base/words.h"
#include "game/family.h"
#include "notation/cells.h"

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

bool sgf_suits_game(const Game *game, const Sgf *sgf, Report *report) {
    BoardSize own = game->board->size;
    int number = game->family->notation.sgf_game;
    Phrase named = phrase_part(sgf->phrase, sgf->game);
    Phrase size = sgf_size(sgf);
    g_autofree char *both = g_strdup_printf("%dx%d", own.width, own.height);
    g_autofree char *one = g_strdup_printf("%d", own.width);
    const char *usual = own.width == own.height ? one : both;
    if (number == 0)
        report_error(report, named.span, "this is SGF, which has no format for this game");
    else if (*named.text && strtol(named.text, NULL, 10) != number)
        report_error(report, named.span, "this is a record of another game; this game is GM[%d]",
                     number);
    else if (size.text && !g_str_equal(size.text, usual) && !g_str_equal(size.text, both))
        report_error(report, size.span, "the record is of size %s, but the board is of size %s",
                     size.text, usual);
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

/* Files often misname the kind of swap, so the colour of the next move decides which it is. */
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

MovesText *sgf_read_moves(const Game *game, const Sgf *sgf, Report *report) {
    Phrase phrase = sgf->phrase;
    Reader reader = {game, phrase, sgf, report};
    if (!sgf_suits_game(game, sgf, report))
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

/* One point, or a rectangle of them: "aa:cc". */
static bool set_up(const Reader *reader, const SgfStone *stone, PositionText *text) {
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
             cell <= row * width + MAX(from % width, to % width) && cell < game->board->cell_count;
             cell++) {
            text->position->cells[cell] = piece;
            text->written[cell] = value;
        }
    }
    return true;
}

PositionText *sgf_read_setup(const Game *game, const Sgf *sgf, Report *report) {
    g_autoptr(PositionText) text = position_text_new(game, sgf->phrase);
    memcpy(text->position->cells, game->start->cells, game->board->cell_count * sizeof(Stack));
    for (guint i = 0; i < sgf->setup->len; i++) {
        if (!set_up(&(Reader){game, sgf->phrase, sgf, report}, stone_at(sgf->setup, i), text))
            return NULL;
    }
    return g_steal_pointer(&text);
}

int sgf_first_mover(const Game *game, const Sgf *sgf, Span *where) {
    const SgfStone *first = sgf->moves->len > 0 ? stone_at(sgf->moves, 0) : NULL;
    *where = phrase_locate(sgf->phrase, first ? first->value : sgf->player);
    if (first)
        return side_of(game, first->colour);
    if (sgf->player.length == 0)
        return NO_SIDE;
    return side_of(game,
                   strchr("Ww2", sgf->phrase.text[sgf->player.offset]) ? SGF_WHITE : SGF_BLACK);
}

const char *sgf_winner(const char *result) {
    return g_str_has_prefix(result, "B+")   ? "black"
           : g_str_has_prefix(result, "W+") ? "white"
                                            : NULL;
}
