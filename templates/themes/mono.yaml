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
  red: {fill: "#000000", edge: "#000000", trim: "#ffffff", emblem: "#ffffff", rim: 4, sign: heart}
  blue: {fill: "#ffffff", edge: "#000000", trim: "#000000", emblem: "#000000", rim: 4, sign: moon}
  yellow: {fill: "#ffffff", edge: "#000000", trim: "#000000", emblem: "#000000", rim: 12, sign: star}
  green: {fill: "#ffffff", edge: "#000000", trim: "#000000", emblem: "#000000", rim: band, sign: club}
  purple: {fill: "#000000", edge: "#000000", trim: "#ffffff", emblem: "#ffffff", rim: band, sign: spade}
  grey: {fill: "#ffffff", edge: "#000000", trim: "#000000", emblem: "#000000", rim: 2}
  orange: {fill: "#000000", edge: "#000000", trim: "#ffffff", emblem: "#ffffff", rim: 7, sign: diamond}
