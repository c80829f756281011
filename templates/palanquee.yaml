format: 1
name: Palanquée
subtitle: by Ludovic Robillard
summary: Grow plants from your seeds on a board with no top or bottom, and be the last player left on it.
origin: Ludovic Robillard, 1988; this edition is unofficial
chapter: contest

board:
  shape: hexgrid
  size: 19x16
  sizes: own
  why: Its sources give one board, of 304 cells, for any number of players.
  orientation: flat
  indent: first
  join: top-bottom
  coordinates: {columns: leftward, from: 0, capitals: yes}
  snug: yes
  regions:
    upper-seam: block(a0,s0)
    lower-seam: block(a15,s15)
    left-wall: left
    right-wall: right
  marks: {upper-seam: edge blue, lower-seam: edge blue, left-wall: edge red, right-wall: edge red}

decoration:
  colours:
    light-cell: "#f3faf8"
    line: "#22404f"
    ornament: "#2a6f8a"

sides: [white, black]
pieces:
  W: {side: white, name: seed, count: 3, emblem: seed}
  w: {side: white, name: sprout, count: 50}
  B: {side: black, name: seed, count: 3, emblem: seed}
  b: {side: black, name: sprout, count: 50}

rules: {family: palanquee}

start: hand=3,3

diagrams:
  win: win-white
  win-white:
    claim: win white
    position: >-
      W:j7,f9 hand=1,0
      w:j6,j8,k7,k8,l8,l9,m9,i6,i8,h6,h9,g9,g5,f5,f10,e10,e8,d8,k5,l5,m4,j9,j10,k10,k11
  win-black:
    claim: win black
    position: >-
      B:m5 hand=0,0
      b:m6,l6,l7,k7,j7,j8,i8,h8,h9,n5,n4,o3,n7,o7,o8,p9,k8,k9,l10,i6,h6,g5

variants:
  advanced:
    variant-name: Advanced Game
    subtitle: by Ludovic Robillard; with buttons and leaves
    rules: {parasites: yes}
    # The same endings serve. Naming them here has them checked by these rules.
    diagrams: {win-white: {claim: win white}, win-black: {claim: win black}}
    players:
      3: {diagrams: {win-green: {claim: win green}}}
      4: {diagrams: {win-green: {claim: win green}, win-yellow: {claim: win yellow}}}
      5:
        diagrams:
          win-green: {claim: win green}
          win-yellow: {claim: win yellow}
          win-purple: {claim: win purple}

