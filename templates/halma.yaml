format: 1
name: Halma
subtitle: by George Howard Monks
summary: Step and hop across the board, and be the first to fill the far camp.
origin: 1883 or 1884; this edition is unofficial
chapter: leaping

board:
  shape: square
  size: 16
  smallest: 8 # on a smaller board the camps of four players overlap
  diagonals: all
  shading: chequered
  regions:
    north-west: around(top&left,2) around(top&left,1)>e2 around(top&left,1)>s2
    north-east: around(top&right,2) around(top&right,1)>w2 around(top&right,1)>s2
    south-east: around(bottom&right,2) around(bottom&right,1)>w2 around(bottom&right,1)>n2
    south-west: around(bottom&left,2) around(bottom&left,1)>e2 around(bottom&left,1)>n2
    # Two players have camps of 19, which reach one square farther than those of 13.
    far-camp: north-west north-west>e1 north-west>s1
    near-camp: south-east south-east>w1 south-east>n1
  marks: {near-camp: outline, far-camp: outline}

sides: [white, black]
pieces:
  W: {side: white, count: start}
  B: {side: black, count: start}

rules:
  family: racing
  goal: {white: far-camp, black: near-camp}

start: W:near-camp B:far-camp

diagrams:
  win: win-white
  win-white:
    claim: win white
    find: yes
  win-black:
    claim: win black
    find: yes

players:
  4:
    board:
      marks:
        near-camp: ~
        far-camp: ~
        south-west: outline
        north-west: outline
        north-east: outline
        south-east: outline
    sides: [white, black, red, blue]
    pieces:
      R: {side: red, count: start}
      U: {side: blue, count: start}
    rules:
      goal: {white: north-east, black: south-east, red: south-west, blue: north-west}
    start: W:south-west B:north-west R:north-east U:south-east
    diagrams:
      win-white:
        claim: win white
        find: yes
      win-black:
        claim: win black
        find: yes
      win-red:
        claim: win red
        find: yes
      win-blue:
        claim: win blue
        find: yes

variants:
  no-blocking:
    subtitle: with Parlett’s rule against blocking
    rules: {full-goal-wins: yes}
    diagrams:
      win-white:
        claim: win white
        find: yes
      win-black:
        claim: win black
        find: yes

languages:
  fr:
    subtitle: de George Howard Monks
    summary: Traversez le plateau pas à pas ou par bonds, et remplissez le premier le camp opposé.
    origin: 1883 ou 1884 ; édition non officielle
    sides: {white: les Blancs, black: les Noirs, red: les Rouges, blue: les Bleus}
    pieces: {W: [pion, pions], B: [pion, pions], R: [pion, pions], U: [pion, pions]}
    full-names:
      W: [pion blanc, pions blancs]
      B: [pion noir, pions noirs]
      R: [pion rouge, pions rouges]
      U: [pion bleu, pions bleus]
    variants:
      no-blocking: {subtitle: avec la règle de Parlett contre le blocage}
