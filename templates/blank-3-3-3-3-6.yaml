format: 1
name: Snub hexagons
board: {shape: snub-hexagonal, size: 2}
variants:
  chequered: {board: {shading: chequered}}
  points: {board: {style: points}}
