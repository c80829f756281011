format: 1
name: Hnefatafl
subtitle: the king’s table of the Norse
aliases: [tafl, viking-chess]
summary: The king breaks out to the edge of the board, or the attackers take him.
origin: Viking Scandinavia; the rules are a modern reconstruction

board:
  shape: square
  size: 11
  smallest: 9
  sizes: odd
  why: The king begins on the middle square.
  regions:
    throne: centre
    guard: mirror(centre>n1 centre>n2 centre>n1>e1)
    camps: mirror(centre>n* centre>n*>e1 centre>n*>e2 centre>n*>s1)
  marks: {guard: tint, camps: tint, throne: knot}

sides: [attackers, defenders]
colours: {attackers: black, defenders: white}
pieces:
  A: {side: attackers, name: attacker, count: start, letter: t}
  D: {side: defenders, name: defender, count: start, letter: T}
  K: {side: defenders, name: king, count: 1, letter: K, emblem: crown}

rules:
  family: enclosure
  throne: throne
  escape: rim
  king-taken: surrounded-near-throne
  linnaean-capture: yes
  encirclement: yes

start: "K:throne D:guard A:camps"

diagrams:
  win: win-defenders
  win-attackers:
    claim: win attackers
    find: yes
    moves: >-
      d11-d9 g5-g3 g11-g9 g6-g5 k4-h4 g3-e3 a7-c7 d6-d5 h11-h9 e6-d6 k8-i8 d5-d4 a4-c4 e3-e4 a8-d8
      d4-d3 h1-h3 f6-g6 g1-g3 g6-e6 e11-e9 e4-e3 i8-i6 e3-e4 f2-e2 e6-g6 e2-h2 d3-d5 k7-i7 d6-d7
      b6-d6 e7-d7 a6-d6 f7-d7 c4-c6 g6-e6 e9-e7 f8-e8 c7-e7 e6-d6 e7-e6
  win-defenders:
    claim: win defenders
    find: yes
    moves: >-
      e11-e9 g5-h5 h1-h4 e7-d7 d11-d8 d7-e7 g11-g9 e5-d5 h11-h8 g6-g5 a7-d7 e6-e5 d1-d4 e5-e3
      a4-c4 e3-d3 f2-f3 f5-e5 e1-e3 d3-a3 k7-i7 f6-e6 g1-g4 f4-e4 j6-i6 a3-a2 h8-h7 a2-e2 k8-g8
      e5-f5 d8-e8 e6-f6 c4-c6 f7-f8 a8-d8 e2-d2 g9-f9 f5-f4 a5-b5 d2-f2 g8-g9 f8-f7 e8-f8 f6-e6
      f10-e10 e4-a4 f1-e1 e6-e3 g4-g3 e3-a3

variants:
  fetlar:
    subtitle: by the Fetlar rules
    summary: The king breaks out to a corner of the board, or the attackers take him.
    origin: Rules of the Fetlar Hnefatafl Panel, 2007; an unofficial edition
    board: {regions: {refuges: corners}, marks: {refuges: knot}}
    rules: {corners: refuges, escape: refuges, king-taken: surrounded, linnaean-capture: no}
    diagrams:
      win-attackers:
        moves: >-
          g11-g9 d6-d8 d1-d6 d8-e8 a4-e4 f4-g4 h1-h4 f5-f4 h11-h8 e8-b8 a5-d5 f8-c8 a7-c7 e7-e9
          d11-d7 g5-h5 k5-i5 g6-g5 c7-c6 e9-e8 k4-i4 e8-e9 f10-f9 e9-e7 d7-d10 b8-b9 d10-f10 f7-f8
          g1-g3 f6-f7 c6-c7 c8-d8 k7-i7 b9-d9 a8-c8 d8-e8 e11-e10 d9-d8 i7-h7 d8-d9 h8-g8 d9-d8
          a6-a8 e7-d7 k8-h8 e8-e9 a8-b8 e9-b9 e10-e8 g7-g6 e8-e7 f7-f5 f10-b10 f4-f3 e4-f4 f5-f6
          f4-f5 e6-e5 f2-f5 f6-f7 c8-f8 f7-f6 e1-e6 f6-f7 g8-g7
      win-defenders:
        moves: >-
          h1-h4 f4-d4 h4-f4 d6-d7 d11-d9 f8-e8 k8-g8 e6-c6 k4-h4 h6-h7 h11-h8 h7-i7 a8-c8 g6-h6
          a7-c7 c6-d6 f2-g2 f7-f8 a5-d5 d4-d3 f4-d4 d3-f3 f10-h10 i7-i6 f11-f9 f3-e3 k7-i7 i6-i2
          a4-c4 f5-f3 d4-e4 e3-b3 e4-e2 f6-f4 c4-d4 f3-k3 e2-e4 k3-e3 h4-g4 e3-g3 e1-e4 f4-k4
          e4-g4 k4-k1

  copenhagen:
    subtitle: by the Copenhagen rules
    summary: The king breaks out to a corner or builds a fort on the edge, or the attackers take him.
    origin: Rules of Aage Nielsen, Adam Bartley and Tim Millar, 2012; an unofficial edition
    board: {regions: {refuges: corners}, marks: {refuges: knot}}
    rules:
      corners: refuges
      escape: refuges
      king-taken: surrounded
      linnaean-capture: no
      shieldwall: yes
      exit-fort: yes
    diagrams:
      win-attackers:
        moves: >-
          k4-h4 h6-h7 k5-h5 h7-h8 j6-h6 f8-e8 g11-g9 e8-b8 e11-e8 b8-c8 a5-c5 e7-d7 f10-f8 d6-d4
          d11-d8 d7-d5 b6-b8 g7-h7 g1-g3 d4-e4 a6-c6 h7-j7 h11-h9 h8-i8 k6-i6 j7-j10 d1-d3 j10-j5
          k7-h7 j5-k5 h5-i5 e4-d4 h1-g1 i8-i9 a7-d7 d4-e4 c6-d6 e4-d4 e8-e7 g6-g7 h7-h8 i9-i8
          k8-j8 k5-k2 g3-k3 g5-g4 d3-f3 g7-j7 i6-j6 f7-j7 h6-g6 f5-h5 h8-h6 f6-f5 i5-g5 j7-k7
          k3-g3 k7-h7 j8-h8 f4-g4 f3-f4 f5-f7 g6-g7
      win-defenders:
        moves: >-
          h1-h4 f8-c8 k8-f8 c8-c3 a8-d8 e5-e3 e11-e8 e6-e4 g11-g10 g7-h7 g10-g7 h7-i7 g7-g8 i7-i6
          h11-h7 g5-h5 h4-j4 i6-i2 d11-d9 f5-d5 d9-f9 f6-e6 a7-c7 e4-c4 d1-d2 e6-e5 k5-i5 g6-g5
          f9-e9 c3-b3 f2-e2 b3-b4 g1-g4 e3-g3 e2-e4 g3-e3 a5-c5 i2-f2 c7-c6 e3-e2 f10-f9 e5-e3
          d2-d3 e3-k3 d3-f3 k3-k1
