format: 1
name: Truncated trihexagonal
board: {shape: truncated-trihexagonal, size: 2}
variants:
  chequered: {board: {shading: chequered}}
  points: {board: {style: points}}
