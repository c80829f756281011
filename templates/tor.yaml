format: 1
name: Tor
subtitle: by Alain Couchot and Bernard Klein
summary: Walk your two rings over a field of coloured discs, never onto a colour that the other side holds. Whoever cannot move loses.
origin: published by nestorgames as Laocoon; this edition is unofficial
aliases: [laocoon]
chapter: contest

board:
  shape: square
  size: 8
  sizes: own
  why: The 64 discs cover the board.
  diagonals: all

sides: [white, black]
pieces:
  O: {name: orange disc, count: 16, colour: orange, emblem: sun}
  Y: {name: yellow disc, count: 16, colour: yellow, emblem: star}
  P: {name: purple disc, count: 16, colour: purple, emblem: moon}
  B: {name: blue disc, count: 16, colour: blue, emblem: knot}
  w: {side: white, name: ring, count: 2, form: ring}
  b: {side: black, name: ring, count: 2, form: ring}

rules: {family: tor}

start: |
  O Y O Y O Y O Y
  P B P B P B P B
  O Y O Y O Y O Y
  P B P B P B P B
  O Y O Y O Y O Y
  P B P B P B P B
  O Y O Y O Y O Y
  P B P B P B P B

diagrams:
  win: win-white
  win-white:
    claim: win white
    find: yes
  win-black:
    claim: win black
    find: yes

variants:
  random:
    subtitle: by Alain Couchot and Bernard Klein, with a random start
    rules: {dealt: yes}
  quick:
    subtitle: by Alain Couchot and Bernard Klein; the quick game
    rules: {dealt: yes, discards: yes}

languages:
  fr:
    subtitle: d’Alain Couchot et Bernard Klein
    summary: Promenez vos deux anneaux sur des disques de couleur, sans jamais prendre une couleur tenue par l’adversaire. Qui ne peut plus bouger a perdu.
    origin: publié par nestorgames sous le nom de Laocoon ; cette édition n’est pas officielle
    sides: {white: les Blancs, black: les Noirs}
    pieces:
      O: [disque orange, disques orange]
      Y: [disque jaune, disques jaunes]
      P: [disque violet, disques violets]
      B: [disque bleu, disques bleus]
      w: [anneau, anneaux]
      b: [anneau, anneaux]
    full-names: {w: [anneau blanc, anneaux blancs], b: [anneau noir, anneaux noirs]}
    variants:
      random: {subtitle: "d’Alain Couchot et Bernard Klein, avec un départ au hasard"}
      quick: {subtitle: d’Alain Couchot et Bernard Klein ; la partie rapide}
