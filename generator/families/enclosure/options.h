/* The enclosure family's options, as indexes into its table and into a template's values. */
#pragma once

#include "families/enclosure/enclosure.h"

/* The options of one kind of special cell come in this order. */
enum { PLACE_CELLS, PLACE_STOP, PLACE_PASS, PLACE_ENTRY, PLACE_HOSTILE, PLACE_OPTIONS };

enum {
    THRONE,
    HELD_THRONE_HOSTILE = THRONE + PLACE_OPTIONS,
    CORNERS,
    FORTRESSES = CORNERS + PLACE_OPTIONS,
    ESCAPE = FORTRESSES + PLACE_OPTIONS,
    KING_ARMED,
    KING_TAKEN_BY,
    STEPS,
    ROLES,
    JUMPS,
    OFFICER_CAPTURE,
    BERSERK,
    SHIELDWALL,
    SHIELDWALL_FLANK,
    LINNAEAN,
    EXIT_FORT,
    ENCIRCLEMENT,
    NO_MOVE,
    LEADERS,
    ROW_CAPTURE,
    CORNER_CAPTURE,
    FEWEST,
    PLACING,
};

/* The values of the options that take a choice. */
enum { ATTACKERS = 1, DEFENDERS = 2, KING = 4, ALL = 8 };
enum { ARMED, UNARMED, ARMED_STANDING, ARMED_MOVING };
enum { SURROUNDED, TWO, SURROUNDED_ON_THRONE, SURROUNDED_NEAR_THRONE, SURROUNDED_OR_EDGE };
enum { ROLE_MAN, ROLE_OFFICER, ROLE_GUARD, ROLE_MERCENARY };
enum { JUMP_NONE, JUMP_PLAIN, JUMP_CAPTURING, JUMP_LIMITED };

/* pieces.c */
/* Finds the king, the leaders and the men. False if the game's pieces do not suit these rules. */
bool enclosure_sort_pieces(Enclosure *rules, const Game *game, bool leaders);
/* How each kind of piece moves and captures. */
void enclosure_read_pieces(Enclosure *rules, const Game *game, const RuleValue *values);

/* places.c */
/* Fills in the cells. False if one is both the throne and a corner. */
bool enclosure_read_places(Enclosure *rules, const RuleValue *values);
