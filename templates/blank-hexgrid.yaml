format: 1
name: Hex grid
board: {shape: hexgrid, size: 11x9}
variants:
  flat: {board: {orientation: flat}}
  chequered: {board: {shading: chequered}}
  flat-chequered: {board: {orientation: flat, shading: chequered}}
  points: {board: {style: points}}
