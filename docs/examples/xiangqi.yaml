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
sides: [red, black]
pieces:
  G: {side: red, name: general, count: 1, label: 帥}
  A: {side: red, name: adviser, count: 2, label: 仕}
  E: {side: red, name: elephant, count: 2, label: 相}
  H: {side: red, name: horse, count: 2, label: 傌}
  R: {side: red, name: chariot, count: 2, label: 俥}
  C: {side: red, name: cannon, count: 2, label: 炮}
  S: {side: red, name: soldier, count: 5, label: 兵}
  g: {side: black, name: general, count: 1, label: 將}
  a: {side: black, name: adviser, count: 2, label: 士}
  e: {side: black, name: elephant, count: 2, label: 象}
  h: {side: black, name: horse, count: 2, label: 馬}
  r: {side: black, name: chariot, count: 2, label: 車}
  c: {side: black, name: cannon, count: 2, label: 砲}
  s: {side: black, name: soldier, count: 5, label: 卒}
start: >
  G:e1 A:d1,f1 E:c1,g1 H:b1,h1 R:a1,i1 C:b3,h3 S:a4,c4,e4,g4,i4
  g:e10 a:d10,f10 e:c10,g10 h:b10,h10 r:a10,i10 c:b8,h8 s:a7,c7,e7,g7,i7
