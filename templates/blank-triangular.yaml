format: 1
name: Triangular tiling
board: {shape: triangular, size: 4}
variants:
  chequered: {board: {shading: chequered}}
  points: {board: {style: points}}
