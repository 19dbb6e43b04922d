# The options of the guideline game.
name: a T-spin double under srs-plus
options: { rotation: srs-plus }
board: |
  ####......
  ###...####
  ####.#####
queue: T
steps: cw sonic cw hard
expect: { locks: [{ spin: full, lines: 2 }] }
---
name: a T-spin double under ocular
options: { rotation: ocular }
board: |
  ####......
  ###...####
  ####.#####
queue: T
steps: cw sonic cw hard
expect: { locks: [{ spin: full, lines: 2 }] }
---
name: a T-spin double under classic-left
options: { rotation: classic-left }
board: |
  ####......
  ###...####
  ####.#####
queue: T
steps: cw sonic cw hard
expect: { locks: [{ spin: full, lines: 2 }] }
---
name: a T-spin double under classic-right
options: { rotation: classic-right }
board: |
  ####......
  ###...####
  ####.#####
queue: T
steps: cw sonic cw hard
expect: { locks: [{ spin: full, lines: 2 }] }
---
name: a T-spin double under ars
options: { rotation: ars }
board: |
  ####......
  ###...####
  ####.#####
queue: T
steps: ccw sonic cw hard
expect: { locks: [{ spin: full, lines: 2 }] }
---
name: a T-spin double under nes
options: { rotation: nes }
board: |
  ####......
  ###...####
  ####.#####
queue: T
steps: left ccw sonic cw hard
expect: { locks: [{ spin: full, lines: 2 }] }
---
name: a T-spin double under gameboy
options: { rotation: gameboy }
board: |
  ####......
  ###...####
  ####.#####
queue: T
steps: ccw sonic cw hard
expect: { locks: [{ spin: full, lines: 2 }] }
---
name: under ars an upward T sits low in its drawing, and its corners follow it
options: { rotation: ars }
mods: [probe]
files:
  probe.lua: |
    when("piece appears", function()
      print(ask("spin", { name = "T", turn = "cw", cells = { { x = 4, y = 2 }, { x = 5, y = 2 }, { x = 5, y = 3 }, { x = 6, y = 2 } } }))
    end)
board: |
  ...#......
  ..........
  ...#.#....
queue: T
expect: { log: ["mini"] }
---
name: a new rotation file is a choice
options: { rotation: sticks }
files:
  rotation/sticks.lua: rule("pieces", { I = { shape = "###" } })
expect: { piece: { cells: [[4, 20], [5, 20], [6, 20]] } }
---
name: with no spins a T-spin double is a double
options: { spins: none }
board: |
  ####......
  ###...####
  ####.#####
queue: T
steps: cw sonic cw hard
expect: { locks: [{ spin: null, points: 300 }] }
---
name: all-spin takes any piece that cannot move up, with no turn
options: { spins: all-spin }
mods: [probe]
files:
  probe.lua: |
    when("piece moves", function()
      if game.piece.x == 1 then game.board:paint("##........ / ....######") end
    end)
board: |
  ##........
  .......###
queue: I
steps: sonic wall_left hard
expect: { locks: [{ spin: full, lines: 1 }] }
---
name: but only with a clear
options: { spins: all-spin }
board: |
  ##........
  ..........
queue: I
steps: sonic wall_left hard
expect: { locks: [{ spin: null, lines: 0 }] }
---
name: simple scoring pays 7 for a quad, 28 if perfect, 1 for a combo, and nothing for drops
options: { scoring: simple }
board: |
  #########.
  #########.
  #########.
  #########.
  #########.
  #########.
  #########.
  #########.
queue: II
steps: cw wall_right hard cw wall_right hard
expect: { score: 36 }
---
name: infinite lock-down never runs out
options: { lock: infinite }
queue: O
steps:
  - sonic
  - 400ms left 400ms right 400ms left 400ms right 400ms left 400ms right 400ms left 400ms right
  - 400ms left 400ms right 400ms left 400ms right 400ms left 400ms right 400ms left 400ms right
  - 400ms left 400ms right 400ms left 400ms right 400ms left 400ms right 400ms left 400ms right
  - 400ms left 400ms right 400ms left 400ms right 400ms left 400ms right 400ms left 400ms right
expect: { pieces: 0 }
---
name: timed lock-down allows ten lock delays
options: { lock: timed }
queue: O
steps:
  - sonic
  - 400ms left 400ms right 400ms left 400ms right 400ms left 400ms right 400ms left 400ms right
  - 400ms left 400ms right 400ms left 400ms right 400ms left 400ms right 400ms left 400ms right
expect: { locks: [{ time_ms: 5000 }] }
---
name: its cap is an option, and starts again at a new lowest row
options: { lock: timed, lock_cap: 2 }
board: |
  ....##....
queue: O
steps: sonic 400ms left 400ms left sonic 400ms left 400ms right 400ms left 400ms
expect: { locks: [{ time_ms: 1800 }] }
---
name: a lenient reset counts a blocked move
options: { lenient_reset: true }
queue: O
steps: wall_left sonic 400ms left 600ms
expect: { locks: [{ time_ms: 900 }] }
---
name: a held key can be made to beat a short lock delay
options: { move_before_lock: true }
mods: [probe]
files:
  probe.lua: |
    rule("lock delay", 0.02)
queue: O
steps: sonic +left 100ms
expect: { locks: [{ cells: [[1, 1], [1, 2], [2, 1], [2, 2]], time_ms: 80 }] }
---
name: it does so after a step off a ledge too
options: { move_before_lock: true }
mods: [probe]
files:
  probe.lua: |
    rule("lock delay", 0.02)
    rule("gravity", 0)
board: |
  ....##....
