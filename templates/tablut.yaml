format: 1
name: Tablut
subtitle: the game that Linnaeus saw in Lapland
summary: The Swedish king breaks out to the edge of the board, or the Muscovites take him.
origin: Sápmi, written down in 1732

board:
  shape: square
  size: 9
  smallest: 9
  sizes: odd
  why: The king begins on the middle square.
  regions:
    throne: centre
    guard: mirror(centre>n1 centre>n2)
    camps: mirror(centre>n* centre>n*>e1 centre>n*>s1)
  marks: {guard: tint, camps: tint, throne: knot}

sides: [attackers, defenders]
colours: {attackers: black, defenders: white}
pieces:
  A: {side: attackers, name: attacker, count: start, letter: t}
  D: {side: defenders, name: defender, count: start, letter: T}
  K: {side: defenders, name: king, count: 1, letter: K, emblem: crown}

rules:
  family: enclosure
  throne: throne
  throne-stop: none
  escape: rim
  king-taken: surrounded-near-throne
  linnaean-capture: yes
  encirclement: yes

start: "K:throne D:guard A:camps"

diagrams:
  win: win-defenders
  win-attackers:
    claim: win attackers
    find: yes
  win-defenders:
    claim: win defenders
    find: yes

variants:
  smith:
    subtitle: with the strong king of the 1811 translation
    rules: {king-taken: surrounded}

  open-throne:
    subtitle: with a throne to which the king may return
    rules: {throne-stop: king}

  closed-throne:
    subtitle: with a throne that nobody may cross
    rules: {throne-pass: none}

  corner-escape:
    subtitle: with escape to the corners
    summary: The Swedish king breaks out to a corner of the board, or the Muscovites take him.
    board: {regions: {refuges: corners}, marks: {refuges: knot}}
    rules: {corners: refuges, escape: refuges}
