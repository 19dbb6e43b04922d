name: all the pieces show, and hold is ignored
mode: puzzle
options: { stage: 2 }
steps: hold
expect: { piece: { name: O }, queue: [L, J], hold: null }
---
name: an empty board leads to the next stage
mode: puzzle
steps: wall_right hard ccw right hard
expect: { over: null, piece: { name: O }, lines: 0 }
---
name: anything else lays the stage again
mode: puzzle
steps: hard hard
expect: { over: null, piece: { name: I }, queue: [L], board: ["####......", "#####.####", "#####.####"] }
---
name: the fifth failure ends the run
mode: puzzle
steps: hard hard hard hard hard hard hard hard hard hard hard hard
expect: { over: lost, pieces: 10 }
---
name: a player's pack is played, and won
mode: puzzle
options: { pack: mine }
files:
  puzzles/mine.yaml: |
    version: 1
    stages:
      - { pieces: I, board: "###....###" }
steps: hard
expect: { over: won }
---
name: topping out costs one attempt
mode: puzzle
options: { pack: mine, attempts: 2 }
files: { puzzles/mine.yaml: "stages: [{ pieces: OOOOOOOOOOOOOO, board: '####......' }]" }
steps: hard hard hard hard hard hard hard hard hard hard hard
expect: { over: null, board: ["####......"] }
---
name: editing the stage lays it again, at no cost
mode: puzzle
options: { pack: mine, attempts: 1 }
files: { puzzles/mine.yaml: "stages: [{ pieces: OO, board: '##........' }]" }
steps:
  - hard
  - save: { puzzles/mine.yaml: "stages: [{ pieces: I, board: '###....###' }]" }
  - hard
expect: { over: won }
---
name: a short row is named, with its stage and line
mode: puzzle
options: { pack: mine }
files:
  puzzles/mine.yaml: |
    stages:
      - title: Fine
        pieces: I
        board: |
          ###....###
      - title: Ragged
        pieces: O
        board: |
          ####..####
          ####..###
expect: { errors: ["puzzles/mine.yaml:10: in stage 2 (Ragged), row 2 of the board has 9 cells, but row 1 has 10"] }
---
name: a stage that cannot add up is refused
mode: puzzle
options: { pack: mine }
files: { puzzles/mine.yaml: "stages: [{ pieces: O, board: '#.........' }]" }
expect: { errors: ["in stage 1, the board and the pieces have 5 cells, which is not a whole number of rows"] }
---
name: an unknown piece is refused
mode: puzzle
options: { pack: mine }
files: { puzzles/mine.yaml: "stages: [{ pieces: Q, board: '###....###' }]" }
expect: { errors: ["in stage 1, the pieces must be 1 to 64 of the letters IJLOSTZ"] }
---
name: a pack from a later version is refused
mode: puzzle
options: { pack: mine }
files: { puzzles/mine.yaml: "version: 2" }
expect: { errors: ["puzzles/mine.yaml:1: this Moonfall reads version 1, not 2"] }
