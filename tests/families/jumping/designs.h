/* Games of a designer's own, which the jumping family must play from their templates alone. */
#pragma once

#include "support/every_game.h"

#define DESIGN(board, rules, start)                                                                \
    "format: 1\nname: Design\nboard: {" board "}\nsides: [white, black]\n"                         \
    "pieces: {O: {side: white, count: start}, X: {side: black, count: start}}\n"                   \
    "rules: {family: jumping, " rules "}\nstart: '" start "'\n"

#define BOTH_MUST_JUMP "jumps: all, chains: must-finish, must-capture: yes"

#define ALQUERQUE                                                                                  \
    DESIGN("shape: points, size: 5, diagonals: alternate", BOTH_MUST_JUMP,                         \
           "O:block(a1,e2),d3,e3 X:block(a4,e5),a3,b3")

/* Each side advances, jumps any way, and wins by filling the two far corners. */
#define HEXAGON                                                                                    \
    DESIGN("shape: hexagon, size: 3",                                                              \
           "steps: forward-diagonal, jumps: all, chains: may-stop, loses-at: 1, "                  \
           "goal: {white: top&corners, black: bottom&corners}",                                    \
           "O:bottom X:top")
