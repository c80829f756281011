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
    moves: >-
      c19-c15 i10-i9 p8-l8 j7-l7 a17-e17 j9-j7 f19-i19 g10-g14 e13-g13 j10-f10 g5-g10 h9-h10 f6-f9
      i9-g9 f3-f9 i8-f8 d10-e10 f8-e8 f1-f8 f10-f11 d8-e8 g9-e9 f14-f12 f11-f10 f8-f9 f10-b10
      d12-d9 b10-b19

variants:
  layout-b:
    subtitle: with the second layout
    board:
      regions:
        guard: mirror(j4 f6 j7 i8 j9)
        camps: mirror(c1 f1 f3 h4 g5 i5)
    diagrams:
      win-attackers:
        moves: >-
          e7-i7 f6-i6 f3-f11 j4-i4 l4-j4 j11-k11 a3-j3 j13-h13 o13-j13 j9-k9 j13-j11 i10-i11
          a17-d17 j10-j14 k15-k14 l11-l14 m15-j15 j7-l7 f17-j17 f14-f13 g15-g13 j14-d14 i15-i13
          l14-i14 l16-l10 k11-k10 j15-d15 i14-i17 d17-h17 n14-n11 q14-e14 p10-p11 e13-d13
      win-defenders:
        moves: >-
          s17-o17 j9-k9 q19-q15 j7-k7 e7-j7 i8-i7 d8-j8 i10-i8 f19-j19 j10-j6 i5-i6 h9-h6 k5-k6
          n6-l6 g5-j5 d10-d1 f3-j3 j6-i6 j5-i5 i6-k6 i5-k5 k6-j6 j3-j5 j6-i6 j5-i5 i6-j6 k5-j5
          j6-k6 j5-k5 h6-h5 a3-k3 k6-g6 i5-i6 g6-g2 i6-h6 g2-a2
