format: 1
name: Petteia
subtitle: a modern reconstruction
aliases: [polis, poleis, pessoi]
summary: Catch an enemy stone between two of your own, until none is left that can move.
origin: Ancient Greece; rules reconstructed
chapter: ancient

board:
  shape: square
  size: 8
  smallest: 4 # with fewer than four stones a side there is hardly a game
  regions: {camps: top bottom}
  marks: {camps: tint}

sides: [black, white]
pieces:
  X: {side: black, name: stone, count: start}
  O: {side: white, name: stone, count: start}

rules: {family: enclosure}

start: X:top O:bottom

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
  single-step:
    subtitle: a modern reconstruction, with single steps
    rules: {steps: 1, row-capture: yes, corner-capture: yes}
    diagrams:
      win-black:
        moves: MOVES
      win-white:
        moves: MOVES
  wide:
    subtitle: a modern reconstruction, on the wide board
    board: {size: 12x8}
    diagrams:
      win-black:
        moves: MOVES
      win-white:
        moves: MOVES

languages:
  fr:
    name: Petteia
    subtitle: une reconstitution moderne
    summary: Prenez un pion ennemi entre deux des vôtres, jusqu’à ce qu’aucun ne puisse plus bouger.
    origin: Grèce antique ; règles reconstituées
    sides: {black: les noirs, white: les blancs}
    pieces: {X: [pion, pions], O: [pion, pions]}
    full-names: {X: [pion noir, pions noirs], O: [pion blanc, pions blancs]}
    variants:
      single-step: {subtitle: "une reconstitution moderne, pas à pas"}
      wide: {subtitle: "une reconstitution moderne, sur le grand plateau"}
