format: 1
name: Agon
subtitle: or Queen’s Guard
aliases: [queens-guard]
summary: Bring your queen to the throne, and ring her with her six guards.
origin: Probably Victorian England
chapter: hexagons
text: agon.md

board:
  shape: hexagon
  size: 6
  smallest: 5 # on a shorter rim, an evenly spread start has pieces already trapped
  shading: rings
  regions: {throne: centre}
  marks: {throne: crown}

decoration:
  frame: inlay
  corners: [scroll]
  colours:
    light-cell: "#fdf6e3"
    dark-cell: "#e3b98a"
    line: "#4a2a1a"
    marked-cell: "#7d2a1e"
    ground: "#f6e6c4"
    ornament: "#8a3b22"
    trim: "#d9ac6c"

sides: [white, black]
pieces:
  W: {side: white, name: queen, count: 1, emblem: sun}
  w: {side: white, name: guard, count: 6}
  B: {side: black, name: queen, count: 1, emblem: sun}
  b: {side: black, name: guard, count: 6}

rules: {family: agon}

# Fourteen pieces spread evenly round the rim, in alternating colours.
start: >-
  W:rim@0    w:rim@2/14,rim@4/14,rim@6/14,rim@8/14,rim@10/14,rim@12/14
  B:rim@7/14 b:rim@1/14,rim@3/14,rim@5/14,rim@9/14,rim@11/14,rim@13/14

diagrams:
  win:
    claim: win white
    position: >-
      W:throne w:ring(1)
      B:ring(2)@5/12 b:ring(2)@1/12,ring(2)@4/12,ring(2)@9/12,ring(3)@3/18,ring(3)@11/18,ring(3)@16/18
    # The game below is for size 6. At another size, variant or opener, one is searched for.
    size: 6
    proof: >-
      e10-f10 g1-f1 i1-h2 a4-a5 j7-i7 b1-a1 h2-g3 k5-k4 a2-b3 a5-b6 e1-e2 k4-k5 i7-h7 b6-c6
      e2-e3 k1-j2 g3-g4 g10-g9 a6-b6 g9-f9 b3-c4 f1-g1 c4-d5 c6-c5 g4-f5 a1-b1 k3-j3 g1-g2
      j3-i3 c8-c7 e3-e4 j2-j3 h7-g7 g2-g3 i3-h4 k5-j6 h4-g5 j3-i4 g7-g6 b1-c2 d5-e6 c7-d7
      b6-c6 j6-i6 c6-d6 c2-d3 e4-e5 d7-e7 d6-f7 d3-e4 f7-f6 i4-h5 f10-g9 i6-i5 g9-g8 c5-c4
      g8-f8 i5-h6 f8-f7
  win-white: win
  win-black:
    claim: win black
    position: >-
      B:throne b:ring(1)
      W:ring(2)@11/12 w:ring(2)@3/12,ring(2)@7/12,ring(2)@10/12,ring(3)@2/18,ring(3)@7/18,ring(3)@12/18
    prove: yes

variants:
  free-start:
    subtitle: with the free start
    summary: Place your pieces on the rim; then bring your queen to the throne, and ring her with her guards.
    board: {smallest: 4}
    start: ""
    rules: {placing: rim}
