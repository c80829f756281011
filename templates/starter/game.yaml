# What `new` writes when it is given no game to start from.
format: 1
name: Starter
summary: Step, jump, and be the first to reach the far camp.
origin: a new game
board:
  shape: square
  size: 5
  shading: chequered
  regions: {south-camp: bottom@middle, north-camp: top@middle}
  marks: {south-camp: sun, north-camp: moon}
sides: [white, black]
pieces:
  w: {side: white, name: runner, count: start}
  b: {side: black, name: runner, count: start}
rules:
  family: jumping
  steps: forward sideways
  jumps: all
  goal: {white: north-camp, black: south-camp}
start: w:bottom b:top
diagrams:
  win: {claim: win white, find: yes}
