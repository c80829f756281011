format: 1
code: de
quotes: [„, “, ‚, ‘]
decimal: ","
plurals: {one: "^1$"}
phrases:
  Players: Spieler
games:
  brandubh: {name: Schwarzer Rabe}
