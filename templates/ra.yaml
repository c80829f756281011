format: 1
name: Ra
subtitle: a game by Marco Donadoni
summary: Black guards the ankh and White the sun. Be first into the other’s cell, in as great a force as you can.
origin: International Team, 1981; this edition is unofficial

board:
  shape: hexagon
  size: 7
  smallest: 5 # on a smaller board the outer stacks fall off the edge
  # The stacks stand two cells from home, so a home is never nearer the centre than three.
  regions: {ankh: centre>w3>w1/4, sun: centre>e3>e1/4}
  marks: {ankh: ankh, sun: sun}

sides: [black, white]
pieces:
  b: {side: black, count: 9}
  w: {side: white, count: 9}

rules:
  family: ra
  home: {black: ankh, white: sun}
  short-merge: yes

start: >-
  bbb:ankh>e2,ankh>ne1>nw1,ankh>se1>sw1
  www:sun>w2,sun>ne1>nw1,sun>se1>sw1

match:
  target: 7
  lead: 2
  scores:
    One piece enters the enemy’s Ra cell: 1
    Two pieces enter together: 3
    Three pieces enter together: 6
    Every enemy piece is captured: 3

diagrams:
  win: win-black
  win-black: {claim: win black, find: yes}
  win-white: {claim: win white, find: yes}
