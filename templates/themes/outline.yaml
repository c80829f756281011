format: 1
summary: lines alone, for the least ink
base: mono
colours:
  marked-cell: none
  marked-emblem: "#000000"
dark-cells: dotted
pieces:
  black: {fill: "#ffffff", trim: "#000000", emblem: "#000000", rim: band}
  red: {fill: "#ffffff", trim: "#000000", emblem: "#000000", rim: 3}
  green: {fill: "#ffffff", trim: "#000000", emblem: "#000000", rim: 6}
  purple: {fill: "#ffffff", trim: "#000000", emblem: "#000000", rim: 2}
  grey: {rim: 1}
  orange: {fill: "#ffffff", trim: "#000000", emblem: "#000000", rim: 8}
