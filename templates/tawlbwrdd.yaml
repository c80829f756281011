format: 1
name: Tawlbwrdd
subtitle: the king’s game of Wales
aliases: [tawl-bwrdd]
summary: The king breaks out to the edge of the board, or two attackers catch him between them.
origin: Wales, described in 1587; the rules are a modern reconstruction

board:
  shape: square
  size: 11
  smallest: 11
  sizes: odd
  why: The king begins on the middle square.
  regions:
    seat: centre
    guard: mirror(centre>n1 centre>n2 centre>n1>e1)
    camps: mirror(centre>n* centre>n*>e1 centre>n*>s1>e1 centre>n*>s2)
  marks: {guard: tint, camps: tint, seat: tint}

sides: [attackers, defenders]
colours: {attackers: black, defenders: white}
pieces:
  A: {side: attackers, name: attacker, count: start, letter: t}
  D: {side: defenders, name: defender, count: start, letter: T}
  K: {side: defenders, name: king, count: 1, letter: K, emblem: crown}

rules: {family: enclosure, escape: rim, king-taken: two, encirclement: yes}

start: "K:seat D:guard A:camps"

diagrams:
  win: win-defenders
  win-attackers:
    claim: win attackers
    find: yes
  win-defenders:
    claim: win defenders
    find: yes

variants:
  cross:
    subtitle: with the defenders in a cross
    board:
      regions:
        guard: mirror(centre>n1 centre>n2 centre>n3)
        camps: mirror(centre>n* centre>n*>e1 centre>n*>e2 centre>n*>s1)

  lewis:
    subtitle: with the Lewis cross
    board:
      regions:
        guard: mirror(centre>n1 centre>n2 centre>n3)
        camps: mirror(centre>n* centre>n*>e1 centre>n*>s1 centre>n*>s1>e1)
