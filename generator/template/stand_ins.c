#include "template/stand_ins.h"

#include <math.h>
#include <string.h>

#include "base/words.h"
#include "game/family.h"
#include "template/translation.h"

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

/* A piece gets the chessman of the same name. Of the rest, the most numerous kind gets the pawns,
 * and each other kind the first unused chessman of which a set has enough. */
static void assign_chessmen(const Game *game, int side, int *assigned) {
    bool taken[CHESSMEN] = {false};
    for (int pass = 0; pass < 3; pass++) {
        for (int kind = 0; kind < game->piece_count; kind++) {
            const PieceKind *piece = &game->pieces[kind];
            if (piece->side != side || (pass > 0 && assigned[kind] >= 0))
                continue;
            int man = pass == 0 ? words_find(piece->name, men)
                      : pass == 1 && piece->count > 2 && rank_in_side(game, kind) == 0 ? PAWN
                                                                                       : -1;
            for (int next = KING; pass == 2 && man < 0 && next < CHESSMEN; next++)
                man = !taken[next] && in_a_set[next] >= MIN(piece->count, 2) ? next : -1;
            assigned[kind] = man >= 0 && !taken[man] ? man : -1;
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

static StandIn describe_chessman(const Game *game, const PieceKind *piece, int man, bool white,
                                 const Language *language) {
    /* Whole phrases, since in many languages a colour agrees with its noun. */
    static const char *const named[2][CHESSMEN][2] = {
        {{PHRASE("the black king")},
         {PHRASE("the black queen")},
         {PHRASE("{count} black rook"), PHRASE("{count} black rooks")},
         {PHRASE("{count} black bishop"), PHRASE("{count} black bishops")},
         {PHRASE("{count} black knight"), PHRASE("{count} black knights")},
         {PHRASE("{count} black pawn"), PHRASE("{count} black pawns")}},
        {{PHRASE("the white king")},
         {PHRASE("the white queen")},
         {PHRASE("{count} white rook"), PHRASE("{count} white rooks")},
         {PHRASE("{count} white bishop"), PHRASE("{count} white bishops")},
         {PHRASE("{count} white knight"), PHRASE("{count} white knights")},
         {PHRASE("{count} white pawn"), PHRASE("{count} white pawns")}}};
    int count = man < 0 ? 0 : MIN(piece->count, in_a_set[man]);
    g_autofree char *more = language_count(language, piece->count - count);
    g_autofree char *any = man < 0 && piece->count == 1
                               ? language_say(language, white ? "white man" : "black man", NULL)
                               : language_say(language, white ? "white men" : "black men", NULL);
    if (man < 0)
        return (StandIn){language_say(language,
                                      "{count} more {men}, marked “{code}” with a sticker", "count",
                                      more, "men", any, "code", piece->code, NULL),
                         NULL};
    g_autofree char *first =
        language_say_count(language, named[white][man][0], named[white][man][1], MAX(count, 1));
    if (piece->count <= count)
        return (StandIn){g_steal_pointer(&first), emblems[man]};
    return (StandIn){
        language_say(language,
                     one_set_serves(game, piece->side)
                         ? "{first}, and {count} more of the {men}"
                         : "{first}, and {count} more {men}, for which you need a second set",
                     "first", first, "count", more, "men", any, NULL),
        emblems[man]};
}

/* For a side whose colour is not a known one, this is the side's name. */
static char *name_colour(const Edition *edition, int side, const Language *language) {
    static const char *const colours[] = {
        PHRASE("white"), PHRASE("black"),  PHRASE("red"),  PHRASE("blue"),   PHRASE("yellow"),
        PHRASE("green"), PHRASE("purple"), PHRASE("grey"), PHRASE("orange"), NULL};
    int colour = words_find(edition->side_colours[side], colours);
    if (colour >= 0)
        return language_say(language, colours[colour], NULL);
    return edition->translation ? edition_side_name(edition, side)
                                : g_strdup(edition->side_colours[side]);
}

/* A chess set has two colours, so with more sides, or shared pieces, stickers tell them apart. */
static char *describe_any_men(const Edition *edition, const PieceKind *piece, int rank,
                              const Language *language) {
    static const char *const phrases[2][2] = {{PHRASE("any man, with one {colour} sticker"),
                                               PHRASE("any {count} men, with {colour} stickers")},
                                              {PHRASE("any man, with one blank sticker"),
                                               PHRASE("any {count} men, with blank stickers")}};
    bool shared = piece->side == NO_SIDE;
    g_autofree char *colour = shared ? NULL : name_colour(edition, piece->side, language);
    g_autofree char *count = language_count(language, piece->count);
    g_autofree char *words = language_say(language, phrases[shared][piece->count != 1], "count",
                                          count, "colour", colour, NULL);
    return rank == 0 ? g_steal_pointer(&words)
                     : language_say(language, "{stickers} marked “{code}”", "stickers", words,
                                    "code", piece->code, NULL);
}

static char *describe_plain(const PieceKind *piece, int rank, const OwnPieces *own,
                            const char *look, const Language *language) {
    bool stacked = rank > 0 && own->kind != OWN_LOOSE;
    int many = stacked ? rank + 1 : piece->count;
    g_autofree char *count = language_count(language, many);
    g_autofree char *english = words_plural(own->one, own->plural, many);
    g_autofree char *things = language_say(language, english, "count", count, NULL);
    if (stacked) {
        g_autofree char *stacks =
            language_say_count(language, "{count} stack", "{count} stacks", piece->count);
        return language_say(language, "{stacks} of {count} {things}, {look}", "stacks", stacks,
                            "count", count, "things", things, "look", look, NULL);
    }
    g_autofree char *words =
        g_strdup_printf("%s %s%s %s", count, things, own->kind == OWN_COINS ? "," : "", look);
    if (rank == 0)
        return g_steal_pointer(&words);
    g_autofree char *spots = language_say_count(language, "{count} spot", "{count} spots", rank);
    return language_say(language, "{things}, marked with {spots} of paint or tape", "things", words,
                        "spots", spots, NULL);
}

/* Kinds with colours of their own may be many and may be stacked in play, so they get stickers
 * instead of stacks or spots. */
static char *describe_marked(const PieceKind *piece, const OwnPieces *own,
                             const Language *language) {
    g_autofree char *count = language_count(language, piece->count);
    g_autofree char *english = words_plural(own->one, own->plural, piece->count);
    g_autofree char *things = language_say(language, english, "count", count, NULL);
    g_autofree char *words = g_strdup_printf("%s %s", count, things);
    return language_say(language, "{stickers} marked “{code}”", "stickers", words, "code",
                        piece->code, NULL);
}

/* What tells this side's coins or stones from the others'. */
static char *describe_side(const Edition *edition, bool coins, int side, int lighter,
                           const Language *language) {
    const Game *game = edition->game;
    if (side != NO_SIDE && game->side_count <= 2 && coins)
        return language_say(language, side == lighter ? "heads up" : "tails up", NULL);
    if (side != NO_SIDE && game->side_count <= 2)
        return language_say(
            language, side == lighter ? "of the lighter colour" : "of the darker colour", NULL);
    if (game->side_count == 0)
        return language_say(language, coins ? "either way up" : "of any colour", NULL);
    if (side == NO_SIDE)
        return language_say(language, coins ? "with blank stickers" : "in a colour for them alone",
                            NULL);
    g_autofree char *colour = name_colour(edition, side, language);
    return language_say(language, coins ? "with {colour} stickers" : "in a colour for {colour}",
                        "colour", colour, NULL);
}

GArray *stand_ins_choose(const Edition *edition, const OwnPieces *own, int lighter,
                         const Language *language) {
    const Game *game = edition->game;
    GArray *stand_ins = g_array_new(FALSE, FALSE, sizeof(StandIn));
    g_array_set_clear_func(stand_ins, stand_in_clear);
    int assigned[LIMIT_PIECE_KINDS] = {0};
    for (int side = NO_SIDE; side < game->side_count; side++)
        assign_chessmen(game, side, assigned);
    for (int kind = 0; kind < game->piece_count; kind++) {
        const PieceKind *piece = &game->pieces[kind];
        g_autofree char *look =
            describe_side(edition, own->kind == OWN_COINS, piece->side, lighter, language);
        StandIn stand_in = {0};
        if (own->kind != OWN_CHESSMEN && edition->piece_looks[kind].colour)
            stand_in.words = describe_marked(piece, own, language);
        else if (own->kind != OWN_CHESSMEN)
            stand_in.words = describe_plain(piece, rank_in_side(game, kind), own, look, language);
        else if (game->side_count <= 2 && piece->side != NO_SIDE)
            stand_in =
                describe_chessman(game, piece, assigned[kind], piece->side == lighter, language);
        else
            stand_in.words = describe_any_men(edition, piece, rank_in_side(game, kind), language);
        g_array_append_val(stand_ins, stand_in);
    }
    return stand_ins;
}

/* Whether things of this kind can do what the game's pieces do, in enough colours. */
static bool kind_serves(const Edition *edition, OwnKind kind) {
    const Game *game = edition->game;
    bool stacked = game->family->tallest_stack > 1;
    for (Cell cell = 0; cell < game->start->cell_count; cell++)
        stacked |= stack_height(game->start->cells[cell]) > 1;
    bool turned = false;
    for (int i = 0; i < game->piece_count; i++)
        turned |= edition->piece_backs[i] != i + 1;
    if (game->side_count > 2 || (turned && kind != OWN_COINS))
        return false;
    if (kind == OWN_CHESSMEN)
        return !stacked && one_set_serves(game, 0) && one_set_serves(game, 1);
    return !stacked || kind != OWN_LOOSE;
}

/* The widest that fits, of a kind and with this in its id; NULL if none does. Chessmen need room
 * for fingers, and what is too small to handle is not suggested. */
static const OwnPieces *widest_that_fits(OwnKind kind, const char *in_id, double cell,
                                         double width) {
    double room = kind == OWN_CHESSMEN ? scale_piece_share(false) * cell : width;
    const OwnPieces *widest = NULL;
    for (const OwnPieces *own = own_pieces; own->id; own++) {
        if (own->kind == kind && strstr(own->id, in_id) && own->diameter <= room + 1e-9 &&
            own->diameter >= COMFORTABLE_PIECE_MM && (!widest || own->diameter > widest->diameter))
            widest = own;
    }
    return widest;
}

char *stand_ins_advise(const Edition *edition, double cell, double width,
                       const Language *language) {
    enum { MOST_NAMED = 4 };
    static const struct {
        OwnKind kind;
        const char *in_id;
    } order[] = {{OWN_CHESSMEN, "chess"}, {OWN_STACKING, "draughts"}, {OWN_STACKING, "chip"},
                 {OWN_LOOSE, ""},         {OWN_COINS, "euro"},        {OWN_COINS, "us-"},
                 {OWN_COINS, "uk-"}};
    for (int i = 0; i < edition->game->piece_count; i++) {
        const PieceLook *look = &edition->piece_looks[i];
        if (look->colour || look->form != FORM_ROUND || look->small || look->hollow)
            return NULL;
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < G_N_ELEMENTS(order) && names->len < MOST_NAMED; i++) {
        const OwnPieces *own = widest_that_fits(order[i].kind, order[i].in_id, cell, width);
        if (own && kind_serves(edition, own->kind))
            g_ptr_array_add(names, language_say(language, own->many, NULL));
    }
    bool any = names->len > 0;
    g_ptr_array_add(names, NULL);
    g_autofree char *list =
        any ? language_list(language, (const char *const *)names->pdata, MOST_NAMED) : NULL;
    g_autofree char *length = language_decimal(language, floor(10 * width + 1e-7) / 10);
    return language_say(
        language,
        any ? "Or use pieces of your own, up to {length}\u00A0mm across: {pieces} will fit."
            : "Or use pieces of your own, such as buttons, up to {length}\u00A0mm across.",
        "length", length, "pieces", list, NULL);
}
