# The order of the book of every game. Whatever is not listed comes last, in the order of its id.
# A game says which chapter it is in, with `chapter:` in its template.
chapters: [hexagons, tafl, fox, ancient, leaping, placing, contest]
games:
  - agon
  - hnefatafl
  - tablut
  - tawlbwrdd
  - brandubh
  - ard-ri
  - fox-and-geese
  - halatafl
  - asalto
  - petteia
  - latrunculi
  - nine-mens-morris
  - alquerque
  - halma
  - chinese-checkers
  - camelot
  - reversi
  - hex
  - go
  - abalone
  - quarto
  - gyges
  - quits
  - tor
  - gadis
  - tchag
  - palanquee
