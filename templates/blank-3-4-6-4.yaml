format: 1
name: Rhombi-trihexagonal
board: {shape: rhombitrihexagonal, size: 2}
variants:
  chequered: {board: {shading: chequered}}
  points: {board: {style: points}}
