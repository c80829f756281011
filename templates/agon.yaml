format: 1
name: Agon
subtitle: or Queen’s Guard
aliases: [queens-guard]
summary: Bring your queen to the throne, and ring her with her six guards.
origin: England, 19th century
text: agon.md

board:
  shape: hexagon
  size: 6
  smallest: 5 # on a shorter rim, an evenly spread start has pieces already trapped
  shading: rings
  regions: {throne: centre}
  marks: {throne: crown}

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
    prove: yes # at another size, variant or opener, the stored game gives way to a search

variants:
  free-start:
    subtitle: with the free start
    board: {smallest: 4}
    start: ""
    rules: {placing: rim}
