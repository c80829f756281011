format: 1
name: Xiangqi
subtitle: Chinese chess
board:
  shape: points
  size: 9x10
  unlink: b5-b6 c5-c6 d5-d6 e5-e6 f5-f6 g5-g6 h5-h6   # the river
  links: d1-f3 f1-d3 d8-f10 f8-d10                    # the palaces
  dots: no
  regions:
    posts: b3 h3 b8 h8 a4 c4 e4 g4 i4 a7 c7 e7 g7 i7
    river: block(a5,i6)
  marks: {posts: dot}
decoration:
  lettering: {river: The River}
