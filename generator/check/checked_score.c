/* The moves of a `moves` block as a book prints them: "1. a6-b6 k1-j2 2. b6-c6xd7! {a remark}". */
#include <stdlib.h>
#include <string.h>

#include "check/checked.h"
#include "notation/sgf.h"

/* What its author wrote between two moves. */
typedef struct {
    GString *signs;   /* "!?" */
    GString *remarks; /* each with a space before it */
    int number;       /* of the move that follows, or 0 */
    Extent number_at;
} Gap;

static void gap_clear(Gap *gap) {
    g_string_free(gap->signs, TRUE);
    g_string_free(gap->remarks, TRUE);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Gap, gap_clear)

/* A record's tags, "[name:value]", are left out. */
static void add_remark(Gap *gap, const char *opening, size_t length) {
    g_autofree char *remark =
        g_strstrip(g_strdelimit(g_strndup(opening + 1, length), "\n\t{}", ' '));
    bool tag = *opening == '[' && remark[strspn(remark, G_CSET_a_2_z G_CSET_A_2_Z "-_")] == ':';
    if (*remark && !tag)
        g_string_append_printf(gap->remarks, " {%s}", remark);
}

/* The gap before move number `move`, from 0. One past the last move gives the gap at the end. */
static Gap read_gap(const MovesText *text, int move) {
    Gap gap = {g_string_new(""), g_string_new(""), 0, {0, 0}};
    if (!text || move > text->moves.count || sgf_begins(text->phrase.text))
        return gap;
    const char *all = text->phrase.text;
    const Extent *written = (const Extent *)text->written->data;
    const char *at = all + (move ? written[move - 1].offset + written[move - 1].length : 0);
    const char *end = move < text->moves.count ? all + written[move].offset : at + strlen(at);
    for (size_t length; at < end; at += MAX(length, 1)) {
        if (*at == '{' || *at == '[') {
            length = strcspn(at, *at == '{' ? "}" : "]");
            add_remark(&gap, at, length - 1);
        } else if ((length = strspn(at, G_CSET_DIGITS))) {
            gap.number = (int)MIN(strtol(at, NULL, 10), LIMIT_FILE_BYTES);
            gap.number_at = (Extent){at - all, length};
        } else if ((length = strspn(at, G_CSET_a_2_z G_CSET_A_2_Z))) {
            g_string_append_printf(gap.remarks, " %.*s", (int)length, at);
        } else if (*at == '!' || *at == '?') {
            g_string_append_c(gap.signs, *at);
        }
    }
    return gap;
}

/* Writes a move with its captures. A capture on the cell where it ends replaces the dash: a1xb2. */
static char *write_move(const Game *game, const Position *position, Move move) {
    if (game->family->notation.moves == MOVES_X_LANDS)
        return move_write(game, move);
    g_autoptr(GArray) tokens = g_array_new(FALSE, FALSE, sizeof(MoveToken));
    for (int i = 0; i < move.length; i++) {
        if (move.tokens[i].verb != MOVE_TAKES)
            g_array_append_val(tokens, move.tokens[i]);
    }
    g_autoptr(GArray) taken = family_captures(game, position, move);
    g_autoptr(GArray) cells = move_cells(move);
    MoveToken *last = &g_array_index(tokens, MoveToken, tokens->len - 1);
    if (taken->len == 1 && cells->len == 2 && last->verb == MOVE_TO &&
        (Cell)last->value == cells_at(taken, 0)) {
        last->verb = MOVE_TAKES;
        g_array_set_size(taken, 0);
    }
    for (guint i = 0; i < taken->len; i++)
        g_array_append_vals(tokens, (MoveToken[]){move_token(MOVE_TAKES, cells_at(taken, i))}, 1);
    return move_write(game, (Move){(MoveToken *)tokens->data, (int)tokens->len});
}

