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
