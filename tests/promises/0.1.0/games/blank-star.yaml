format: 1
name: Star board
board: {shape: star, size: 5, shading: tips}
variants:
  flat: {board: {orientation: flat}}
  cells: {board: {style: cells}}
  points: {board: {style: points, shading: plain}}
