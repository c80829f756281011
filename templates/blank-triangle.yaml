format: 1
name: Triangle board
board: {shape: triangle, size: 9}
variants:
  flat: {board: {orientation: flat}}
  chequered: {board: {shading: chequered}}
  flat-chequered: {board: {orientation: flat, shading: chequered}}
  points: {board: {style: points}}
