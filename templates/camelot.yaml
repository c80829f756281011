format: 1
name: Camelot
subtitle: by George S. Parker
aliases: [inside-moves]
summary: Canter over your friends, jump your enemies, and bring two pieces into their castle.
origin: Parker Brothers, 1930; this edition is unofficial
chapter: leaping

board:
  shape: square
  size: 12x16
  sizes: own
  why: The outline, the castles and the two armies are drawn for this board alone.
  diagonals: all
  shading: chequered
  coordinates: {capitals: yes}
  cut: mirror(block(a1,e1) a2 b2 a3)
  regions: {white-castle: bottom, black-castle: top}
  marks: {white-castle: [tower, outline], black-castle: [tower, outline]}

sides: [white, black]
pieces:
  K: {side: white, name: knight, count: 4, emblem: chess-knight}
  M: {side: white, name: man, plural: men, count: 10}
  k: {side: black, name: knight, count: 4, emblem: chess-knight}
  m: {side: black, name: man, plural: men, count: 10}

rules:
  family: camelot
  castle: {white: white-castle, black: black-castle}

start: >-
  K:c6,d7,i7,j6 M:block(d6,i6),block(e7,h7) k:c11,d10,i10,j11 m:block(d11,i11),block(e10,h10)

diagrams:
  win: win-white
  win-white:
    claim: win white
    find: yes
  win-black:
    claim: win black
    find: yes

variants:
  free-canter:
    subtitle: in which a knight may canter past a capture
    rules: {canter-past: yes}
    diagrams:
      win-white:
        claim: win white
        find: yes
      win-black:
        claim: win black
        find: yes

languages:
  fr:
    subtitle: de George S. Parker
    summary: Sautez vos amis, prenez vos ennemis, et menez deux pièces dans le château adverse.
    origin: Parker Brothers, 1930 ; édition non officielle
    sides: {white: les Blancs, black: les Noirs}
    pieces: {K: [chevalier, chevaliers], M: [soldat, soldats], k: [chevalier, chevaliers], m: [soldat, soldats]}
    full-names:
      K: [chevalier blanc, chevaliers blancs]
      M: [soldat blanc, soldats blancs]
      k: [chevalier noir, chevaliers noirs]
      m: [soldat noir, soldats noirs]
    variants:
      free-canter: {subtitle: où un chevalier peut passer outre à une prise}