players:
  3:
    sides: [white, black, green]
    pieces:
      G: {side: green, name: seed, count: 3, emblem: seed}
      g: {side: green, name: sprout, count: 50}
    start: hand=3,3,3
    diagrams:
      win-white:
        claim: win white
        position: >-
          W:j7,f9 hand=1,0,0
          w:j6,j8,k7,k8,l8,l9,m9,i6,i8,h6,h9,g9,g5,f5,f10,e10,e8,d8,k5,l5,m4,j9,j10,k10,k11
      win-black:
        claim: win black
        position: >-
          B:m5 hand=0,0,0
          b:m6,l6,l7,k7,j7,j8,i8,h8,h9,n5,n4,o3,n7,o7,o8,p9,k8,k9,l10,i6,h6,g5
      win-green:
        claim: win green
        position: >-
          G:j7,f9 hand=0,0,1
          g:j6,j8,k7,k8,l8,l9,m9,i6,i8,h6,h9,g9,g5,f5,f10,e10,e8,d8,k5,l5,m4,j9,j10,k10,k11
  4:
    sides: [white, black, green, yellow]
    pieces:
      G: {side: green, name: seed, count: 3, emblem: seed}
      g: {side: green, name: sprout, count: 50}
      Y: {side: yellow, name: seed, count: 3, emblem: seed}
      y: {side: yellow, name: sprout, count: 50}
    start: hand=3,3,3,3
    diagrams:
      win-white:
        claim: win white
        position: >-
          W:j7,f9 hand=1,0,0,0
          w:j6,j8,k7,k8,l8,l9,m9,i6,i8,h6,h9,g9,g5,f5,f10,e10,e8,d8,k5,l5,m4,j9,j10,k10,k11
      win-black:
        claim: win black
        position: >-
          B:m5 hand=0,0,0,0
          b:m6,l6,l7,k7,j7,j8,i8,h8,h9,n5,n4,o3,n7,o7,o8,p9,k8,k9,l10,i6,h6,g5
      win-green:
        claim: win green
        position: >-
          G:j7,f9 hand=0,0,1,0
          g:j6,j8,k7,k8,l8,l9,m9,i6,i8,h6,h9,g9,g5,f5,f10,e10,e8,d8,k5,l5,m4,j9,j10,k10,k11
      win-yellow:
        claim: win yellow
        position: >-
          Y:m5 hand=0,0,0,0
          y:m6,l6,l7,k7,j7,j8,i8,h8,h9,n5,n4,o3,n7,o7,o8,p9,k8,k9,l10,i6,h6,g5
  5:
    sides: [white, black, green, yellow, purple]
    pieces:
      G: {side: green, name: seed, count: 3, emblem: seed}
      g: {side: green, name: sprout, count: 50}
      Y: {side: yellow, name: seed, count: 3, emblem: seed}
      y: {side: yellow, name: sprout, count: 50}
      P: {side: purple, name: seed, count: 3, emblem: seed}
      p: {side: purple, name: sprout, count: 50}
    start: hand=3,3,3,3,3
    diagrams:
      win-white:
        claim: win white
        position: >-
          W:j7,f9 hand=1,0,0,0,0
          w:j6,j8,k7,k8,l8,l9,m9,i6,i8,h6,h9,g9,g5,f5,f10,e10,e8,d8,k5,l5,m4,j9,j10,k10,k11
      win-black:
        claim: win black
        position: >-
          B:m5 hand=0,0,0,0,0
          b:m6,l6,l7,k7,j7,j8,i8,h8,h9,n5,n4,o3,n7,o7,o8,p9,k8,k9,l10,i6,h6,g5
      win-green:
        claim: win green
        position: >-
          G:j7,f9 hand=0,0,1,0,0
          g:j6,j8,k7,k8,l8,l9,m9,i6,i8,h6,h9,g9,g5,f5,f10,e10,e8,d8,k5,l5,m4,j9,j10,k10,k11
      win-yellow:
        claim: win yellow
        position: >-
          Y:m5 hand=0,0,0,0,0
          y:m6,l6,l7,k7,j7,j8,i8,h8,h9,n5,n4,o3,n7,o7,o8,p9,k8,k9,l10,i6,h6,g5
      win-purple:
        claim: win purple
        position: >-
          P:j7,f9 hand=0,0,0,0,1
          p:j6,j8,k7,k8,l8,l9,m9,i6,i8,h6,h9,g9,g5,f5,f10,e10,e8,d8,k5,l5,m4,j9,j10,k10,k11

languages:
  fr:
    subtitle: de Ludovic Robillard
    summary: Faites pousser vos plantes sur un plateau sans haut ni bas, et restez-y le dernier.
    origin: Ludovic Robillard, 1988 ; édition non officielle
    sides:
      white: les Blancs
      black: les Noirs
      green: les Verts
      yellow: les Jaunes
      purple: les Violets
    pieces:
      W: [graine, graines]
      w: [pousse, pousses]
      B: [graine, graines]
      b: [pousse, pousses]
      G: [graine, graines]
      g: [pousse, pousses]
      Y: [graine, graines]
      y: [pousse, pousses]
      P: [graine, graines]
      p: [pousse, pousses]
    full-names:
      W: [graine blanche, graines blanches]
      w: [pousse blanche, pousses blanches]
      B: [graine noire, graines noires]
      b: [pousse noire, pousses noires]
      G: [graine verte, graines vertes]
      g: [pousse verte, pousses vertes]
      Y: [graine jaune, graines jaunes]
      y: [pousse jaune, pousses jaunes]
      P: [graine violette, graines violettes]
      p: [pousse violette, pousses violettes]
    variants:
      advanced: {variant-name: Jeu avancé, subtitle: de Ludovic Robillard ; avec boutons et feuilles}
