format: 1
name: Short Tablut
extends: tablut
rules: {king-armed: no, steps: 3}
