name: only the blocks inside the picture pay, and full rows stay
mode: blueprint
queue: IIO
steps: wall_left hard wall_right hard hard
expect:
  board: ["....OO....", "IIIIOOIIII"]
  locks: [{ points: 200 }, { points: 200 }, { points: 400 }]
---
name: a finished picture is painted, and what was spilt goes
mode: blueprint
board: |
  ...#..#...
  #.######..
  #.######..
queue: O
steps: hard 1s
expect:
  board: ["....oo....", "...oooo...", "..oooooo..", "..oooooo.."]
  piece: null
---
name: the next picture starts on an empty board
mode: blueprint
board: |
  ...#..#...
  ..######..
  ..######..
queue: OT
steps: hard 2s
expect: { board: [], piece: { name: T } }
---
name: the twenty-first spilt block loses
mode: blueprint
queue: [O, O, O, O, O, dot]
steps: wall_left hard wall_left hard wall_left hard wall_left hard wall_left hard wall_left hard
expect: { over: lost, pieces: 6 }
---
name: the last picture wins
mode: blueprint
files:
  blueprint/pictures.yaml: "pictures: [{ name: Speck, color: red, drawing: '....#.....' }]"
queue: [dot]
steps: hard 2s
expect: { over: won }
---
name: twenty spare blocks pay for four fresh starts
mode: blueprint
queue: OOOOO
steps: hard scrap hard scrap hard scrap hard scrap hard scrap
expect: { board: ["....OO....", "....OO...."] }
