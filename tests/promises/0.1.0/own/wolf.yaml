format: 1
name: Wolf and Lambs
board: {shape: hexagon, size: 3, shading: rings}
sides: [lambs, wolf]
colours: {lambs: white, wolf: black}
pieces:
  L: {side: lambs, name: lamb, count: 7, emblem: lamb}
  W: {side: wolf, name: wolf, plural: wolves, count: 1, emblem: hound}
rules:
  family: jumping
  steps: {lambs: forward-diagonal sideways, wolf: all}
  jumps: {wolf: all}
  chains: may-stop
  loses-at: {lambs: 2}
start: |
    . W .
   . . . .
  . . . . .
   L L L L
    L L L
diagrams:
  win: {claim: win lambs, find: yes}
