/* Writes a position as rows of characters, in the form that picture.c reads. */
#include <string.h>

#include "geometry/shape.h"
#include "notation/picture_rows.h"
#include "notation/position.h"

typedef struct {
    const Game *game;
    const Position *position;
    bool level; /* every row is horizontal, so cells can stand where the board has them */
    int slot;   /* characters from one cell to the next; even, for hexagons' half steps */
    int margin; /* for the rows' labels */
    int longest_row;
    double left;
} Sketch;

static char *write_mark(const Game *game, Stack stack) {
    GString *mark = g_string_new(stack ? "" : ".");
    for (int level = 0; level < stack_height(stack); level++)
        g_string_append(mark, game_piece(game, stack_at(stack, level))->code);
    return g_string_free(mark, FALSE);
}

static Sketch plan_sketch(const Game *game, const Position *position) {
    const Board *board = game->board;
    Sketch sketch = {game, position, .level = true, .slot = 2, .left = INFINITY};
    for (int row = 0; row < board->row_count; row++) {
        Cell first = board->row_starts[row];
        char label[CELL_NAME_BYTES];
        picture_write_row_label(board, picture_rows_are_lettered(board), row, label);
        sketch.margin = MAX(sketch.margin, (int)strlen(label));
        sketch.longest_row = MAX(sketch.longest_row, board->row_starts[row + 1] - first);
        for (Cell cell = first; cell < board->row_starts[row + 1]; cell++) {
            Point centre = board->cells[cell].centre;
            g_autofree char *mark = write_mark(game, position->cells[cell]);
            sketch.slot = MAX(sketch.slot, ((int)strlen(mark) + 2) / 2 * 2);
            sketch.level &= fabs(centre.y - board->cells[first].centre.y) < 1e-6;
            sketch.left = fmin(sketch.left, centre.x);
        }
    }
    if (board->shape->form == CELLS_SQUARE &&
        board_letter(board, board->size.width - 1) > 'z' - 'a')
        sketch.slot = MAX(sketch.slot, 4);
    return sketch;
}

/* At least a space parts it from what came before. */
static void put_at(GString *line, int column, const char *text) {
    g_string_append_printf(line, "%*s%s", MAX(column - (int)line->len, 1), "", text);
}

static void write_row(const Sketch *sketch, int row, GString *out) {
    const Board *board = sketch->game->board;
    char label[CELL_NAME_BYTES];
    picture_write_row_label(board, picture_rows_are_lettered(board), row, label);
    g_autoptr(GString) line = g_string_new("");
    g_string_printf(line, "%*s", sketch->margin, label);
    Cell first = board->row_starts[row];
    int length = board->row_starts[row + 1] - first;
    for (int i = 0; i < length; i++) {
        double x = sketch->level ? board->cells[first + i].centre.x - sketch->left
                                 : i + (sketch->longest_row - length) / 2.0;
        g_autofree char *mark = write_mark(sketch->game, sketch->position->cells[first + i]);
        put_at(line, sketch->margin + 2 + (int)lround(fmin(x, LIMIT_CELLS) * sketch->slot), mark);
    }
    g_string_append_printf(out, "%s\n", line->str);
}

static void write_column_labels(const Sketch *sketch, GString *out) {
    const Board *board = sketch->game->board;
    g_autoptr(GString) line = g_string_new("");
    for (int column = 0; column < board->size.width; column++) {
        char label[CELL_NAME_BYTES];
        board_write_letters(board_letter(board, column), label);
        put_at(line, sketch->margin + 2 + column * sketch->slot, label);
    }
    g_string_append_printf(out, "%s\n", line->str);
}

static bool reads_back(const Game *game, const Position *position, const char *picture) {
    g_autoptr(Report) unheard = report_new();
    Source *source = report_add_source(unheard, "", g_strdup(picture));
    g_autoptr(PositionText) read = position_read(game, source_phrase(source), unheard);
    return read && position_same_board(read->position, position);
}

char *position_write_picture(const Game *game, const Position *position) {
    const Board *board = game->board;
    Sketch sketch = plan_sketch(game, position);
    g_autoptr(GString) picture = g_string_new("");
    for (int row = 0; row < board->row_count; row++)
        write_row(&sketch, row, picture);
    if (board->shape->form == CELLS_SQUARE && sketch.level &&
        fabs(sketch.left + (board->size.width - 1) / 2.0) < 1e-6)
        write_column_labels(&sketch, picture);
    g_autoptr(Position) unseen = position_copy(position);
    memset(unseen->cells, 0, board->cell_count * sizeof(Stack));
    g_autofree char *words = game_write_position(game, unseen);
    g_string_append_printf(picture, "%s%s", words, *words ? "\n" : "");
    if (reads_back(game, position, picture->str))
        return g_string_free(g_steal_pointer(&picture), FALSE);
    g_autofree char *list = game_write_position(game, position);
    return g_strconcat(list, "\n", NULL);
}
