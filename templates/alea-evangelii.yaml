format: 1
name: Alea Evangelii
subtitle: the game of the Gospels
aliases: [alea]
summary: On the greatest of tafl boards, the king breaks out to a corner, or the attackers take him.
origin: England and Ireland, tenth to twelfth centuries; the rules are a modern reconstruction

board:
  shape: points
  size: 19
  sizes: own
  why: Its start is the manuscript’s diagram, point for point.
  regions:
    throne: centre
    refuges: corners(2)
    guard: mirror(i5 j7 i8 j9)
    camps: mirror(c1 f1 f3 h4 j4 g5 f6)
  marks: {guard: ring, camps: dot, throne: knot, refuges: knot}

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
  corners: refuges
  corner-hostile: attackers defenders
  escape: refuges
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
  layout-b:
    subtitle: with the second layout
    board:
      regions:
        guard: mirror(j4 f6 j7 i8 j9)
        camps: mirror(c1 f1 f3 h4 g5 i5)
