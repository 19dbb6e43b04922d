name: a piece lands on the floor, and turns onto the left wall
mode: inside-out
options: { board: inside-out-mine }
files:
  boards/inside-out-mine.yaml: "{ spawn: middle, drawing: '######/#....#/#....#/#....#/#....#/######' }"
queue: OO
steps: left hard
expect: { board: [XXXXXX, XOO..X, XOO..X, X....X, X....X, XXXXXX] }
---
name: the game ends when the middle is blocked
mode: inside-out
options: { board: inside-out }
queue: OOOOOOOOOOOOOOOOOOOO
steps: hard hard hard hard hard hard hard hard hard hard hard hard hard hard hard hard hard hard hard hard
expect: { over: lost, pieces: 17 }
---
name: the bottom row of the box clears, and its walls stay
mode: inside-out
queue: IIII
options: { board: inside-out-small, turn: none }
steps: wall_left hard hard wall_right hard
expect: { lines: 1, score: 1012 }
