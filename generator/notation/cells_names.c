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
        if (distance < least && info->letter < OWN_NAME) {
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
        if (board->cells[cell].letter >= OWN_NAME)
            g_ptr_array_add(names, board->cells[cell].name);
    }
    return words_nearest(name, (const char *const *)names->pdata);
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
    if (nearest != NO_CELL)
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

bool cells_named_in(const Game *game, const char *text) {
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
        if (length > 0 && !is_code_or_direction && board_find_cell(board, at, length) != NO_CELL)
            return true;
        at += MAX(length, 1);
    }
    return false;
}
