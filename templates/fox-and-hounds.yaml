format: 1
name: Fox and Hounds
subtitle: or Wolf and Sheep
aliases: [wolf-and-sheep, devil-and-tailors]
summary: The hounds must shut the fox in before it slips through their line.
origin: Traditional

board:
  shape: square
  size: 8
  smallest: 4
  sizes: even
  why: On an odd board the ranks hold unequal numbers of dark squares, so one pack cannot fill them all.
  diagonals: only
  # Play is on b1's colour, which a chessboard leaves light. Here it is printed dark.
  regions: {field: light}
  marks: {field: tint}

sides: [fox, hounds]
colours: {fox: red, hounds: white}
pieces:
  F: {side: fox, name: fox, plural: foxes, count: 1, emblem: fox}
  H: {side: hounds, name: hound, plural: hounds, count: start, emblem: hound}

rules: {family: blocking, goal: bottom}
start: H:bottom&light F:top&light@middle

diagrams:
  win: win-hounds
  win-hounds: {claim: win hounds, find: yes}
  win-fox: {claim: win fox, find: yes}

variants:
  escape:
    subtitle: played to the fox’s escape
    rules: {goal: none, escape: yes}
  4-gegen-1:
    subtitle: on the board of 4 Gegen 1
    origin: Traditional; this board after Spear’s edition of 1938 (unofficial)
    colours: {fox: red, hounds: green}
    board: {style: points, cut: dark, marks: {field: dot}}
