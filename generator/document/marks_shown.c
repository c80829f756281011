#include "document/marks_shown.h"

#include "game/group.h"
#include "search/solve.h"

static bool has_arrow(const GArray *arrows, Cell from, Cell to) {
    for (guint i = 0; i < arrows->len; i += 2) {
        if (cells_at(arrows, i) == from && cells_at(arrows, i + 1) == to)
            return true;
    }
    return false;
}

static void add_arrow(GArray *arrows, Cell from, Cell to) {
    if (from != to && !has_arrow(arrows, from, to))
        g_array_append_vals(arrows, (Cell[]){from, to}, 2);
}

/* One for each cell of the group that has somewhere to go. */
static void add_group_arrows(const Board *board, GArray *arrows, Group group) {
    for (Cell at = group.first; group.length-- > 0; at = board_step(board, at, group.along)) {
        if (board_step(board, at, group.way) != NO_CELL)
            add_arrow(arrows, at, board_step(board, at, group.way));
    }
}

void marks_add_arrows(const Board *board, GArray *arrows, Move move) {
    Group group;
    if (group_read(board, move, &group)) {
        add_group_arrows(board, arrows, group);
        return;
    }
    Cell from = NO_CELL;
    for (int i = 0; i < move.length; i++) {
        MoveVerb verb = move.tokens[i].verb;
        if (move_verb_travels(verb) && from != NO_CELL)
            add_arrow(arrows, from, move_cell_at(move, i));
        if (verb == MOVE_AT || move_verb_travels(verb))
            from = move_cell_at(move, i);
    }
}

/* The turn's first part; any later part moves another piece. */
static Move first_part(Move move) {
    int length = 0;
    while (length < move.length && move.tokens[length].verb != MOVE_THEN)
        length++;
    return (Move){move.tokens, length};
}

/* Single steps are shown as arrows. Longer moves are shown as dots, since arrows would cross, or as
 * rings on occupied cells. */
static bool show_ends(const MarksReader *reader, const MoveList *legal, Cell from) {
    g_autoptr(GArray) ends = cells_new();
    bool all_steps = true;
    for (int i = 0; i < legal->count; i++) {
        g_autoptr(GArray) cells = move_cells(first_part(moves_at(legal, i)));
        if (cells->len == 0 || cells_at(cells, 0) != from)
            continue;
        Cell end = cells_at(cells, cells->len - 1);
        cells_add(ends, end);
        all_steps = all_steps && board_adjacent(reader->game->board, from, end);
    }
    cells_sort(ends);
    for (guint i = 0; i < ends->len; i++) {
        Cell end = cells_at(ends, i);
        if (all_steps)
            add_arrow(reader->marks->arrows, from, end);
        else
            cells_add(reader->marks
                          ->on_cells[reader->finding->position->cells[end] ? MARK_RING : MARK_DOT],
                      end);
    }
    return ends->len > 0;
}

static void show_every_move(const MarksReader *reader, Span span) {
    const Position *position = reader->finding->position;
    if (position->turn == NO_SIDE) {
        report_error(reader->report, span, "the position does not tell whose moves to show");
        report_hint(reader->report, "Give 'turn', or name a cell: 'moves c3'.");
        return;
    }
    g_auto(MoveList) legal = {0};
    family_legal_moves(reader->game, position, &legal);
    g_autoptr(GArray) starts = cells_new();
    for (int i = 0; i < legal.count; i++) {
        g_autoptr(GArray) cells = move_cells(moves_at(&legal, i));
        g_array_append_vals(starts, cells->data, MIN(cells->len, 1));
    }
    cells_sort(starts);
    for (guint i = 0; i < starts->len; i++)
        show_ends(reader, &legal, cells_at(starts, i));
    if (starts->len == 0)
        report_warning(reader->report, span, "no piece can move now");
}

void marks_show_moves(const MarksReader *reader, const GArray *from, Span span) {
    const Game *game = reader->game;
    if (!from)
        show_every_move(reader, span);
    for (guint i = 0; from && i < from->len; i++) {
        g_autoptr(Position) position = position_copy(reader->finding->position);
        Piece piece = stack_top(position->cells[cells_at(from, i)]);
        if (position->turn == NO_SIDE && piece)
            position->turn = game_piece(game, piece)->side;
        g_auto(MoveList) legal = {0};
        if (position->turn != NO_SIDE)
            family_legal_moves(game, position, &legal);
        if (!show_ends(reader, &legal, cells_at(from, i)))
            report_warning(reader->report, span, "no piece can move from %s now",
                           board_cell_name(game->board, cells_at(from, i)));
    }
}

static Position *position_before(const MarksReader *reader, int move) {
    Position *position = position_copy(reader->finding->origin);
    for (int i = 0; i < move; i++)
        family_play(reader->game, position, moves_at(&reader->finding->played, i));
    return position;
}

static void add_number(Marks *marks, Numbered move) {
    move.noted = move.cell == NO_CELL || (marks->crop && !cells_contain(marks->crop, move.cell));
    for (guint i = 0; i < marks->numbers->len && !move.noted; i++) {
        const Numbered *earlier = &g_array_index(marks->numbers, Numbered, i);
        move.noted = earlier->cell == move.cell;
        move.at = move.noted ? earlier->number : 0;
    }
    g_array_append_val(marks->numbers, move);
}

