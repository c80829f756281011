format: 1
name: Fetlar House Rules
extends: {game: hnefatafl, variant: fetlar}
rules: {steps: 2}
diagrams: ~
