format: 1
name: Hexagon board
board: {shape: hexagon, size: 6}
variants:
  flat: {board: {orientation: flat}}
  chequered: {board: {shading: chequered}}
  flat-chequered: {board: {orientation: flat, shading: chequered}}
  points: {board: {style: points}}
