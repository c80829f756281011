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
  sizes: even
  why: Each dux begins just to its owner’s right of the centre line.
  regions:
    white-post: bottom@1/2>n1
    black-post: top@1/2>s1
    camps: top bottom
  marks: {camps: tint, white-post: dot, black-post: dot}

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
    moves: MOVES
  win-white:
    claim: win white
    find: yes
    moves: MOVES

variants:
  piso:
    subtitle: the Locus Ludi reconstruction “Piso”
    summary: Place your men where you will, then step them forward to catch the enemy between two.
    board: {size: 8, smallest: 7, sizes: any, why: ~, regions: ~, marks: ~}
    sides: [white, black]
    pieces: {X: {count: 20}, O: {count: 20}, d: ~, D: ~}
    rules: {leaders: no, row-capture: no, placing: yes, steps: 1, fewest: 2, no-move: counts}
    start: ""
    diagrams:
      win: win-white
      win-black:
        moves: MOVES
      win-white:
        moves: MOVES

languages:
  fr:
    name: Latroncules
    subtitle: la reconstitution de W. J. Kowalski
    summary: Prenez les pions en tenaille, et enfermez le chef ennemi.
    origin: Rome antique ; règles reconstituées
    sides: {black: les noirs, white: les blancs}
    pieces: {X: [pion, pions], O: [pion, pions], d: [dux, dux], D: [dux, dux]}
    full-names:
      X: [pion noir, pions noirs]
      O: [pion blanc, pions blancs]
      d: [dux noir, dux noirs]
      D: [dux blanc, dux blancs]
    variants:
      piso:
        subtitle: la reconstitution « Piso » de Locus Ludi
        summary: Posez vos pions où vous voulez, puis avancez pas à pas pour prendre l’ennemi en tenaille.
