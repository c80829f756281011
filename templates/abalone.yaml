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
    south: bottom bottom>ne1 bottom>nw1 bottom!corners>ne1>nw1
    north: top top>se1 top>sw1 top!corners>se1>sw1
    brink: rim
    hollows: all
  marks: {brink: tint, hollows: ring}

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
    moves: MOVES
  win-white:
    claim: win white
    find: yes
    moves: MOVES

variants:
  belgian-daisy:
    subtitle: by Michel Lalet and Laurent Lévi; the Belgian daisy
    board: {sizes: own, why: The four daisies fit only the usual board.}
    start: X:around(b2,1),around(h8,1) O:around(b5,1),around(h5,1)
    diagrams:
      win-black:
        moves: MOVES
      win-white:
        moves: MOVES

languages:
  fr:
    name: Abalone
    subtitle: de Michel Lalet et Laurent Lévi
    summary: Une ligne de billes en pousse une plus courte. Soyez le premier à en éjecter six.
    origin: France, 1987 ; édité par Abalone, puis Asmodee. Cette édition n’est pas officielle
    sides: {black: les noirs, white: les blancs}
    pieces: {X: [bille, billes], O: [bille, billes]}
    full-names: {X: [bille noire, billes noires], O: [bille blanche, billes blanches]}
    variants:
      belgian-daisy: {subtitle: de Michel Lalet et Laurent Lévi ; la marguerite belge}
