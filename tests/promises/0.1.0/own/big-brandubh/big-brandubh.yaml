# The version of this file's format, which is 1.
format: 1

# Printed on the board and the rules.
name: Big brandubh

# Printed under the name.
subtitle: after Brandubh

# The game in a sentence, at the head of the rules.
summary: With four defenders against eight, the king runs for a corner.

# Who made it, where and when.
origin: Medieval Ireland; rules reconstructed

# The board.
board:
  # The board's outline and tiling: hexagon, rhombus, triangle, hexgrid, square, points, star or
  # rings.
  shape: square
  # The least --size that holds the game.
  smallest: 7
  # Which other sizes the game can have: any, square, odd, even or own.
  sizes: odd
  # The reason that is given when a size is refused.
  why: The king begins on the middle square.
  # Named sets of cells: names such as a1, or centre, rim, corners, top, ring(2)...
  regions:
    throne: centre
    refuges: corners
    guard: mirror(centre>n1)
    camps: mirror(centre>n* centre>n*>s1)
    shaded: guard camps
  # The regions that show, each with an emblem, or none, tint, dot, ring, arc, outline, hollow,
  # corner-dots or edge.
  marks: {shaded: tint, throne: knot, refuges: knot}
  # Cells a side: N, or WxH.
  size: 9

# The players, in turn order.
sides: [attackers, defenders]

# Each side's colour: white, black, red, blue, yellow, green, purple, grey or orange.
colours: {attackers: black, defenders: white}

# The pieces, by the codes that positions use.
pieces:
  A: {side: attackers, name: attacker, count: start, letter: t}
  D: {side: defenders, name: defender, count: start, letter: T}
  K: {side: defenders, name: king, count: 1, letter: K, emblem: crown}

# A family of rules, so that every move is checked. With none, only the pieces are.
rules:
  family: enclosure
  # An option that is commented out shows its default.
  throne: throne                        # cells, or a region
  # throne-stop: king                   # any of attackers, defenders, king or all
  # throne-pass: all                    # any of attackers, defenders, king or all
  throne-hostile: attackers defenders   # any of attackers, defenders, king or all
  # held-throne-hostile: attackers      # any of attackers, defenders, king or all
  corners: refuges                      # cells, or a region
  # corner-stop: king                   # any of attackers, defenders, king or all
  # corner-pass: king                   # any of attackers, defenders, king or all
  # corner-hostile: all                 # any of attackers, defenders, king or all
  escape: refuges                       # cells, or a region
  # king-armed: yes                     # yes, no, standing or moving
  king-taken: surrounded-on-throne      # surrounded, two, surrounded-on-throne, surrounded-near-throne or surrounded-or-edge
  # steps: 0                            # a number; may differ by side
  # shieldwall: no                      # no, yes or without-corners
  # shieldwall-flank: yes               # yes or no
  # linnaean-capture: no                # yes or no
  # exit-fort: no                       # yes or no
  encirclement: yes                     # yes or no
  # no-move: loses                      # loses, draws or counts
  # leaders: no                         # yes or no
  # row-capture: no                     # yes or no
  # corner-capture: no                  # yes or no
  # fewest: 0                           # a number
  # placing: no                         # yes or no

# The starting position: each code, a colon, and its cells or regions.
start: K:throne D:guard A:camps

# Positions by name, for the rules text and 'boardpress diagram'. With 'find', any game that
# ends in the win will do.
diagrams:
  win: win-defenders
  win-attackers: {claim: win attackers, find: yes}
  win-defenders: {claim: win defenders, find: yes}
