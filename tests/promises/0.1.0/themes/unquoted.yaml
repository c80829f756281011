format: 1
colours:
  accent: #336699
  dark-cell: #ff3300   # a comment
pieces:
  black: {fill: #00cc66}
