name: a loose block falls into a hole and clears again, for twice the points
mods: [cascade]
board: |
  T.........
  ####..####
  .#########
queue: O
steps: hard
expect:
  locks: [{ lines: 2, points: 600 }]
  board: ["....OO...."]
---
name: blocks of one colour hold each other up
mods: [cascade]
board: |
  TT........
  ####..####
  .#########
queue: O
steps: hard
expect:
  lines: 1
  board: ["TT..OO....", ".#########"]
---
name: nothing falls without a clear
mods: [cascade]
board: |
  T.........
  ..........
queue: O
steps: hard
expect:
  board: ["T...OO....", "....OO...."]
