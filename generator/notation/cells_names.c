/* The items of a list of cells, and the names in them. The sets are in cells.c. */
#include <string.h>

#include "base/words.h"
#include "notation/cells.h"

/* The cell with the same letters and the nearest number, or else the nearest letters too. */
static Cell nearest_cell(const Board *board, const char *name, bool *same_letters) {
    int letter = -1;
    for (; g_ascii_isalpha(*name) && letter < LIMIT_CELLS; name++)
        letter = (letter + 1) * 26 + (g_ascii_tolower(*name) - 'a');
    int number;
    if (letter < 0 || !words_read_count(name, &number))
        return NO_CELL;
    Cell nearest = NO_CELL;
    gint64 least = G_MAXINT64;
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        const CellInfo *info = &board->cells[cell];
        gint64 distance = ((gint64)ABS(info->letter - letter) << 32) +
                          ABS(info->number - board->from_zero - number);
        if (distance < least && info->letter < OWN_NAME && !info->listed &&
            board->name_form == NAMED_A1) {
            least = distance;
            nearest = cell;
            *same_letters = info->letter == letter;
        }
    }
    return nearest;
}

static const char *nearest_own_name(const Board *board, const char *name) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        if (board->cells[cell].letter >= OWN_NAME || board->cells[cell].listed)
            g_ptr_array_add(names, board->cells[cell].name);
    }
    return words_nearest(name, (const char *const *)names->pdata);
}

/* The first cell in the order of names, or the last. Only listed ones count, if there are any. */
static const char *end_name(const Board *board, int order) {
    Cell end = NO_CELL;
    for (Cell cell = 0; cell < board_rows_end(board); cell++) {
        if ((board->cells[cell].listed || !board->names_listed) &&
            (end == NO_CELL || order * board_compare_cells(&cell, &end, (void *)board) > 0))
            end = cell;
    }
    return board_cell_name(board, MAX(end, 0));
}

Cell cells_read_name(const Board *board, Phrase phrase, Extent name, Report *report) {
    Cell cell = board_find_cell(board, phrase.text + name.offset, name.length);
    if (cell != NO_CELL)
        return cell;
    Phrase word = phrase_part(phrase, name);
    report_error(report, word.span, "there is no cell '%s' on this board", word.text);
    bool same_letters = false;
    Cell nearest = nearest_cell(board, word.text, &same_letters);
    const char *own = nearest_own_name(board, word.text);
    if ((board->names_listed || board->name_form != NAMED_A1) && !(own && g_ascii_isalpha(*own)))
        report_hint(report, "Its cells' names run from %s to %s.", end_name(board, -1),
                    end_name(board, 1));
    else if (nearest != NO_CELL && !board->names_listed)
        report_hint(report, "Did you mean '%s'? It is the nearest with %s.",
                    board_cell_name(board, nearest),
                    same_letters ? "that letter" : "a letter that the board has");
    else if (own)
        report_hint(report, "Did you mean '%s'?", own);
    else if (board->cells[0].letter >= OWN_NAME)
        report_hint(report, "Its points have names of their own, such as %s.",
                    board_cell_name(board, 0));
    else
        report_hint(report, "A cell is a letter and a number, such as %s.",
                    board_cell_name(board, 0));
    return NO_CELL;
}

static size_t separator_at(const char *text) {
    return *text == ',' || *text == ';' ? 1 : words_space_at(text);
}

bool cells_next_item(const char *text, size_t *at, Extent *item) {
    for (size_t length; (length = separator_at(text + *at));)
        *at += length;
    item->offset = *at;
    for (int depth = 0; text[*at] && (depth > 0 || !separator_at(text + *at));) {
        char character = text[*at];
        *at = g_utf8_next_char(text + *at) - text;
        depth += (character == '(') - (character == ')');
        if (character == ':')
            break;
    }
    item->length = *at - item->offset;
    return item->length > 0;
}

#define WORD_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_"

/* Whether the word at `at` is a number that a set or a word of a position takes: the 2 of ring(2),
 * around(a,2), rim@1/2 or hand=1,2. */
static bool is_quantity(const char *text, const char *at, size_t length) {
    if (at > text && strchr("@/", at[-1]))
        return true;
    const char *before = at;
    while (before > text && (g_ascii_isalnum(before[-1]) || before[-1] == ','))
        before--;
    if (before > text && before[-1] == '=')
        return g_ascii_isdigit(*at);
    if (*words_skip_spaces(at + length) != ')')
        return false;
    while (before > text && before[-1] != '(')
        before--;
    for (const char *const *set = (const char *[]){"ring(", "corners(", "around(", NULL}; *set;
         set++) {
        size_t size = strlen(*set);
        if ((size_t)(before - text) >= size && g_ascii_strncasecmp(before - size, *set, size) == 0)
            return true;
    }
    return false;
}

bool cells_named_in(const Game *game, const char *text) {
    if (game->board->digits_first || game->board->names_listed)
        return cells_of_board_named_in(game->board, text);
    for (const char *at = text; *at;) {
        size_t length = strspn(at, WORD_CHARACTERS);
        g_autofree char *word = g_ascii_strdown(at, (gssize)length);
        size_t letters = strspn(word, G_CSET_a_2_z);
        int number;
        if (letters > 0 && words_read_count(word + letters, &number) && at[length] != ':' &&
            (at == text || at[-1] != '>') && !g_hash_table_contains(game->regions, word))
            return true;
        at += MAX(length, 1);
    }
    return false;
}

bool cells_of_board_named_in(const Board *board, const char *text) {
    for (const char *at = text; *at;) {
        size_t length = strspn(at, WORD_CHARACTERS);
        bool is_code_or_direction = at[length] == ':' || (at > text && at[-1] == '>');
        if (length > 0 && !is_code_or_direction && board_find_cell(board, at, length) != NO_CELL &&
            !(board->digits_first && is_quantity(text, at, length)))
            return true;
        at += MAX(length, 1);
    }
    return false;
}
