format: 1
name: Gliński's Chess
origin: Władysław Gliński, 1936
board:
  shape: hexagon
  size: 6
  orientation: flat
  shading: chequered
  coordinates: {numbers: bent, skip: j, inside: no}
