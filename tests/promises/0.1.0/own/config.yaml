paper: letter
lang: fr
correction: 100/99,100/98.5
