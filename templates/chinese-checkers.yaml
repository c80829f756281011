format: 1
name: Chinese Checkers
subtitle: or Stern-Halma
aliases: [stern-halma, chinese-chequers]
summary: Step and hop across the star, and be the first to fill the opposite point.
origin: Germany, 1892
chapter: leaping

board:
  shape: star
  size: 5
  smallest: 3
  regions: # clockwise from the top
    red-point: nearer(top)
    yellow-point: nearer(bottom>ne*)
    blue-point: nearer(top>se*)
    green-point: nearer(bottom)
    orange-point: nearer(top>sw*)
    purple-point: nearer(bottom>nw*)
  marks:
    red-point: tint red
    yellow-point: tint yellow
    blue-point: tint blue
    green-point: tint green
    orange-point: tint orange
    purple-point: tint purple

sides: [red, green]
pieces:
  R: {side: red, count: start}
  G: {side: green, count: start}

rules:
  family: racing
  goal: {red: green-point, green: red-point}

start: R:red-point G:green-point

diagrams:
  win: win-red
  win-red:
    claim: win red
    find: yes
  win-green:
    claim: win green
    find: yes

players:
  3:
    sides: [red, blue, orange]
    pieces:
      G: ~
      B: {side: blue, count: start}
      O: {side: orange, count: start}
    rules:
      goal: {green: ~, blue: purple-point, orange: yellow-point}
    start: R:red-point B:blue-point O:orange-point
    diagrams:
      win-red:
        claim: win red
        find: yes
      win-blue:
        claim: win blue
        find: yes
      win-orange:
        claim: win orange
        find: yes
      win-green: ~
  4:
    sides: [red, yellow, green, orange]
    pieces:
      Y: {side: yellow, count: start}
      O: {side: orange, count: start}
    rules:
      goal: {yellow: orange-point, orange: yellow-point}
    start: R:red-point Y:yellow-point G:green-point O:orange-point
    diagrams:
      win-red:
        claim: win red
        find: yes
      win-yellow:
        claim: win yellow
        find: yes
      win-green:
        claim: win green
        find: yes
      win-orange:
        claim: win orange
        find: yes
  6:
    sides: [red, yellow, blue, green, orange, purple]
    pieces:
      Y: {side: yellow, count: start}
      B: {side: blue, count: start}
      O: {side: orange, count: start}
      P: {side: purple, count: start}
    rules:
      goal: {yellow: orange-point, blue: purple-point, orange: yellow-point, purple: blue-point}
    start: R:red-point Y:yellow-point B:blue-point G:green-point O:orange-point P:purple-point
    diagrams:
      win-red:
        claim: win red
        find: yes
      win-yellow:
        claim: win yellow
        find: yes
      win-blue:
        claim: win blue
        find: yes
      win-green:
        claim: win green
        find: yes
      win-orange:
        claim: win orange
        find: yes
      win-purple:
        claim: win purple
        find: yes

variants:
  fifteen:
    subtitle: for two, with fifteen pieces each
    players: ~
    board:
      regions:
        red-home: around(red-point,1)
        green-home: around(green-point,1)
      marks:
        red-point: ~
        yellow-point: ~
        blue-point: ~
        green-point: ~
        orange-point: ~
        purple-point: ~
        red-home: tint red
        green-home: tint green
    rules:
      goal: {red: green-home, green: red-home}
    start: R:red-home G:green-home
    diagrams:
      win-red:
        claim: win red
        find: yes
      win-green:
        claim: win green
        find: yes
  no-blocking:
    subtitle: with a rule against blocking
    rules: {full-goal-wins: yes}
    diagrams:
      win-red:
        claim: win red
        find: yes
      win-green:
        claim: win green
        find: yes

languages:
  fr:
    name: Dames chinoises
    subtitle: ou Stern-Halma
    summary: Traversez l’étoile pas à pas ou par bonds, et remplissez le premier la pointe opposée.
    origin: Allemagne, 1892
    sides:
      red: les Rouges
      yellow: les Jaunes
      blue: les Bleus
      green: les Verts
      orange: les Orange
      purple: les Violets
    pieces:
      R: [pion, pions]
      Y: [pion, pions]
      B: [pion, pions]
      G: [pion, pions]
      O: [pion, pions]
      P: [pion, pions]
    full-names:
      R: [pion rouge, pions rouges]
      Y: [pion jaune, pions jaunes]
      B: [pion bleu, pions bleus]
      G: [pion vert, pions verts]
      O: [pion orange, pions orange]
      P: [pion violet, pions violets]
    variants:
      fifteen: {subtitle: "à deux, avec quinze pions chacun"}
      no-blocking: {subtitle: avec une règle contre le blocage}
