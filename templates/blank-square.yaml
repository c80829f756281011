format: 1
name: Square board
board: {shape: square, size: 8}
