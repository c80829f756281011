format: 1
name: Latrunculi
subtitle: W. J. Kowalski’s reconstruction
aliases: [ludus-latrunculorum]
summary: Take men by catching them between two of your own, and shut in the enemy’s leader.
origin: Ancient Rome; rules reconstructed
chapter: ancient

board:
  shape: square
  size: 12x8
  smallest: 4 # each side needs a rank for its men and one for its dux
  regions:
    white-post: bottom@1/2>n1
    black-post: top@middle>w1>s1
    camps: top bottom
  marks: {camps: tint, white-post: dot, black-post: dot}

decoration:
  frame: cable
  lettering: {top: LVDVS, bottom: LATRVNCVLORVM}
  colours:
    light-cell: "#f8f4ec"
    dark-cell: "#dccbb4"
    line: "#3a3230"
    ornament: "#8d2f2a"
    trim: "#dcc08c"

sides: [black, white]
pieces:
  X: {side: black, name: man, plural: men, count: start}
  d: {side: black, name: dux, plural: duces, count: 1, emblem: helmet}
  O: {side: white, name: man, plural: men, count: start}
  D: {side: white, name: dux, plural: duces, count: 1, emblem: helmet}

rules: {family: enclosure, leaders: yes, row-capture: yes, corner-capture: yes}

start: X:top d:black-post O:bottom D:white-post

diagrams:
  win: win-black
  win-black:
    claim: win black
    find: yes
    moves: >-
      g8-g3 f1-f4 g3-g5 e1-e4 h8-h2 i1-i2 j8-j6 g2-g4 i8-i4 h1-h4 d8-d4 d1-f1 f7-f4 g1-g3 i4-h4
  win-white:
    claim: win white
    find: yes
    moves: >-
      i8-i5 g2-g7 f7-f4 g1-g4 h8-h4 f1-f3 j8-h8 g7-g4 g8-g6 i1-i4 e8-e3 d1-d3 f8-f5 e1-e4

variants:
  piso:
    subtitle: the Locus Ludi reconstruction “Piso”
    summary: Place your men where you will, then move a step at a time to catch the enemy between two.
    board: {size: 8, smallest: 7, regions: ~, marks: ~}
    sides: [white, black]
    pieces: {X: {count: 20}, O: {count: 20}, d: ~, D: ~}
    rules: {leaders: no, row-capture: no, placing: yes, steps: 1, fewest: 2, no-move: counts}
    start: ""
    diagrams:
      win: win-white
      win-black:
        moves: >-
          e5 d5 g4 c5 e4 d4 d6 e6 f5 c6 e3 f4 b5 e7 c4 f6 g5 c3 d3 d7 g6 g3 d8 f3 e8 e2 c2 h4 f7
          f2 b4 b3 b6 b7 d2 d1 c7 g7 a6 a3 c2-b2 c3-c2 d3-d2 d4-d3 c4-d4 c5-d5 b5-c5 d3-d4 e5-e4
          f3-f4 a6-a7 f4-f5 b6-c6 h4-h5 c6-d6 h5-g5 d6-d7 e6-e7 a7-b7 d4-d5 b7-b6 d1-d2 b6-c6
          g3-f3 d7-d6 e7-d7 e8-e7 f5-e5 c7-d7 g7-g6 b2-b3 f3-f4 e7-e6 d5-d6 c5-d5 e5-e4 b4-c4
          f6-e6 b3-c3 a3-b3 c6-c5 d2-d3 d8-c8 d3-d4 c8-c7 b3-b4 d7-d6 g5-g4 c7-c6 b4-c4 d5-e5
          g6-g5 c5-d5 e2-e3 c6-c5 e6-f6 e5-e6 g5-f5 d6-c6 f2-f3 e6-e5 f6-e6 c6-c7 e6-d6 c5-d5
          d6-e6 c7-d7 e6-d6
      win-white:
        moves: >-
          d4 d5 e6 f6 e4 e5 c5 f5 c4 c3 e7 f3 d3 c6 b5 e3 d6 f4 d7 g3 d1 f2 b3 b6 b4 d2 e1 e8 f7
          c1 g4 g6 e2 f1 c7 c2 h5 a3 g5 a4 f7-g7 b6-b7 g7-g6 c6-b6 c7-c6 f5-f6 d7-d8 f4-f5 g4-f4
          g3-g4 h5-h4 a3-a2 b3-a3 a4-a5 a3-b3 c2-c3 d4-d3 c1-c2 d3-d4 c2-d2 d4-d3 a5-a4 e1-e2
          f3-e3 f4-e4 a2-a3 e6-e5 f6-e6 g6-f6 f2-f3 g5-f5 a3-a2 d1-d2 a4-a5 d6-d5 b7-c7 d8-c8
          e8-e7 c8-c7 e7-e6 d5-d6 a2-a3 c7-b7 f1-f2 b3-c3 f3-e3 d6-d5 f2-f3 c6-d6 a3-a2 f5-f4
          a2-b2 e2-f2 e3-e2 c3-c2 b2-b3 c2-b2 a5-a4 c4-d4 e2-e3 f2-e2

languages:
  fr:
    name: Latroncules
    subtitle: la reconstitution de W. J. Kowalski
    summary: Prenez les pions en tenaille, et enfermez le chef ennemi.
    origin: Rome antique ; règles reconstituées
    sides: {black: les Noirs, white: les Blancs}
    pieces: {X: [pion, pions], O: [pion, pions], d: [dux, dux], D: [dux, dux]}
    full-names:
      X: [pion noir, pions noirs]
      O: [pion blanc, pions blancs]
      d: [dux noir, dux noirs]
      D: [dux blanc, dux blancs]
    variants:
      piso:
        subtitle: la reconstitution « Piso » de Locus Ludi
        summary: Posez vos pions où vous voulez, puis déplacez-les pas à pas pour prendre l’ennemi en tenaille.
