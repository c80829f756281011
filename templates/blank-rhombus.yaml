format: 1
name: Rhombus board
board: {shape: rhombus, size: 11}
variants:
  flat: {board: {orientation: flat}}
  chequered: {board: {shading: chequered}}
  flat-chequered: {board: {orientation: flat, shading: chequered}}
  points: {board: {style: points}}
