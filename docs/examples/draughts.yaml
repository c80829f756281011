format: 1
name: International Draughts
board:
  shape: square
  size: 10
  shading: chequered
  coordinates:
    names: {dark: 1 2 ...}
sides: [white, black]
pieces:
  w: {side: white, name: man, plural: men, count: start}
  b: {side: black, name: man, plural: men, count: start}
start: w:dark&block(46,35) b:dark&block(16,5)
