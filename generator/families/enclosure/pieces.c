/* Works out from a template what each kind of piece is, and what it may do. */
#include "families/enclosure/options.h"

bool enclosure_sort_pieces(Enclosure *rules, const Game *game, bool leaders) {
    if (game->side_count != 2 || game->piece_count > ENCLOSURE_MOST_KINDS)
        return false;
    rules->defenders = 1;
    for (int i = 0; i < game->piece_count; i++) {
        const PieceKind *kind = &game->pieces[i];
        Piece piece = (Piece)(i + 1);
        int side = kind->side;
        bool king = !leaders && g_str_equal(kind->code, "K");
        if (side == NO_SIDE || (king && kind->count != 1))
            return false;
        rules->army[side] |= piece_set(piece);
        if (king) {
            rules->king = piece;
            rules->defenders = side;
        } else if (leaders && kind->count == 1 && !rules->leader[side]) {
            rules->leader[side] = piece;
        } else {
            rules->men[side] |= piece_set(piece);
            rules->man[side] = rules->man[side] ? rules->man[side] : piece;
        }
    }
    rules->attackers = 1 - rules->defenders;
    return rules->man[0] && rules->man[1] && (!leaders || (rules->leader[0] && rules->leader[1]));
}

static PieceSet pieces_with(const Game *game, const RuleValue *value, int choice) {
    PieceSet set = 0;
    for (int i = 0; i < game->piece_count; i++)
        set |= value->of_piece[i] == choice ? piece_set((Piece)(i + 1)) : 0;
    return set;
}

static void read_roles(Enclosure *rules, const Game *game, const RuleValue *values) {
    PieceSet men = rules->men[0] | rules->men[1];
    PieceSet officers = men & pieces_with(game, &values[ROLES], ROLE_OFFICER);
    PieceSet fighters = men & ~pieces_with(game, &values[ROLES], ROLE_GUARD);
    PieceSet kings_and_leaders = (rules->army[0] | rules->army[1]) & ~men;
    int armed = values[KING_ARMED].number[0];
    rules->mercenaries = men & pieces_with(game, &values[ROLES], ROLE_MERCENARY);
    rules->victims = fighters;
    rules->jumpable = men & ~officers;
    rules->king_captors =
        values[OFFICER_CAPTURE].number[0] ? officers & rules->army[rules->attackers] : 0;
    rules->moving_captors =
        fighters | (armed == ARMED || armed == ARMED_MOVING ? kings_and_leaders : 0);
    rules->standing_captors =
        fighters | (armed == ARMED || armed == ARMED_STANDING ? kings_and_leaders : 0);
}

static void count_at_start(Enclosure *rules, const Game *game) {
    for (int i = 0; i < game->piece_count; i++) {
        Piece piece = (Piece)(i + 1);
        g_autoptr(GArray) cells = position_find(game->start, piece);
        int count = rules->placing ? game->pieces[i].count : (int)cells->len;
        rules->men_at_start[game->pieces[i].side] +=
            piece_in(piece, rules->men[0] | rules->men[1]) ? count : 0;
        for (int other = 1; other <= game->piece_count; other++)
            rules->most_in_play[other] +=
                piece_in(other, enclosure_forms(rules, piece)) ? count : 0;
    }
}

void enclosure_read_pieces(Enclosure *rules, const Game *game, const RuleValue *values) {
    read_roles(rules, game, values);
    for (int i = 0; i < game->piece_count; i++) {
        int steps = values[STEPS].of_piece[i];
        rules->steps[i + 1] = steps ? steps : game->board->cell_count;
    }
    rules->capturing_jumpers = pieces_with(game, &values[JUMPS], JUMP_CAPTURING);
    rules->limited_jumpers = pieces_with(game, &values[JUMPS], JUMP_LIMITED);
    rules->jumpers = rules->capturing_jumpers | rules->limited_jumpers |
                     pieces_with(game, &values[JUMPS], JUMP_PLAIN);
    count_at_start(rules, game);
}
