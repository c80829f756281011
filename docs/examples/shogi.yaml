format: 1
name: Shogi
subtitle: Japanese chess
board:
  shape: square
  size: 9
  spacing: 33x36
  # 11 is at the top right. With "form: 1a" it would be 1a.
  coordinates: {form: "11", columns: leftward, rows: down}
  regions: {middle: "block(44,66)"}
  marks: {middle: corner-dots}
sides: [black, white]
pieces:
  K: {side: black, name: king, count: 1, form: wedge, colour: white, label: 玉}
  R: {side: black, name: rook, count: 1, form: wedge, colour: white, label: 飛}
  B: {side: black, name: bishop, count: 1, form: wedge, colour: white, label: 角}
  G: {side: black, name: gold, count: 2, form: wedge, colour: white, label: 金}
  S: {side: black, name: silver, count: 2, form: wedge, colour: white, label: 銀}
  N: {side: black, name: knight, count: 2, form: wedge, colour: white, label: 桂}
  L: {side: black, name: lance, count: 2, form: wedge, colour: white, label: 香}
  P: {side: black, name: pawn, count: 9, form: wedge, colour: white, label: 歩}
  k: {side: white, name: king, count: 1, form: wedge, colour: white, label: 王}
  r: {side: white, name: rook, count: 1, form: wedge, colour: white, label: 飛}
  b: {side: white, name: bishop, count: 1, form: wedge, colour: white, label: 角}
  g: {side: white, name: gold, count: 2, form: wedge, colour: white, label: 金}
  s: {side: white, name: silver, count: 2, form: wedge, colour: white, label: 銀}
  n: {side: white, name: knight, count: 2, form: wedge, colour: white, label: 桂}
  l: {side: white, name: lance, count: 2, form: wedge, colour: white, label: 香}
  p: {side: white, name: pawn, count: 9, form: wedge, colour: white, label: 歩}
start: >
  K:59 R:28 B:88 G:49,69 S:39,79 N:29,89 L:19,99 P:block(17,97)
  k:51 r:82 b:22 g:41,61 s:31,71 n:21,81 l:11,91 p:block(13,93)
