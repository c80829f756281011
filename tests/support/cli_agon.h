/* Agon positions, worked out from the rules, in the list form. */
#pragma once

#define BLACK_AT_HOME "B:k1 b:a4,b1,c8,g1,g10,k5"
#define WHITE_AT_HOME "W:a6 w:a2,e1,e10,i1,j7,k3"
#define AGON_START WHITE_AT_HOME " " BLACK_AT_HOME

#define WHITE_HAS_WON "W:f6 w:e5,e6,f5,f7,g5,g6 " BLACK_AT_HOME
#define WHITE_RINGS_EMPTY_THRONE "W:a6 w:e5,e6,f5,f7,g5,g6 " BLACK_AT_HOME
#define WHITE_WINS_BY_D5_E5 "W:f6 w:d5,e6,f5,f7,g5,g6 " BLACK_AT_HOME
#define GUARD_ON_THRONE "W:a6 w:f6,e1,e10,i1,j7,k3 " BLACK_AT_HOME

/* From the start, these moves trap the black guard on a4 between a3 and a5. */
#define MOVES_TO_TRAP_A4 "a2-a3 k1-j2 a6-a5"

/* Fails the test unless two lists put the same pieces on the same cells. */
void assert_same_position(const char *list, const char *other);

/* Each piece as CODE:CELL, in sorted order. The caller frees the array with g_strfreev. */
char **cli_pieces(const char *list);
