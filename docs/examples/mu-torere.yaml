format: 1
name: Mū Tōrere
origin: the Māori of New Zealand
board:
  points:
    p: [0, 0]   # the pūtahi
    1: [1, 0deg]
    2: [1, 45deg]
    3: [1, 90deg]
    4: [1, 135deg]
    5: [1, 180deg]
    6: [1, 225deg]
    7: [1, 270deg]
    8: [1, 315deg]
  # The star's inner corners, where no piece stands.
  bends:
    a: [0.5, 22.5deg]
    b: [0.5, 67.5deg]
    c: [0.5, 112.5deg]
    d: [0.5, 157.5deg]
    e: [0.5, 202.5deg]
    f: [0.5, 247.5deg]
    g: [0.5, 292.5deg]
    h: [0.5, 337.5deg]
  links: 1-a-2-b-3-c-4-d-5-e-6-f-7-g-8-h-1 1-5 2-6 3-7 4-8
  regions: {middle: p}
  marks: {middle: hollow}
sides: [black, white]
pieces:
  X: {side: black, name: perepere, plural: perepere, count: 4}
  O: {side: white, name: perepere, plural: perepere, count: 4}
start: X:1,2,3,4 O:5,6,7,8
