format: 1
name: Pretwa
origin: Bihar, India
board:
  points:
    hub: [0, 0]
    a1: [1, 0deg]
    a2: [1, 60deg]
    a3: [1, 120deg]
    a4: [1, 180deg]
    a5: [1, 240deg]
    a6: [1, 300deg]
    b1: [2, 0deg]
    b2: [2, 60deg]
    b3: [2, 120deg]
    b4: [2, 180deg]
    b5: [2, 240deg]
    b6: [2, 300deg]
    c1: [3, 0deg]
    c2: [3, 60deg]
    c3: [3, 120deg]
    c4: [3, 180deg]
    c5: [3, 240deg]
    c6: [3, 300deg]
  links: c1-c4 c2-c5 c3-c6
  arcs: {hub: a1-a1 b1-b1 c1-c1}   # three whole circles
sides: [red, black]
pieces:
  R: {side: red, name: man, plural: men, count: start}
  B: {side: black, name: man, plural: men, count: start}
rules:
  family: jumping
  steps: all
  jumps: all
  loses-at: 3
start: R:a1,a2,a3,b1,b2,b3,c1,c2,c3 B:a4,a5,a6,b4,b5,b6,c4,c5,c6
