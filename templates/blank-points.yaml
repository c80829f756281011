format: 1
name: Points board
board: {shape: points, size: 9}
variants:
  diagonals: {board: {diagonals: alternate}}
  all-diagonals: {board: {diagonals: all}}
  cross: {board: {size: 7, smallest: 5, diagonals: alternate, cut: corners(2)}}
  go: {board: {size: 19, snug: yes, coordinates: {skip: i, capitals: yes}}}
