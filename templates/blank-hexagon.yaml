format: 1
name: Hexagon board
board: {shape: hexagon, size: 6}
