# The guideline's worked examples.
name: a flat I on the floor turns cw into column 7 under srs, by kick 5
options: { rotation: srs }
mods: [probe]
files:
  probe.lua: |
    when("piece turns", function() print(game.piece.kick) end)
queue: I
steps: sonic cw
expect: { piece: { cells: [[7, 1], [7, 2], [7, 3], [7, 4]] }, log: ["5"] }
---
name: a flat I on the floor turns ccw into column 4 under srs, by kick 4
options: { rotation: srs }
mods: [probe]
files:
  probe.lua: |
    when("piece turns", function() print(game.piece.kick) end)
queue: I
steps: sonic ccw
expect: { piece: { cells: [[4, 1], [4, 2], [4, 3], [4, 4]] }, log: ["4"] }
---
name: a flat I on the floor turns ccw into column 4 under srs-plus, by kick 5
options: { rotation: srs-plus }
mods: [probe]
files:
  probe.lua: |
    when("piece turns", function() print(game.piece.kick) end)
queue: I
steps: sonic ccw
expect: { piece: { cells: [[4, 1], [4, 2], [4, 3], [4, 4]] }, log: ["5"] }
---
name: at level 2, a quad and then a T-spin double are 1600 and 3700
options: { level: 2 }
mods: [probe]
files:
  probe.lua: |
    when("lines clear", function()
      if game.pieces == 1 then game.board:paint("####...... / ###...#### / ####.#####") end
    end)
board: |
  ####......
  ###...###.
  ####.####.
  #########.
  #########.
  #########.
  #########.
queue: IT
steps: cw wall_right hard cw sonic cw hard
expect: { locks: [{ points: 1600 }, { points: 3700 }] }
---
name: at level 1 with 8 lines, a quad is 800, and then comes level 2
mods: [probe]
files:
  probe.lua: |
    when("game starts", function() game.lines, game.goal = 8, 2 end)
board: |
  #.........
  #########.
  #########.
  #########.
  #########.
queue: I
steps: cw wall_right hard
expect: { level: 2, locks: [{ points: 800 }] }
---
name: a back-to-back quad that empties the board is 4400
board: |
  ..#######.
  ..#######.
  #########.
  #########.
  #########.
  #########.
  #########.
  #########.
queue: IOI
steps: cw wall_right hard wall_left hard cw wall_right hard
expect: { locks: [{ points: 800 }, { points: 0 }, { points: 4400 }] }
---
name: a T-spin of no lines between two quads keeps back-to-back
board: |
  ####......
  .##...###.
  .###.####.
  #########.
  #########.
  #########.
  #########.
  #########.
  #########.
  #########.
  #########.
queue: ITI
steps: cw wall_right hard cw sonic cw hard cw wall_right hard
expect: { locks: [{ points: 800 }, { points: 400 }, { points: 1200 }] }
---
name: from level 5, level 6 comes at 50 lines
options: { level: 5 }
expect: { goal: 50 }
---
name: seconds for a row at each level
mods: [probe]
files:
  probe.lua: |
    when("game starts", function()
      for _, level in ipairs { 1, 2, 5, 10, 15, 18, 19, 116 } do
        game.level = level
        print(("%.5f"):format(ask("gravity")))
      end
    end)
expect: { log: ["1.00000", "0.79300", "0.35520", "0.06415", "0.00706", "0.00146", "0.00000", "0.00000"] }
---
name: the variable goal counts a quad as 8, or 12 back to back, and drops the surplus
options: { goal: variable, level: 3 }
mods: [probe]
files:
  probe.lua: |
    when("piece locks", function() print(game.goal) end)
board: |
  #.........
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
expect: { log: ["7", "20"], level: 4 }
---
name: a half turn never makes a mini full
mods: [probe]
files:
  probe.lua: |
    rule("pieces", function(usual)
      local pieces = usual()
      pieces.T.kicks["right>left"] = { { 1, -2 } }
      return pieces
    end)
    when("game starts", function()
      game.board:paint("...#...... / .......... / .#.#......")
      wait(0.001)
      place_piece(1, 3, "right")
    end)
queue: T
steps: 1ms flip hard
expect: { locks: [{ spin: mini, cells: [[2, 2], [3, 1], [3, 2], [3, 3]] }] }
---
name: the 15th move still restarts the lock delay, and the 16th does not
queue: OO
steps: sonic left right left right left right left right left right left right left right 100ms left 100ms right 500ms
expect: { locks: [{ time_ms: 600 }] }
---
name: a piece that lands with no resets left locks at once
queue: IO
steps: sonic left right left right left right left right left right left right left right cw cw 100ms sonic
expect: { locks: [{ time_ms: 100 }] }
---
name: the lock timer pauses in the air, and falling back to an old row restarts nothing
options: { lock: classic }
queue: IO
steps: sonic 300ms cw cw 1300ms
expect: { locks: [{ time_ms: 1500 }] }
---
name: a piece from hold has a fresh lock timer
options: { level: 20 }
queue: TIO
steps: 400ms hold 600ms
expect: { locks: [{ piece: I, time_ms: 900 }] }
---
name: blocked moves and drops keep a T-spin
board: |
  ####......
  ###...####
  ####.#####
queue: T
steps: cw sonic cw left right down sonic 600ms
expect: { locks: [{ spin: full, points: 1200 }] }
---
name: a mini single straight after a quad is 300 + 50
board: |
  #########.
  #########.
  #########.
  #########.
  .#########
queue: IT
steps: cw wall_right hard wall_left sonic cw hard
expect: { locks: [{ points: 800 }, { spin: mini, points: 350 }] }
---
name: a lock out is judged before rows clear
mods: [probe]
files:
  probe.lua: |
    when("game starts", function()
      for _, x in ipairs { 1, 2, 3, 8, 9, 10 } do game.board:set(x, 21, "G") end
      game.board:set(5, 20, "G")
    end)
queue: IO
steps: hard
expect: { over: lost, lines: 1 }
