format: 1
name: Wheel
board:
  points:
    hub: [0, 0]
    n: [1, 0deg]
    ne: [1, 60deg]
    se: [1, 120deg]
    s: [1, 180deg]
    sw: [1, 240deg]
    nw: [1, 300deg]
  links: n-s ne-sw nw-se n-ne-se-s-sw-nw-n
  regions: {axle: hub}
  marks: {axle: sun}
sides: [red, blue]
pieces:
  R: {side: red, name: rider, count: 2, forbidden: axle}
  B: {side: blue, name: brake, count: 1}
start: R:sw,se B:n
