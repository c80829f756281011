format: 1
summary: warm tints on white, as in a games book
colours:
  ink: "#211c18"
  faint: "#6f655b"
  accent: "#8c2a22"
  light-cell: "#f9f0dc"
  dark-cell: "#dfbf8c"
  line: "#4a3523"
  marked-cell: "#8c2a22"
  marked-emblem: "#f2d589"
  mark: "#b3241a"
dark-cells: filled
game-colours: yes
# A side takes the set of its own name, or else the first that is free.
pieces:
  white: {fill: "#ffffff", edge: "#211c18", trim: "#a69b8d", emblem: "#a8321f"}
  black: {fill: "#2a2623", edge: "#14110f", trim: "#9a9087", emblem: "#f2cf72"}
  red: {fill: "#c4492a", edge: "#211c18", trim: "#f6d3c4", emblem: "#ffffff"}
  blue: {fill: "#1d5a8f", edge: "#211c18", trim: "#bcd7ec", emblem: "#ffffff", rim: 4}
  yellow: {fill: "#f3dc55", edge: "#211c18", trim: "#6e5e0d", emblem: "#211c18", rim: 3}
  green: {fill: "#4fa885", edge: "#211c18", trim: "#143f30", emblem: "#ffffff", rim: 6}
  purple: {fill: "#5b3570", edge: "#211c18", trim: "#d5c3e0", emblem: "#ffffff", rim: 12}
  grey: {fill: "#b9bdc2", edge: "#211c18", trim: "#4a4e53", emblem: "#211c18", rim: band}
  orange: {fill: "#ec8f2e", edge: "#211c18", trim: "#63330a", emblem: "#211c18", rim: 8}
