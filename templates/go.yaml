format: 1
name: Go
subtitle: the surrounding game
aliases: [weiqi, baduk]
summary: Put stones on the crossings, capture by surrounding, and wall in more of the board than your opponent.
origin: China, over 2,500 years ago
chapter: placing

board:
  shape: points
  size: 19
  coordinates: {skip: i, capitals: yes}
  stars: yes
  snug: yes

decoration:
  frame: waves
  grain: yes
  colours:
    light-cell: "#f9e8c0"
    line: "#2e2214"
    ornament: "#9a6a32"
    trim: "#e6c583"

sides: [black, white]
colours: {black: black, white: white}
pieces:
  X: {side: black, name: stone, plural: stones, count: half}
  O: {side: white, name: stone, plural: stones, count: rest}

rules: {family: go}

diagrams:
  # The program GNU Go played this game against itself.
  win:
    claim: over
    find: yes
    moves: >-
      q16 d4 q4 d16 c14 d10 e14 f16 b16 c17 b17 o4 q6 q3 p3 p4 p2 r4 n2 r14 q5 s3 f4 d6 d3 e3 e4
      e2 c4 g2 r12 p14 o16 n14 m16 d5 b3 k17 r9 s16 r17 s17 l18 o6 f6 d8 c18 f14 k16 d18 j17 b18
      a18 c19 e13 e15 q7 c12 d15 h4 h6 k4 m4 o8 c16 g5 g6 r18 q18 s18 b6 s6 q9 p17 q17 p16 o17
      p18 o18 p19 p12 l7 f9 f11 h9 q2 f13 g14 g13 h14 b12 b13 b14 b11 d13 h13 g12 g11 h11 f8 g8
      e8 g10 d2 c3 g4 e6 d11 h12 l14 o19 o15 q19 p15 o10 s8 s9 k14 l12 m9 l10 k6 m10 k9 n9 m7 k10
      l9 b8 e9 t8 t7 t9 c7 f10 b7 a7 b1 h16 g17 h18 e5 f5 s13 f18 e17 e10 c10 e11 g18 g19 s11 s12
      t12 r11 t11 n8 n7 j13 j14 k13 s7 n12 j7 j5 k8 l3 k3 k2 k5 j2 p1 o1 q1 o2 a14 a15 a13 n15
      m15 n16 l16 l17 l15 h2 f3 j4 f1 m8 m13 c13 a12 q13 o13 q14 q15 r13 s14 g16 f17 o12 j15 h17
      j16 k18 b19 m12 n13 h3 g3 r5 s5 e7 d7 f7 r8 q8 d12 e12 s10 r10 h1 j1 g15 g1 l2 m2 h1 r3 r2
      g1 j3 p7 h5 j6 h1 l1 g1 f19 t13 k17 p13 a17 l13 e18 d19 h19 e19 k15 a19 h15 t10 r7 r6 l4
      r15 c15 r16 f12 r19 j12 b9 a4 c8 a8 c6 b5 a9 a6 c2 b2 a2 a3 c1 a1 h7 g7 a2 s4 t4 a1 h8 g9
      a2 a11 a10 a1 m17 m18 a2 c5 a1 j9 c9 j8 s2 k7 s1 l8 t5 k8 pass pass

languages:
  fr:
    subtitle: le jeu d’encerclement
    summary: Posez vos pierres sur les intersections, capturez en encerclant, et entourez plus de terrain que l’adversaire.
    origin: Chine, il y a plus de 2 500 ans
    sides: {black: les Noirs, white: les Blancs}
    pieces: {X: [pierre, pierres], O: [pierre, pierres]}
    full-names: {X: [pierre noire, pierres noires], O: [pierre blanche, pierres blanches]}
