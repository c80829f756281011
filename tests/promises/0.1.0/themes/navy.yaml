format: 1
base: mono
colours: {accent: "#003366", marked-cell: "#003366"}
dark-cells: outlined
pieces:
  black: {fill: "#003366"}
