format: 1
name: Hnefatafl
subtitle: the king’s table of the Norse
aliases: [tafl, viking-chess]
summary: The king breaks out to the edge of the board, or the attackers take him.
origin: Viking Scandinavia; the rules are a modern reconstruction

board:
  shape: square
  size: 11
  smallest: 9
  sizes: odd
  why: The king begins on the middle square.
  regions:
    throne: centre
    guard: mirror(centre>n1 centre>n2 centre>n1>e1)
    camps: mirror(centre>n* centre>n*>e1 centre>n*>e2 centre>n*>s1)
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
  fetlar:
    subtitle: by the Fetlar rules
    summary: The king breaks out to a corner of the board, or the attackers take him.
    origin: Rules of the Fetlar Hnefatafl Panel, 2007; an unofficial edition
    board: {regions: {refuges: corners}, marks: {refuges: knot}}
    rules: {corners: refuges, escape: refuges, king-taken: surrounded, linnaean-capture: no}

  copenhagen:
    subtitle: by the Copenhagen rules
    summary: The king breaks out to a corner or builds a fort on the edge, or the attackers take him.
    origin: Rules of Aage Nielsen, Adam Bartley and Tim Millar, 2012; an unofficial edition
    board: {regions: {refuges: corners}, marks: {refuges: knot}}
    rules:
      corners: refuges
      escape: refuges
      king-taken: surrounded
      linnaean-capture: no
      shieldwall: yes
      exit-fort: yes
