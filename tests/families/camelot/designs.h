/* Games of the Camelot family on other boards. */
#pragma once

#define ARMIES                                                                                     \
    "sides: [white, black]\n"                                                                      \
    "pieces: {K: {side: white, count: start}, M: {side: white, count: start}, "                    \
    "k: {side: black, count: start}, m: {side: black, count: start}}\n"

#define DESIGN(board, castles, start)                                                              \
    "format: 1\nname: Test\nboard: {" board "}\n" ARMIES                                           \
    "rules: {family: camelot, castle: " castles "}\nstart: " start "\n"

#define ENDS "{white: bottom, black: top}"
