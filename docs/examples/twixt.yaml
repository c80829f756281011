format: 1
name: TwixT
origin: Alex Randolph, 1962
board:
  shape: points
  size: 24
  style: holes
  cut: corners
  coordinates: {rows: down, capitals: yes}
  lines: no
  # The guide lines, a knight's move at a time.
  links: b2-p9 b2-i16 w2-i9 w2-p16 b23-p16 b23-i9 w23-i16 w23-p9
  # A band lies outside its row, so these are just within the outermost holes.
  regions: {north: top>s1, south: bottom>n1, west: left>e1, east: right>w1}
  marks: {north: edge red, south: edge red, west: edge black, east: edge black}
sides: [red, black]
pieces:
  R: {side: red, name: peg, count: 50}
  B: {side: black, name: peg, count: 50}
