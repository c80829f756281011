format: 1
name: Ring board
board: {shape: rings, size: 4}
variants:
  chequered: {board: {shading: chequered}}
  points: {board: {style: points}}
