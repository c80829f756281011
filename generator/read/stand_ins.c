#include "read/stand_ins.h"

#include "base/words.h"

enum { KING, QUEEN, ROOK, BISHOP, KNIGHT, PAWN, CHESSMEN, MEN_OF_A_COLOUR = 16 };

static const char *const men[] = {"king", "queen", "rook", "bishop", "knight", "pawn", NULL};
static const char *const emblems[] = {"chess-king",   "chess-queen",  "chess-rook",
                                      "chess-bishop", "chess-knight", "chess-pawn"};
static const int in_a_set[] = {1, 1, 2, 2, 2, 8};

static void stand_in_clear(void *stand_in) { g_free(((StandIn *)stand_in)->words); }

/* 0 for a side's most numerous kind, 1 for the next, and so on. */
static int rank_in_side(const Game *game, int kind) {
    int rank = 0;
    for (int other = 0; other < game->piece_count; other++) {
        int more = game->pieces[other].count - game->pieces[kind].count;
        rank += game->pieces[other].side == game->pieces[kind].side &&
                (more > 0 || (more == 0 && other < kind));
    }
    return rank;
}

/* A piece takes the chessman of its own name; otherwise the commonest kind takes the pawns, and
 * each other the first man left of which a set has enough. */
static void deal_chessmen(const Game *game, int side, int *dealt) {
    bool taken[CHESSMEN] = {false};
    for (int pass = 0; pass < 3; pass++) {
        for (int kind = 0; kind < game->piece_count; kind++) {
            const PieceKind *piece = &game->pieces[kind];
            if (piece->side != side || (pass > 0 && dealt[kind] >= 0))
                continue;
            int man = pass == 0 ? words_find(piece->name, men)
                      : pass == 1 && piece->count > 2 && rank_in_side(game, kind) == 0 ? PAWN
                                                                                       : -1;
            for (int next = KING; pass == 2 && man < 0 && next < CHESSMEN; next++)
                man = !taken[next] && in_a_set[next] >= MIN(piece->count, 2) ? next : -1;
            dealt[kind] = man >= 0 && !taken[man] ? man : -1;
            if (man >= 0)
                taken[man] = true;
        }
    }
}

static bool one_set_serves(const Game *game, int side) {
    gint64 count = 0;
    for (int kind = 0; kind < game->piece_count; kind++)
        count += game->pieces[kind].side == side ? game->pieces[kind].count : 0;
    return count <= MEN_OF_A_COLOUR;
}

static StandIn describe_chessman(const Game *game, const PieceKind *piece, int man,
                                 const char *colour) {
    if (man < 0)
        return (StandIn){g_strdup_printf("%d more %s %s, marked “%s” with a sticker", piece->count,
                                         colour, piece->count == 1 ? "man" : "men", piece->code),
                         NULL};
    int count = MIN(piece->count, in_a_set[man]);
    GString *words = g_string_new("");
    if (in_a_set[man] == 1)
        g_string_printf(words, "the %s %s", colour, men[man]);
    else
        g_string_printf(words, "%d %s %s%s", count, colour, men[man], count == 1 ? "" : "s");
    if (piece->count > count)
        g_string_append_printf(words,
                               one_set_serves(game, piece->side)
                                   ? ", and %d more of the %s men"
                                   : ", and %d more %s men, for which you need a second set",
                               piece->count - count, colour);
    return (StandIn){g_string_free(words, FALSE), emblems[man]};
}

/* A set has two colours, so any other side is told by its stickers. */
static StandIn describe_any_men(const Edition *edition, const PieceKind *piece, int rank) {
    const char *colour = piece->side == NO_SIDE ? "blank" : edition->side_colours[piece->side];
    GString *words = g_string_new("");
    if (piece->count == 1)
        g_string_printf(words, "any man, with one %s sticker", colour);
    else
        g_string_printf(words, "any %d men, with %s stickers", piece->count, colour);
    if (rank > 0)
        g_string_append_printf(words, " marked “%s”", piece->code);
    return (StandIn){g_string_free(words, FALSE), NULL};
}

static StandIn describe_plain(const PieceKind *piece, int rank, const OwnPieces *own,
                              const char *look) {
    bool coins = own->kind == OWN_COINS;
    const char *plural = piece->count == 1 ? "" : "s";
    g_autofree char *many =
        words_plural(own->one, own->plural, rank > 0 && own->kind != OWN_LOOSE ? 2 : piece->count);
    if (rank > 0 && own->kind != OWN_LOOSE)
        return (StandIn){
            g_strdup_printf("%d stack%s of %d %s, %s", piece->count, plural, rank + 1, many, look),
            NULL};
    g_autofree char *marks =
        g_strdup_printf(", marked with %d spot%s of paint or tape", rank, rank == 1 ? "" : "s");
    return (StandIn){g_strdup_printf("%d %s%s %s%s", piece->count, many, coins ? "," : "", look,
                                     rank > 0 ? marks : ""),
                     NULL};
}

/* What tells this side's coins or stones from the others'. */
static char *describe_side(const Edition *edition, const OwnPieces *own, int side, int lighter) {
    const Game *game = edition->game;
    bool coins = own->kind == OWN_COINS;
    if (side != NO_SIDE && game->side_count <= 2)
        return g_strdup(coins             ? (side == lighter ? "heads up" : "tails up")
                        : side == lighter ? "of the lighter colour"
                                          : "of the darker colour");
    if (side == NO_SIDE && game->side_count == 0)
        return g_strdup(coins ? "either way up" : "of any colour");
    return g_strdup_printf(coins ? "with %s stickers" : "in a colour for %s",
                           side == NO_SIDE ? (coins ? "blank" : "them alone")
                                           : edition->side_colours[side]);
}

GArray *stand_ins_choose(const Edition *edition, const OwnPieces *own, int lighter) {
    const Game *game = edition->game;
    GArray *stand_ins = g_array_new(FALSE, FALSE, sizeof(StandIn));
    g_array_set_clear_func(stand_ins, stand_in_clear);
    int dealt[LIMIT_PIECE_KINDS] = {0};
    for (int side = NO_SIDE; side < game->side_count; side++)
        deal_chessmen(game, side, dealt);
    for (int kind = 0; kind < game->piece_count; kind++) {
        const PieceKind *piece = &game->pieces[kind];
        g_autofree char *look = describe_side(edition, own, piece->side, lighter);
        StandIn stand_in;
        if (own->kind != OWN_CHESSMEN)
            stand_in = describe_plain(piece, rank_in_side(game, kind), own, look);
        else if (game->side_count <= 2 && piece->side != NO_SIDE)
            stand_in = describe_chessman(game, piece, dealt[kind],
                                         piece->side == lighter ? "white" : "black");
        else
            stand_in = describe_any_men(edition, piece, rank_in_side(game, kind));
        g_array_append_val(stand_ins, stand_in);
    }
    return stand_ins;
}
