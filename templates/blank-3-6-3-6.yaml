format: 1
name: Trihexagonal tiling
board: {shape: trihexagonal, size: 3}
variants:
  chequered: {board: {shading: chequered}}
  points: {board: {style: points}}
