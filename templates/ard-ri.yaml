format: 1
name: Ard Ri
subtitle: the high king
aliases: [ardri]
summary: A step at a time, the king pushes through to the edge, or the attackers close round him.
origin: Modern; said, without proof, to be Scottish

board:
  shape: square
  size: 7
  smallest: 7
  sizes: odd
  why: The king begins on the middle square.
  regions:
    throne: centre
    guard: mirror(centre>n1 centre>n1>e1)
    camps: mirror(centre>n* centre>n*>e1 centre>n*>s1)
  marks: {camps: tint, throne: knot}

sides: [attackers, defenders]
colours: {attackers: black, defenders: white}
pieces:
  A: {side: attackers, name: attacker, count: start, letter: t}
  D: {side: defenders, name: defender, count: start, letter: T}
  K: {side: defenders, name: king, count: 1, letter: K, emblem: crown}

rules: {family: enclosure, steps: 1, throne: throne, throne-hostile: king, escape: rim}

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
  weak-king:
    subtitle: with a king who falls to two
    rules: {king-taken: two}

  hostile-throne:
    subtitle: with a throne that is hostile to all
    rules: {throne-hostile: all}