queue: O
steps: +left 85ms
expect: { locks: [{ cells: [[1, 1], [1, 2], [2, 1], [2, 2]], time_ms: 80 }] }
---
name: the standard curves are Tetro TUI's
options: { speed_up: curve }
mods: [probe]
files:
  probe.lua: |
    when("game starts", function()
      for _, lines in ipairs { 0, 9, 10, 100, 190, 200, 340, 900 } do
        game.lines = lines
        print(("%.1f %.0f"):format(1000 * ask("gravity"), 1000 * ask("lock delay")))
      end
    end)
expect: { log: ["1000.0 500", "1000.0 500", "786.3 500", "86.7 500", "2.5 500", "0.0 500", "0.0 360", "0.0 100"] }
---
name: a curve can be a straight line
options: { speed_up: curve, fall_factor: 1, fall_step: 0.01, fall_floor: 0.2 }
mods: [probe]
files:
  probe.lua: |
    when("game starts", function()
      for _, lines in ipairs { 0, 50, 100 } do
        game.lines = lines
        print(("%.1f %.0f"):format(1000 * ask("gravity"), 1000 * ask("lock delay")))
      end
    end)
expect: { log: ["1000.0 500", "500.0 500", "200.0 480"] }
---
name: a double tap teleports
options: { double_tap: 100 }
queue: O
steps: left 100ms left
expect: { piece: { cells: [[1, 20], [1, 21], [2, 20], [2, 21]] } }
---
name: a slower one does not
options: { double_tap: 100 }
queue: O
steps: left 101ms left
expect: { piece: { cells: [[3, 20], [3, 21], [4, 20], [4, 21]] } }
---
name: a double tap between pieces teleports the next
options: { double_tap: 100 }
handling: { spawn_delay: 100ms }
queue: OO
steps: hard +right -right +right -right
expect: { piece: { cells: [[9, 20], [9, 21], [10, 20], [10, 21]] } }
---
name: a turn held between pieces acts once
options: { initial_actions: true }
handling: { spawn_delay: 100ms }
queue: OT
steps: hard +cw
expect: { piece: { cells: [[5, 19], [5, 20], [5, 21], [6, 20]] } }
---
name: a turn still held from the last piece acts again
options: { initial_actions: true }
handling: { spawn_delay: 100ms }
queue: OT
steps: +cw hard
expect: { piece: { cells: [[5, 19], [5, 20], [5, 21], [6, 20]] } }
---
name: a tap between pieces still waits for the piece
options: { initial_actions: true }
handling: { spawn_delay: 100ms }
queue: OT
steps: hard +cw -cw
expect: { piece: { cells: [[5, 19], [5, 20], [5, 21], [6, 20]] } }
---
name: an initial hold comes first, and the turn goes to the piece that follows
options: { initial_actions: true }
handling: { spawn_delay: 100ms }
queue: OIT
steps: hard +hold +cw
expect: { hold: I, piece: { name: T, cells: [[5, 19], [5, 20], [5, 21], [6, 20]] }, sounds: [drop, hold, turn] }
---
name: an initial move saves a piece from a block out
options: { initial_actions: true }
handling: { spawn_delay: 100ms }
mods: [probe]
files:
  probe.lua: |
    when("piece locks", function() game.board:set(6, 21, "G") end)
queue: OO
steps: wall_right hard +left
expect: { over: null, piece: { cells: [[4, 20], [4, 21], [5, 20], [5, 21]] } }
---
name: an initial teleport passes the stack
options: { initial_actions: true }
handling: { spawn_delay: 100ms }
board: |
  ..#.......
  ..#.......
  ..#.......
  ..#.......
  ..#.......
  ..#.......
  ..#.......
  ..#.......
  ..#.......
  ..#.......
  ..#.......
  ..#.......
  ..#.......
  ..#.......
  ..#.......
  ..#.......
  ..#.......
  ..#.......
  ..#.......
  ..#.......
  ..#.......
  ..#.......
queue: OO
steps: hard +wall_left
expect: { piece: { cells: [[1, 20], [1, 21], [2, 20], [2, 21]] } }
---
name: a held hold button swaps once, even where holds have no limit
options: { initial_actions: true }
mods: [probe]
files:
  probe.lua: rule("can hold", true)
queue: TIOS
steps: +hold hard
expect: { locks: [{ piece: I }], hold: O, piece: { name: T } }
---
name: with both directions down as a piece enters, the newer press moves it
options: { initial_actions: true }
handling: { spawn_delay: 100ms }
queue: OO
steps: +right hard +left
expect: { piece: { cells: [[4, 20], [4, 21], [5, 20], [5, 21]] } }
---
name: each initial action can be switched off
options: { initial_actions: true, initial_turn: false }
handling: { spawn_delay: 100ms }
queue: OT
steps: +cw hard
expect: { piece: { cells: [[4, 20], [5, 20], [5, 21], [6, 20]] } }
---
name: an option of another choice is refused
options: { lock_cap: 3 }
expect: { errors: ['"lock_cap"'] }
---
name: a board may be a fumen
board: v115@9gI8AeI8AeI8AeI8KeAgH
expect: { board: ["#########.", "#########.", "#########.", "#########."] }
---
name: scripts read fumens
mods: [probe]
files:
  probe.lua: |
    print(read_fumen("####......"))
    when("game starts", function() game.board:paint("v115@9gI8AeI8AeI8AeI8KeAgH") print(game.board.top) end)
expect: { log: ["nil", "4"] }
---
name: a broken one is an error at its line
mods: [probe]
files:
  probe.lua: |
    read_fumen("v115@9gI8")
expect: { errors: ['probe.lua:1: the fumen is cut short, on page 1'] }
