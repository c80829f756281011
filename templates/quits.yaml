format: 1
name: Quits
subtitle: by Loris Immordino
summary: Race your marbles to the far corner, over a floor whose rows slide beneath them.
origin: Gigamic, 2001; this edition is unofficial
chapter: contest

board:
  shape: square
  size: 5
  smallest: 5 # on a smaller board the two sides would share cells
  sizes: square
  why: The marbles race along the long diagonal.
  regions:
    south-west: bottom&left
    south-east: bottom&right
    north-west: top&left
    north-east: top&right
    hollows: all
  marks: {hollows: ring, north-east: [tint black, outline], south-west: [tint white, outline]}

sides: [black, white]
pieces:
  X: {side: black, name: marble, count: start}
  O: {side: white, name: marble, count: start}

rules:
  family: quits
  goal: {black: north-east, white: south-west}
  to-win: 3

start: >-
  X:south-west>n1,south-west>n2,south-west>n1>e1,south-west>e1,south-west>e2
  O:north-east>s1,north-east>s2,north-east>s1>w1,north-east>w1,north-east>w2

diagrams:
  win: win-black
  win-black:
    claim: win black
    find: yes
    moves: MOVES
  win-white:
    claim: win white
    find: yes
    moves: MOVES

variants:
  short:
    subtitle: by Loris Immordino; the short game
    rules: {to-win: 1}
    start: >-
      X:south-west>n1,south-west>n1>e1,south-west>e1 O:north-east>s1,north-east>s1>w1,north-east>w1
    diagrams:
      win-black:
        moves: MOVES
      win-white:
        moves: MOVES

players:
  4:
    subtitle: by Loris Immordino; for four players
    board:
      marks: {south-east: [tint red, outline], north-west: [tint blue, outline]}
    sides: [black, red, white, blue]
    pieces:
      R: {side: red, name: marble, count: start}
      B: {side: blue, name: marble, count: start}
    rules:
      goal: {red: south-east, blue: north-west}
      to-win: 1
    start: >-
      X:south-west>n1,south-west>n1>e1,south-west>e1 R:north-west>s1,north-west>s1>e1,north-west>e1
      O:north-east>s1,north-east>s1>w1,north-east>w1 B:south-east>n1,south-east>n1>w1,south-east>w1
    diagrams:
      win-black:
        moves: MOVES
      win-red:
        claim: win red
        find: yes
        moves: MOVES
      win-white:
        moves: MOVES
      win-blue:
        claim: win blue
        find: yes
        moves: MOVES

languages:
  fr:
    name: Quits
    subtitle: de Loris Immordino
    summary: Menez vos billes au coin opposé, sur un sol dont les rangées glissent sous elles.
    origin: Gigamic, 2001 ; cette édition n’est pas officielle
    sides: {black: les noirs, white: les blancs}
    pieces: {X: [bille, billes], O: [bille, billes]}
    full-names: {X: [bille noire, billes noires], O: [bille blanche, billes blanches]}
    variants:
      short: {subtitle: de Loris Immordino ; la partie courte}
