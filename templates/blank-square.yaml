format: 1
name: Square board
board: {shape: square, size: 8}
variants:
  chequered: {board: {shading: chequered}}
  holes: {board: {style: holes}}
