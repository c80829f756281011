format: 1
summary: black ink alone, with hatching and no greys
colours:
  ink: "#000000"
  faint: "#000000"
  accent: "#000000"
  light-cell: none
  dark-cell: "#000000"
  line: "#000000"
  marked-cell: "#000000"
  marked-emblem: "#ffffff"
  mark: "#000000"
dark-cells: hatched
pieces:
  white: {fill: "#ffffff", edge: "#000000", trim: "#000000", emblem: "#000000"}
  black: {fill: "#000000", edge: "#000000", trim: "#ffffff", emblem: "#ffffff"}
  red: {fill: "#000000", edge: "#000000", trim: "#ffffff", emblem: "#ffffff", rim: 4}
  blue: {fill: "#ffffff", edge: "#000000", trim: "#000000", emblem: "#000000", rim: 4}
  yellow: {fill: "#ffffff", edge: "#000000", trim: "#000000", emblem: "#000000", rim: 12}
  green: {fill: "#000000", edge: "#000000", trim: "#ffffff", emblem: "#ffffff", rim: 12}
  purple: {fill: "#000000", edge: "#000000", trim: "#ffffff", emblem: "#ffffff", rim: band}
  grey: {fill: "#ffffff", edge: "#000000", trim: "#000000", emblem: "#000000", rim: band}
  orange: {fill: "#000000", edge: "#000000", trim: "#ffffff", emblem: "#ffffff", rim: 7}
