format: 1
name: Surakarta
origin: Java
board:
  shape: points
  size: 6
  # Each loop runs clockwise round a corner.
  arcs:
    a1: b1-a2 c1-a3
    a6: a5-b6 a4-c6
    f6: e6-f5 d6-f4
    f1: f2-e1 f3-d1
sides: [red, black]
pieces:
  R: {side: red, name: stone, count: start}
  B: {side: black, name: shell, count: start}
start: R:block(a1,f2) B:block(a5,f6)
