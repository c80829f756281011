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
  style: holes
  links: a1-d4 a4-d1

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
  win-north:
    claim: win north
    find: yes

variants:
  squares:
    subtitle: by Blaise Müller, with squares of four
    summary: Complete a line or a square of four pieces that have something in common. Your opponent chooses each piece that you play.
    rules: {blocks: yes}
  beginners:
    subtitle: by Blaise Müller, for beginners
    summary: Complete a line of four pieces of one colour or one shape. Your opponent chooses each piece that you play.
    rules: {features: [colour, form]}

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
        subtitle: de Blaise Müller, avec les carrés de quatre
        summary: Réunissez en ligne ou en carré quatre pièces qui ont un point commun. C’est l’adversaire qui choisit chaque pièce que vous posez.
      beginners:
        subtitle: de Blaise Müller, pour débutants
        summary: Alignez quatre pièces de même couleur ou de même forme. C’est l’adversaire qui choisit chaque pièce que vous posez.
