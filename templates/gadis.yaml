format: 1
name: Gadis
subtitle: by Gerald Saiveau
summary: Cross the turning rings, and bring more of your pawns into the enemy’s home than come into yours.
origin: Gerald Saiveau, 1987; this edition is unofficial
chapter: contest

board:
  shape: rings
  size: 4x12
  smallest: 2
  outer: {split: 2, letter: o}
  turning: all!rim
  coordinates: {capitals: yes}
  shading: rings
  regions:
    white-home: rim&half(right)
    black-home: rim&half(left)
  marks: {}

sides: [white, black]
pieces:
  W: {side: white, name: pawn, count: start}
  B: {side: black, name: pawn, count: start}

rules:
  family: gadis
  home: {white: white-home, black: black-home}
  short-cut: yes

start: W:white-home B:black-home

diagrams:
  win: win-white
  win-white: {claim: win white, find: yes}
  win-black: {claim: win black, find: yes}
