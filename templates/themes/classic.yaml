format: 1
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
# A side takes the set of its own name, or else the first that is free.
pieces:
  white: {fill: "#ffffff", edge: "#211c18", trim: "#a69b8d", emblem: "#a8321f"}
  black: {fill: "#2a2623", edge: "#14110f", trim: "#9a9087", emblem: "#f2cf72"}
  red: {fill: "#c4492a", edge: "#211c18", trim: "#f0b49c", emblem: "#ffffff"}
  blue: {fill: "#1d5a8f", edge: "#211c18", trim: "#8fb8d9", emblem: "#ffffff"}
  yellow: {fill: "#f3dc55", edge: "#211c18", trim: "#9c8617", emblem: "#211c18"}
  green: {fill: "#4fa885", edge: "#211c18", trim: "#1d5c45", emblem: "#ffffff"}
  purple: {fill: "#5b3570", edge: "#211c18", trim: "#b79ac7", emblem: "#ffffff"}
  grey: {fill: "#b9bdc2", edge: "#211c18", trim: "#63686e", emblem: "#211c18"}
