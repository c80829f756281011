format: 1
name: Quarto
subtitle: by Blaise Müller
summary: Complete a line of four pieces that have something in common. Your opponent chooses each piece that you play.
origin: Gigamic, 1991; this edition is unofficial
chapter: contest

board:
  shape: square
  size: 4
  sizes: own
  why: There is one cell for each of the sixteen pieces.
  diagonals: all # only the two long ones have four cells
  regions: {diagonals: a1 b2 c3 d4 a4 b3 c2 d1}
  marks: {diagonals: tint}

decoration:
  frame: rules
  grain: yes
  colours:
    light-cell: "#faeed6"
    dark-cell: "#e6c89a"
    line: "#4a3220"
    ornament: "#7a4a26"
    trim: "#e2c493"

# A turn belongs to the side that places the piece, so North picks the first one.
sides: [south, north]
# A piece's number adds 1 for dark, 2 for square, 4 for large (tall, in wood) and 8 for hollow.
pieces:
  0: {name: small light solid disc, count: 1, colour: white, small: yes}
  1: {name: small dark solid disc, count: 1, colour: black, small: yes}
  2: {name: small light solid square, count: 1, colour: white, form: square, small: yes}
  3: {name: small dark solid square, count: 1, colour: black, form: square, small: yes}
  4: {name: large light solid disc, count: 1, colour: white}
  5: {name: large dark solid disc, count: 1, colour: black}
  6: {name: large light solid square, count: 1, colour: white, form: square}
  7: {name: large dark solid square, count: 1, colour: black, form: square}
  8: {name: small light hollow disc, count: 1, colour: white, small: yes, hollow: yes}
  9: {name: small dark hollow disc, count: 1, colour: black, small: yes, hollow: yes}
  10: {name: small light hollow square, count: 1, colour: white, form: square, small: yes, hollow: yes}
  11: {name: small dark hollow square, count: 1, colour: black, form: square, small: yes, hollow: yes}
  12: {name: large light hollow disc, count: 1, colour: white, hollow: yes}
  13: {name: large dark hollow disc, count: 1, colour: black, hollow: yes}
  14: {name: large light hollow square, count: 1, colour: white, form: square, hollow: yes}
  15: {name: large dark hollow square, count: 1, colour: black, form: square, hollow: yes}

rules: {family: quarto}

diagrams:
  start: {show: unplayed, to-move: no}
  win: win-south
  win-south:
    claim: win south
    find: yes
    moves: >-
      6@c2 1@a2 15@d4 7@a3 14@c3 5@d2 8@a4 9@b3 13@b1 12@d1 10@b2 0@b4 4@d3
  win-north:
    claim: win north
    find: yes
    moves: >-
      10@a2 5@b1 15@a1 9@c3 14@c4 3@d4 6@a3 0@d3 4@c2 8@b2 1@c1 12@d2

variants:
  squares:
    subtitle: by Blaise Müller, with squares of four
    summary: Complete a line or a square of four pieces that have something in common. Your opponent chooses each piece that you play.
    rules: {blocks: yes}
    diagrams:
      win-south:
        moves: >-
          5@c4 14@a2 0@a1 9@b2 11@d3 15@a3 4@d2 7@d1 6@d4 1@c2 2@c1
      win-north:
        moves: >-
          10@d1 4@d3 5@c1 11@a3 7@b2 1@b1 14@c2 2@c3 9@a1 6@b3
  beginners:
    variant-name: Beginners’ Game
    subtitle: by Blaise Müller, for beginners
    summary: Complete a line of four pieces of one colour or one shape. Your opponent chooses each piece that you play.
    rules: {features: colour form}
    diagrams:
      win-south:
        moves: >-
          6@d4 2@c2 11@d2 1@b3 15@c4 7@b1 14@a3 4@c3 3@a4 13@b4 12@d3 8@b2 5@d1 9@c1 10@a1
      win-north:
        moves: >-
          2@b3 0@d1 8@a3 15@b4 9@c2 13@c4 14@d4 7@d2 3@c1 12@a2 6@d3 10@c3

languages:
  fr:
    subtitle: de Blaise Müller
    summary: Alignez quatre pièces qui ont un point commun. C’est l’adversaire qui choisit chaque pièce que vous posez.
    origin: Gigamic, 1991 ; cette édition n’est pas officielle
    sides: {south: Sud, north: Nord}
    pieces:
      0: petit rond clair plein
      1: petit rond foncé plein
      2: petit carré clair plein
      3: petit carré foncé plein
      4: grand rond clair plein
      5: grand rond foncé plein
      6: grand carré clair plein
      7: grand carré foncé plein
      8: petit rond clair creux
      9: petit rond foncé creux
      10: petit carré clair creux
      11: petit carré foncé creux
      12: grand rond clair creux
      13: grand rond foncé creux
      14: grand carré clair creux
      15: grand carré foncé creux
    variants:
      squares:
        variant-name: Carrés
        subtitle: de Blaise Müller, avec les carrés de quatre
        summary: Réunissez en ligne ou en carré quatre pièces qui ont un point commun. C’est l’adversaire qui choisit chaque pièce que vous posez.
      beginners:
        variant-name: Jeu des débutants
        subtitle: de Blaise Müller, pour débutants
        summary: Alignez quatre pièces de même couleur ou de même forme. C’est l’adversaire qui choisit chaque pièce que vous posez.
