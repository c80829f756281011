format: 1
name: Snub squares
board: {shape: snub-square, size: 3}
variants:
  chequered: {board: {shading: chequered}}
  points: {board: {style: points}}
