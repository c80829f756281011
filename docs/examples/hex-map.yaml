format: 1
name: Hex Map
board:
  shape: hexgrid
  size: 16x12
  orientation: flat
  coordinates: {form: "0101", inside: yes}
  regions: {woods: "around(0504,1) 0705", town: 1209}
  marks: {woods: tint green, town: tower}
