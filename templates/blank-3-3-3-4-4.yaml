format: 1
name: Elongated triangular
board: {shape: elongated-triangular, size: 5x3}
variants:
  chequered: {board: {shading: chequered}}
  points: {board: {style: points}}
