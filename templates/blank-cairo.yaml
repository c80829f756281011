format: 1
name: Cairo pentagons
board: {shape: cairo, size: 3}
variants:
  chequered: {board: {shading: chequered}}
  points: {board: {style: points}}
