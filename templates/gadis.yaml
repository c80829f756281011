format: 1
name: Gadis
subtitle: by Gerald Saiveau
summary: Cross the turning rings, and bring more of your pawns into the enemy’s home than come into yours.
origin: Gerald Saiveau, 1987; this edition is unofficial
chapter: contest

board:
  shape: rings
  size: 4x12
  smallest: 2
  outer: {split: 2, letter: o}
  turning: all!rim
  coordinates: {capitals: yes}
  shading: rings
  regions:
    white-home: rim&half(right)
    black-home: rim&half(left)
  marks: {white-home: tint white, black-home: tint black}

sides: [white, black]
pieces:
  W: {side: white, name: pawn, count: start}
  B: {side: black, name: pawn, count: start}

rules:
  family: gadis
  home: {white: white-home, black: black-home}
  short-cut: yes

start: W:white-home B:black-home

diagrams:
  win: win-white
  win-white: {claim: win white, find: yes}
  win-black: {claim: win black, find: yes}

variants:
  long-way:
    subtitle: by Gerald Saiveau; with no step from home to home
    rules: {short-cut: no}

languages:
  fr:
    subtitle: de Gerald Saiveau
    summary: Traversez les anneaux mobiles, et menez plus de pions dans le camp adverse qu’il n’en entre dans le vôtre.
    origin: Gerald Saiveau, 1987 ; édition non officielle
    sides: {white: les Blancs, black: les Noirs}
    pieces: {W: [pion, pions], B: [pion, pions]}
    full-names: {W: [pion blanc, pions blancs], B: [pion noir, pions noirs]}
    variants:
      long-way: {subtitle: de Gerald Saiveau ; sans passage direct d’un camp à l’autre}