/* Plays the move, and puts the number where each part of the turn ends. */
static void number_move(const MarksReader *reader, Position *position, Move move, int number) {
    family_play(reader->game, position, move);
    marks_add_arrows(reader->game->board, reader->marks->trails, move);
    Cell end = NO_CELL;
    for (int i = 0; i <= move.length; i++) {
        MoveVerb verb = i < move.length ? move.tokens[i].verb : MOVE_THEN;
        if (verb == MOVE_AT || move_verb_travels(verb))
            end = move_cell_at(move, i);
        if (verb == MOVE_THEN)
            add_number(
                reader->marks,
                (Numbered){number, end,
                           .piece = end == NO_CELL ? NO_PIECE : stack_top(position->cells[end])});
    }
}

/* A diagram with no moves of its own numbers those that led to it. */
static int first_numbered(const Finding *finding) {
    return finding->first_move < finding->played.count
               ? finding->first_move
               : MAX(0, finding->first_move -
                            (finding->moves_before ? finding->moves_before : finding->first_move));
}

void marks_show_numbers(const MarksReader *reader) {
    const Finding *finding = reader->finding;
    int first = first_numbered(finding);
    int number = MAX(0, finding->moves_before - (finding->first_move - first));
    g_autoptr(Position) position = position_before(reader, first);
    for (int i = first; i < finding->played.count; i++)
        number_move(reader, position, moves_at(&finding->played, i), ++number);
}

/* A ring round a piece that is still there, and a ghost where one was. Among numbered moves a ghost
 * needs no cross, which would hide its number. */
void marks_show_captures(const MarksReader *reader, bool all) {
    const Finding *finding = reader->finding;
    const MoveList *played = &finding->played;
    int first = all ? first_numbered(finding) : played->count - 1;
    g_autoptr(Position) position = position_before(reader, first);
    for (int i = first; i < played->count; i++) {
        g_autoptr(GArray) cells = family_captures(reader->game, position, moves_at(played, i));
        for (guint c = 0; c < cells->len; c++) {
            Ghost ghost = {cells_at(cells, c), position->cells[cells_at(cells, c)]};
            bool gone = !finding->position->cells[ghost.cell];
            g_autoptr(Position) after = position_copy(position);
            family_play(reader->game, after, moves_at(played, i));
            if (gone && ghost.stack && after->cells[ghost.cell] != ghost.stack)
                g_array_append_val(reader->marks->ghosts, ghost);
            if (gone ? !all : i + 1 == played->count)
                cells_add(reader->marks->on_cells[gone ? MARK_CROSS : MARK_RING], ghost.cell);
        }
        family_play(reader->game, position, moves_at(played, i));
    }
}

static void show_forced_line(const MarksReader *reader, Span span) {
    g_autoptr(Position) position = position_copy(reader->finding->position);
    Shortage shortage = {0};
    Budget budget = budget_from_now(reader->question->allowance);
    budget.shortage = &shortage;
    g_auto(Solution) solution = solve_position(reader->game, position, budget);
    if (solution.line.count == 0) {
        g_autofree char *why = shortage_explain(shortage);
        report_error(reader->report, span, "no winning line was found%s", why);
    }
    for (int i = 0; i < solution.line.count; i++)
        number_move(reader, position, moves_at(&solution.line, i), i + 1);
}

static bool claims_a_forced_win(const MarksReader *reader) {
    bool claimed = false;
    for (int side = 0; side < reader->game->side_count; side++)
        claimed |= reader->question->claim.win[side].in_moves > 0;
    return claimed && reader->finding->position->turn != NO_SIDE &&
           reader->finding->verdict != VERDICT_ILLEGAL;
}

void marks_show_win(const MarksReader *reader, Span span) {
    const Finding *finding = reader->finding;
    const Family *family = reader->game->family;
    GArray *shaded = reader->marks->on_cells[MARK_SHADE];
    guint before = shaded->len;
    if (marks_has_winner(finding)) {
        if (family->playing.winning_cells)
            family->playing.winning_cells(reader->game, finding->position, finding->outcome,
                                          shaded);
        /* If no cells decide it, the win is by count, so shade the winner's pieces. A tile
         * would hide the shade, so a piece on one is ringed. */
        bool by_numbers = shaded->len == before;
        for (Cell cell = 0; by_numbers && cell < finding->position->cell_count; cell++) {
            Stack stack = finding->position->cells[cell];
            Piece piece = stack_top(stack);
            if (piece && game_piece(reader->game, piece)->side == finding->outcome.winner)
                cells_add(reader->game->is_tile[stack_at(stack, 0) - 1]
                              ? reader->marks->on_cells[MARK_RING]
                              : shaded,
                          cell);
        }
    } else if (!claims_a_forced_win(reader)) {
        report_error(reader->report, span, "nobody is known to have won here");
        report_hint(reader->report,
                    "For the moves of a forced win, give 'turn' and claim 'win SIDE in N'.");
    } else if (reader->marks->numbers->len > 0) {
        report_error(reader->report, span,
                     "the winning line and the moves played cannot both be numbered");
        report_hint(reader->report, "Show the line in a diagram of its own, with 'continue: yes'.");
    } else {
        show_forced_line(reader, span);
    }
}
