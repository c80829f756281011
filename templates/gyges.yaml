format: 1
name: Gygès
subtitle: by Claude Leroy
summary: Nobody owns the pieces. Bounce one from your nearest row across the board and into the far goal.
origin: Swiss Games, 1985; this edition is unofficial
aliases: [gygès]
chapter: contest

board:
  shape: square
  size: 6
  sizes: own
  why: Each player fills a row with two pieces of each of the three kinds.
  beyond: {GN: top, GS: bottom}
  regions: {first-rows: top bottom, goals: GN GS}
  marks: {first-rows: tint, goals: crown}

sides: [south, north]
pieces:
  1: {name: single, count: 4, colour: black, emblem: one-ring}
  2: {name: double, count: 4, colour: black, emblem: two-rings}
  3: {name: triple, count: 4, colour: black, emblem: three-rings}

rules:
  family: gyges
  behind: {south: GS, north: GN}

# One of the 8,100 starts.
start: "1:c1,d1,c6,d6 2:b1,e1,b6,e6 3:a1,f1,a6,f6"

diagrams:
  win: win-south
  win-south:
    claim: win south
    find: yes
  win-north:
    claim: win north
    find: yes

languages:
  fr:
    subtitle: de Claude Leroy
    summary: Les pièces ne sont à personne. De rebond en rebond, menez-en une de votre première rangée jusqu’au but opposé.
    origin: Swiss Games, 1985 ; cette édition n’est pas officielle
    sides: {south: Sud, north: Nord}
    pieces:
      1: [pièce simple, pièces simples]
      2: [pièce double, pièces doubles]
      3: [pièce triple, pièces triples]