typedef struct {
    char *text;
    int turn, round; /* its number by turns and by rounds; a set-up is in round 0 */
    bool opens;      /* it is the first move of its round */
    int written;     /* its place among the moves as written; -1 for a pass that was left out */
} Entry;

static void entry_clear(void *entry) { g_free(((Entry *)entry)->text); }

static GArray *list_entries(const Checked *checked, const MovesText *text) {
    const Game *game = checked->edition->game;
    const Finding *finding = checked->finding;
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(entries, entry_clear);
    g_autoptr(Position) position = position_copy(finding->origin);
    int last_mover = NO_SIDE;
    int counted_from = finding->first_move - finding->moves_before;
    for (int i = 0, round = 0, written = 0; i < finding->played.count; i++) {
        Move move = moves_at(&finding->played, i);
        bool sets_up = family_is_setup(game, move);
        bool moves_again = position->turn == last_mover && game->side_count > 1;
        bool opens = position->turn == game->first && !sets_up && !moves_again;
        last_mover = sets_up ? NO_SIDE : position->turn;
        round += i >= counted_from && !sets_up && (opens || round == 0);
        if (i >= finding->first_move) {
            bool given = text && written < text->moves.count &&
                         move_is_pass(move) == move_is_pass(moves_at(&text->moves, written));
            Entry entry = {write_move(game, position, move), i - counted_from + 1, round, opens,
                           given ? written++ : -1};
            g_array_append_val(entries, entry);
        }
        family_play(game, position, move);
    }
    return entries;
}

static int number_of(const Entry *entry, Numbering numbering) {
    return numbering.offset + (numbering.every_turn ? entry->turn : entry->round);
}

/* If the author gives a reply its own number, every turn is numbered. */
static void infer_numbering(Checked *checked, const GArray *entries, const MovesText *text) {
    bool may_begin_anywhere =
        checked->finding->moves_before == 0 && checked->finding->verdict != VERDICT_ILLEGAL &&
        (checked->asked->position || checked->asked->proof || checked->description.continues.text);
    const Entry *first = NULL;
    int first_number = 0;
    int previous = 0;
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        g_auto(Gap) gap = read_gap(entry->written < 0 ? NULL : text, entry->written);
        checked->numbering.every_turn |= previous && gap.number == previous + 1 && !entry->opens;
        previous = gap.number;
        first_number = first ? first_number : gap.number;
        first = first || !gap.number ? first : entry;
    }
    if (first && may_begin_anywhere)
        checked->numbering.offset += first_number - number_of(first, checked->numbering);
    else if (first && first_number == first->turn && first_number != first->round)
        checked->numbering.every_turn = true;
}

void checked_write_score(Checked *checked, Report *report) {
    const MovesText *text = checked->asked->moves;
    g_autoptr(GArray) entries = list_entries(checked, text);
    infer_numbering(checked, entries, text);
    GString *score = g_string_new("");
    bool interrupted = true;
    bool warned = false;
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        const MovesText *source = entry->written < 0 ? NULL : text;
        g_auto(Gap) before = read_gap(source, entry->written);
        g_auto(Gap) after = read_gap(source, entry->written + 1);
        int number = number_of(entry, checked->numbering);
        if (before.number && before.number != number && number > 0 && !warned) {
            report_warning(report, phrase_locate(text->phrase, before.number_at),
                           "this is move %d, and is printed with that number", number);
            warned = true;
        }
        g_string_append(score, entry->written == 0 ? before.remarks->str : "");
        g_string_append_c(score, ' ');
        bool opens = entry->opens || checked->numbering.every_turn;
        if (number > 0 && (opens || interrupted))
            g_string_append_printf(score, "%d%s\u00A0", number, opens ? "." : "…");
        g_string_append_printf(score, "%s%s%s", entry->text, after.signs->str, after.remarks->str);
        interrupted = after.remarks->len > 0 || number <= 0;
    }
    checked->score = g_strchug(g_string_free(score, FALSE));
}
