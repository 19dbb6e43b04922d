name: every T-spin drill can be done, and is a spin
mode: drills
mods: [pupil]
files: { pupil.lua: require "drills.pupil" }
options: { spins: t-spin }
steps: 30s
expect:
  over: won
  locks:
    - { spin: full, lines: 1 }
    - { spin: full, lines: 2 }
    - { spin: full, lines: 2 }
    - { spin: full, lines: 3 }
    - { spin: full, lines: 2 }
    - { spin: full, lines: 2 }
---
name: the T-spins can be done in a mirror
mode: drills
mods: [pupil]
files: { pupil.lua: require "drills.pupil" }
options: { mirrored: true }
steps: 30s
expect: { over: won, pieces: 6, lines: 12 }
---
name: every other spin can be done, and is a spin
mode: drills
mods: [pupil]
files: { pupil.lua: require "drills.pupil" }
options: { course: other-spins }
steps: 30s
expect:
  over: won
  locks:
    - { piece: S, spin: full, lines: 2 }
    - { piece: Z, spin: full, lines: 2 }
    - { piece: J, spin: full, lines: 2 }
    - { piece: L, spin: full, lines: 2 }
    - { piece: S, spin: full, lines: 3 }
    - { piece: Z, spin: full, lines: 3 }
    - { piece: I, spin: full, lines: 1 }
---
name: the other spins can be done in a mirror
mode: drills
mods: [pupil]
files: { pupil.lua: require "drills.pupil" }
options: { course: other-spins, mirrored: true }
steps: 30s
expect: { over: won, pieces: 7 }
---
name: the openers clear a double, four lines, and a double and a triple
mode: drills
mods: [pupil]
files: { pupil.lua: require "drills.pupil" }
options: { course: openers }
steps: 30s
expect: { over: won, pieces: 32, lines: 11 }
---
name: the openers can be built in a mirror, twice
mode: drills
mods: [pupil]
files: { pupil.lua: require "drills.pupil" }
options: { course: openers, mirrored: true, rounds: 2 }
steps: 30s
expect: { over: won, pieces: 64, lines: 22 }
---
name: a miss is taken back, and the same piece comes again
mode: drills
options: { course: openers }
steps: hard hard
expect: { pieces: 2, score: 38, piece: { name: L }, queue: [O, S, Z, J, T], board: [...IIII...] }
---
name: a mirror swaps the pieces too
mode: drills
options: { course: other-spins, mirrored: true }
expect: { piece: { name: Z }, board: ["####..####", "#####..###"] }
---
name: targets come down with the stack
mode: drills
options: { course: mine }
files:
  courses/mine.yaml: "drills: [{ pieces: IO, board: '....OO.... / ....OO.... / ###IIII###' }]"
steps: hard hard
expect: { over: won, pieces: 2 }
---
name: a reload keeps the place in a drill
mode: drills
options: { course: openers }
mods: [idle]
files: { idle.lua: "" }
steps: [hard, save: { idle.lua: "-- Saved." }, cw wall_left hard]
expect: { pieces: 2, piece: { name: O }, board: [L........., L........., LL.IIII...] }
---
name: a target with a cell missing is named
mode: drills
options: { course: mine }
files:
  courses/mine.yaml: |
    drills:
      - title: Short
        pieces: T
        board: |
          TTT.......
expect: { errors: ["courses/mine.yaml:4: in drill 1 (Short), the board has 3 cells of T, but the pieces need 4"] }
