format: 1
summary: a red hairline to cut and black to engrave, as named layers in SVG
base: outline
colours:
  cut: "#ff0000"
pieces:
  white: {fill: none}
  black: {fill: none}
  red: {fill: none}
  blue: {fill: none}
  yellow: {fill: none}
  green: {fill: none}
  purple: {fill: none}
  grey: {fill: none}
  orange: {fill: none}
