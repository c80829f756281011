format: 1
name: Brandubh
subtitle: the black raven
aliases: [brandub]
summary: With four defenders against eight, the king runs for a corner.
origin: Medieval Ireland; the rules are a modern reconstruction

board:
  shape: square
  size: 7
  smallest: 7
  sizes: odd
  why: The king begins on the middle square.
  regions:
    throne: centre
    refuges: corners
    guard: mirror(centre>n1)
    camps: mirror(centre>n* centre>n*>s1)
  marks: {guard: tint, camps: tint, throne: knot, refuges: knot}

sides: [attackers, defenders]
colours: {attackers: black, defenders: white}
pieces:
  A: {side: attackers, name: attacker, count: start, letter: t}
  D: {side: defenders, name: defender, count: start, letter: T}
  K: {side: defenders, name: king, count: 1, letter: K, emblem: crown}

rules:
  family: enclosure
  throne: throne
  throne-hostile: attackers defenders
  corners: refuges
  escape: refuges
  king-taken: surrounded-on-throne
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
  ballinderry:
    subtitle: on the Ballinderry board
    board: {style: holes, lines: no, marks: {throne: ring, refuges: arc}}
