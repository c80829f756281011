format: 1
name: Truncated squares
board: {shape: truncated-square, size: 5}
variants:
  chequered: {board: {shading: chequered}}
  points: {board: {style: points}}
