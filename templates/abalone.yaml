format: 1
name: Abalone
subtitle: by Michel Lalet and Laurent Lévi
summary: A longer line of marbles pushes a shorter. Be first to push six over the edge.
origin: France, 1987; published by Abalone, then Asmodee. This edition is unofficial
chapter: contest

board:
  shape: hexagon
  size: 5
  smallest: 4 # on a smaller board the two sides would touch
  coordinates: {numbers: diagonal}
  regions:
    south: around(bottom,1) bottom!corners>ne1>nw1
    north: around(top,1) top!corners>se1>sw1
    brink: rim
    hollows: all
  marks: {brink: tint, hollows: hollow}

decoration:
  frame: waves
  corners: [sprig]
  colours:
    light-cell: "#f3f8f9"
    dark-cell: "#bcd8e2"
    line: "#243a48"
    ground: "#fbfaf3"
    ornament: "#2f6484"
    trim: "#d3e6ec"

sides: [black, white]
pieces:
  X: {side: black, name: marble, count: start}
  O: {side: white, name: marble, count: start}

rules: {family: abalone}

start: X:south O:north

diagrams:
  win: win-black
  win-black:
    claim: win black
    find: yes
    moves: >-
      a1:c3-b2 i9:g7-h8 b2:d4-c3 h5:g5-g5 a5:c5-b5 h6:f6-g6 c5:e5-d5 i7-h6 b3:d5-c4 i8:g6-h7
      c4:e6-d5 h6:f6-g6 b4:b6-c4 h4-g4 a2:a4-b3 h7:f5-g6 b4:d4-c4 g4-f3 e4:e5-e5 f3:f4-e3 d5:f7-e6
      h5:f5-g5 f7:g8-g8 g7:e5-f6 c6:e6-d6 g6:e4-f5 h9:g8-g8 f5:d3-e4 b5:d5-c5 e4:c2-d3 b3:b2-b2
      d3:c2-c2 c5:e5-d5 b1:c2-c2 c4:c3-c3 h6-g6 c3:c2-c2 d3:e3-e4 b2:c2-c3 h8-g7 d6:f6-e6 i5:i6-i6
      e6:g6-f6 f4-e3 g6:h6-h6
  win-white:
    claim: win white
    find: yes
    moves: >-
      a5:c5-b5 i5:g5-h5 b5:d5-c5 i6:g6-h6 b6-b5 h8:f6-g7 a3:c5-b4 h9:i9-g8 a4:b5-b5 h6:f6-g6
      b3:d5-c4 h7:f5-g6 b4:d4-c4 i7:i8-h6 c4:e4-d4 h7:f5-g6 b5:c6-c6 g5:e5-f5 d7-e7 f5:d5-e5 b1-c2
      e5:c5-d5 b2:d4-c3 c5:b5-b5 a2-b2 a5:b5-b5 e7:e5-e6 b5:d5-c5 d4:f4-e4 c5:e5-d5 f4:g4-g4
      h6:h5-h5 c2:e4-d3 g8:g6-g7 c6:e6-d6 g7:g5-g6 b2:c3-c3 g5:g4-g4 d6:f6-e6 h4:g4-g4 e6:g6-f6
      h8-g7 d3:d4-d4 g3:g4-g4 f6:h6-g6 g4:h5-h5

variants:
  belgian-daisy:
    subtitle: by Michel Lalet and Laurent Lévi; the Belgian daisy
    board: {sizes: own, why: The four daisies fit only the usual board.}
    start: X:around(b2,1),around(h8,1) O:around(b5,1),around(h5,1)
    diagrams:
      win-black:
        moves: >-
          i9:g7-h8 g5:h6-f5 h8:f6-g7 g4:i6-f4 a1:c3-b2 h6:g6-g6 a2:b3-b3 b5:c5-c5 c2:c4-c3
          h4:i5-g4 c3:c5-c4 g6:f6-f6 c5:c6-c6 b6-b5 b1:b3-b2 b5-c5 d6:c6-c6 h5-h6 c7:b6-b6
          h6:f4-g5 c4:b4-b4 c5-d6 h9:g8-g8 f6:d6-e6 b2:b4-c3 e6:c6-d6 a4:a5-b4 g4:g5-g5 b4:b5-b5
      win-white:
        moves: >-
          i8:h7-h7 a5:c5-b5 i9:g7-h8 i5:g5-h5 b1:c2-c2 h5:f5-g5 h8:f6-g7 a4:b4-b4 h7:g6-g6
          b6:b4-b5 a2:c2-b2 b5:b3-b4 g8:g6-g7 b3:b2-b2 g7:g5-g6 c6:c4-c5 d3:c2-c2 c5:c3-c4
          g5:g4-g4 c3:c2-c2 g3:g4-f3 c1:c2-c2 h9-g8 c3:b2-b2 g6:f5-f5 d3:c2-c2

languages:
  fr:
    name: Abalone
    subtitle: de Michel Lalet et Laurent Lévi
    summary: Une ligne de billes en pousse une plus courte. Soyez le premier à en éjecter six.
    origin: France, 1987 ; édité par Abalone, puis Asmodee. Cette édition n’est pas officielle
    sides: {black: les Noirs, white: les Blancs}
    pieces: {X: [bille, billes], O: [bille, billes]}
    full-names: {X: [bille noire, billes noires], O: [bille blanche, billes blanches]}
    variants:
      belgian-daisy: {variant-name: Marguerite belge, subtitle: de Michel Lalet et Laurent Lévi ; la marguerite belge}
