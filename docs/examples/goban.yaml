format: 1
name: Go
subtitle: on a Japanese board
extends: go
board:
  # Print it with --cell 22mm.
  spacing: 22x23.7
