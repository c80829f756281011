format: 1
name: Tchag
subtitle: by Jean Georges
summary: Every move takes a tile away, and the board closes up. Capture all four enemy pawns.
origin: Jean Georges, 2003; this edition is unofficial
chapter: contest

# The tiles are the real board. This is only a mat to lay them on, and to name their places by.
board:
  shape: square
  size: 6
  smallest: 6
  sizes: even
  why: The 36 tiles start in the middle; a larger mat only leaves them room to drift.
  diagonals: all
  shading: chequered # as the tiles are laid
  regions:
    field: ring(0) ring(1) ring(2)
    anchor: centre&half(left)&half(bottom)
  marks: {}

decoration:
  frame: zigzag
  colours:
    light-cell: "#fbf4e6"
    dark-cell: "#e6c4a0"
    line: "#43291c"
    ornament: "#a8482a"
    trim: "#e6c4a0"

sides: [red, yellow]
pieces:
  R: {side: red, name: pawn, count: 4}
  Y: {side: yellow, name: pawn, count: 4}
  b: {name: black tile, count: 18, form: tile, colour: black, emblem: four-ways}
  g: {name: grey tile, count: 18, form: tile, colour: grey, emblem: four-corners}

rules: {family: tchag}

start: >-
  b:field&dark g:field&light
  R:anchor>nw1,anchor>nw1>n1,anchor>e2,anchor>e2>s1
  Y:anchor>ne2,anchor>ne1>n1,anchor>sw1,anchor>s1

diagrams:
  win: win-red
  win-red:
    claim: win red
    position: >-
      b:anchor,anchor>w1,anchor>n1,anchor>ne1,anchor>e2,anchor>s1,anchor>ne1>n1
      g:anchor>e1,anchor>nw1,anchor>se1,anchor>n2,anchor>ne1>e1,anchor>sw1
      R:anchor>n1,anchor>se1
  win-yellow:
    claim: win yellow
    position: >-
      b:anchor>e1,anchor>nw1,anchor>n1,anchor>se1,anchor>ne1>e1
      g:anchor,anchor>ne1,anchor>s1,anchor>e2,anchor>ne1>n1,anchor>w1
      Y:anchor>e1

languages:
  fr:
    subtitle: de Jean Georges
    summary: Chaque coup retire une tuile, et le plateau se resserre. Prenez les quatre pions adverses.
    origin: Jean Georges, 2003 ; édition non officielle
    sides: {red: les Rouges, yellow: les Jaunes}
    pieces:
      R: [pion, pions]
      Y: [pion, pions]
      b: [tuile noire, tuiles noires]
      g: [tuile grise, tuiles grises]
    full-names: {R: [pion rouge, pions rouges], Y: [pion jaune, pions jaunes]}
