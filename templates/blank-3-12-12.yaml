format: 1
name: Truncated hexagons
board: {shape: truncated-hexagonal, size: 2}
variants:
  chequered: {board: {shading: chequered}}
  points: {board: {style: points}}
