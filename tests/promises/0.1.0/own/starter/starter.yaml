# The version of this file's format, which is 1.
format: 1

# Printed on the board and the rules.
name: Starter

# The game in a sentence, at the head of the rules.
summary: Step, jump, and be the first to reach the far camp.

# Who made it, where and when.
origin: a new game

# The board.
board:
  # The board's outline and tiling: hexagon, rhombus, triangle, hexgrid, square, points, star or
  # rings.
  shape: square
  # Cells a side: N, or WxH.
  size: 5
  # How the cells are tinted: plain, rings, chequered or tips.
  shading: chequered
  # Named sets of cells: names such as a1, or centre, rim, corners, top, ring(2)...
  regions: {south-camp: bottom@middle, north-camp: top@middle}
  # The regions that show, each with an emblem, or none, tint, dot, ring, arc, outline, hollow,
  # corner-dots or edge.
  marks: {south-camp: sun, north-camp: moon}

# The players, in turn order.
sides: [white, black]

# The pieces, by the codes that positions use.
pieces:
  w: {side: white, name: runner, count: start}
  b: {side: black, name: runner, count: start}

# A family of rules, so that every move is checked. With none, only the pieces are.
rules:
  family: jumping
  # An option that is commented out shows its default.
  # forward:                            # up, down, left or right; may differ by side
  steps: forward sideways               # any of forward, forward-diagonal, sideways, backward-diagonal, backward, inward or all; may differ by side
  # sideways-from:                      # cells, or a region; may differ by side
  jumps: all                            # any of forward, forward-diagonal, sideways, backward-diagonal, backward, inward or all; may differ by side
  # first-jumps: all                    # any of forward, forward-diagonal, sideways, backward-diagonal, backward, inward or all; may differ by side
  # chains: none                        # none, may-stop or must-finish; may differ by side
  # must-capture: no                    # yes or no; may differ by side
  # loses-at: 0                         # a number; may differ by side
  goal: {white: north-camp, black: south-camp} # cells, or a region; may differ by side
  # set-up:                             # cells, or a region; may differ by side

# The starting position: each code, a colon, and its cells or regions.
start: w:bottom b:top

# Positions by name, for the rules text and 'boardpress diagram'. With 'find', any game that
# ends in the win will do.
diagrams:
  win: {claim: win white, find: yes}
