# The NES game. A frame is 16.64 ms, and the logs count frames from 0.
name: frames for a row at each level
mode: nes
mods: [probe]
files:
  probe.lua: |
    when("game starts", function()
      wait(2)
      for _, level in ipairs { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13, 15, 16, 18, 19, 28, 29, 99 } do
        game.level = level
        print(math.floor(ask("gravity") * 60.0988 + 0.5))
      end
    end)
steps: 2s
expect: { log: ["48", "43", "38", "33", "28", "23", "18", "13", "8", "6", "5", "5", "4", "4", "3", "3", "2", "2", "1", "1"] }
---
name: the first piece hangs for 96 frames
mode: nes
options: { level: 19 }
queue: O
steps: 1590ms
expect: { piece: { cells: [[5, 19], [5, 20], [6, 19], [6, 20]] } }
---
name: then it falls at once
mode: nes
queue: O
steps: 1600ms
expect: { piece: { cells: [[5, 18], [5, 19], [6, 18], [6, 19]] } }
---
name: a piece locks on the step after it lands, and the next comes 10 frames later
mode: nes
options: { level: 19 }
mods: [probe]
files:
  probe.lua: |
    when("piece appears", function() print(math.floor(game.time * 60.0988 + 0.5)) end)
    when("piece locks", function() print(math.floor(game.time * 60.0988 + 0.5)) end)
queue: IO
steps: 2400ms
expect: { log: ["0", "134", "144"] }
---
name: the entry delay grows with the row of the pivot
mode: nes
mods: [probe]
files:
  probe.lua: |
    when("game starts", function()
      for _, row in ipairs { 1, 2, 3, 6, 7, 10, 11, 14, 15, 20 } do
        print(math.floor(ask("spawn delay", { y = row - 1 }) * 60.0988 + 0.5))
      end
    end)
expect: { log: ["10", "10", "12", "12", "14", "14", "16", "16", "18", "18"] }
---
name: a clear adds 17 to 20 frames, ending on a fourth frame
mode: nes
options: { level: 19 }
mods: [probe]
files:
  probe.lua: |
    when("piece appears", function() print(math.floor(game.time * 60.0988 + 0.5)) end)
    when("piece locks", function() print(math.floor(game.time * 60.0988 + 0.5)) end)
board: |
  ###....###
queue: IO
steps: 2800ms
expect: { log: ["0", "134", "162"] }
---
name: a held key shifts at once, 16 frames later, then every 6
mode: nes
mods: [probe]
files:
  probe.lua: |
    when("piece moves", function() print(math.floor(game.time * 60.0988 + 0.5)) end)
queue: O
steps: +right 1s
expect: { log: ["0", "16", "22", "28"] }
---
name: a tap against the wall charges the key, so the piece shifts as soon as it can
mode: nes
mods: [probe]
files:
  probe.lua: |
    when("piece moves", function() print(math.floor(game.time * 60.0988 + 0.5)) end)
board: |
  .......#..
  ..........
  ..........
  ..........
  ..........
  ..........
  ..........
  ..........
  ..........
  ..........
  ..........
  ..........
  ..........
  ..........
  ..........
  ..........
  ..........
  ..........
  ..........
queue: O
steps: right 2380ms +right 50ms
expect: { log: ["0", "144"] }
---
name: a charge carries to the next piece, even in the other direction
mode: nes
options: { level: 19 }
queue: OO
steps: +right 2300ms -right +left 80ms
expect: { piece: { cells: [[4, 19], [4, 20], [5, 19], [5, 20]] } }
---
name: at level 19 a full charge shifts on a piece's frames 1, 7, 13 and 19, so three rows apart
mode: nes
options: { level: 19 }
mods: [probe]
files:
  probe.lua: |
    when("piece moves", function() if game.pieces == 1 then print(19 - game.piece.y) end end)
queue: OT
steps: 5ms +left 2800ms
expect: { log: ["0", "3", "6", "9"] }
---
name: at level 29 they are six rows apart
mode: nes
mods: [probe]
files:
  probe.lua: |
    when("game starts", function() game.level = 29 end)
    when("piece moves", function() if game.pieces == 1 then print(19 - game.piece.y) end end)
queue: OT
steps: 5ms +left 2350ms
expect: { log: ["0", "6", "12"] }
---
name: right beats left
mode: nes
queue: O
steps: +right 10ms +left 1s
expect: { piece: { cells: [[9, 19], [9, 20], [10, 19], [10, 20]] } }
---
name: nothing shifts while down is held
mode: nes
queue: O
steps: +down left left
expect: { piece: { cells: [[5, 18], [5, 19], [6, 18], [6, 19]] } }
---
name: soft drop is a row every 2 frames, and pays for the push that ends in the lock
mode: nes
queue: OO
steps: down down down +down 600ms
expect: { score: 15, locks: [{ time_ms: 499 }] }
---
name: soft drop needs a fresh press for each piece
mode: nes
queue: OO
steps: +down 1200ms
expect: { piece: { cells: [[5, 19], [5, 20], [6, 19], [6, 20]] }, pieces: 1 }
---
name: left or right ends a soft drop
mode: nes
queue: O
steps: +down left 500ms
expect: { piece: { cells: [[5, 18], [5, 19], [6, 18], [6, 19]] } }
---
name: sliding off a ledge does not put off the next step
mode: nes
board: |
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
queue: O
steps: down 700ms left left 110ms
expect: { piece: { cells: [[3, 17], [3, 18], [4, 17], [4, 18]] } }
---
name: sliding onto a ledge locks at the next step, however soon
mode: nes
board: |
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
  ....###...
queue: OO
steps: left left down 700ms right right 200ms
expect: { locks: [{ time_ms: 798 }] }
---
name: a press between pieces is lost
mode: nes
queue: OT
steps: +down 650ms -down +cw -cw +left -left
expect: { piece: { cells: [[5, 20], [6, 19], [6, 20], [7, 20]] } }
---
name: a quad that reaches level 19 is paid at level 19
mode: nes
options: { level: 18 }
mods: [probe]
files:
  probe.lua: |
    when("game starts", function() game.lines, game.goal = 128, game.goal - 128 end)
board: |
  #.........
  #########.
  #########.
  #########.
  #########.
queue: IO
steps: cw right right right right +down 1s -down
expect: { lines: 132, level: 19, goal: 8, locks: [{ points: 24000 }] }
---
name: from level 0 the first rise is at 10 lines
mode: nes
options: { level: 0 }
expect: { goal: 10 }
---
name: from level 5 the first rise is at 60 lines
mode: nes
options: { level: 5 }
expect: { goal: 60 }
---
name: from level 9 the first rise is at 100 lines
mode: nes
options: { level: 9 }
expect: { goal: 100 }
---
name: from level 15 the first rise is at 100 lines
mode: nes
options: { level: 15 }
expect: { goal: 100 }
---
name: from level 16 the first rise is at 110 lines
mode: nes
options: { level: 16 }
expect: { goal: 110 }
---
name: from level 19 the first rise is at 140 lines
mode: nes
options: { level: 19 }
expect: { goal: 140 }
---
name: the score stops at 999,999
mode: nes
mods: [probe]
files:
  probe.lua: |
    when("game starts", function() game.score = 999000 end)
board: |
  #.........
  #########.
  #########.
  #########.
  #########.
queue: IO
steps: cw right right right right +down 1s -down
expect: { score: 999999 }
---
name: a piece that appears in the stack ends the game only when it locks there
mode: nes
board: |
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
queue: O
steps: 2s
expect: { over: lost, locks: [{ time_ms: 1597 }] }
---
name: it may still move clear
mode: nes
board: |
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
  ....#.....
queue: OI
steps: right +down 1s
expect: { over: null, pieces: 1 }
---
name: cells that lock above row 20 are lost
mode: nes
mods: [probe]
files:
  probe.lua: |
    when("piece locks", function() print(game.board.top) end)
board: |
  ##........
  ##........
  ##........
  ##........
  ##........
  ##........
  ##........
  ##........
  ##........
  ##........
  ##........
  ##........
  ##........
  ##........
  ##........
  ##........
  ##........
  ##........
queue: IO
steps: cw left left left left left 2s
expect: { log: ["20"] }
---
name: from power-on, with one step between picks, the pieces are ZILTJTZTJZOT
mode: nes
mods: [probe]
files:
  probe.lua: |
    local my = variables { picks = 0 }
    rule("frames between picks", function()
      my.picks = my.picks + 1
      return my.picks == 1 and 0 or 1
    end)
    when("game starts", function()
      local pieces = ""
      for _ = 1, 12 do pieces = pieces .. ask("next piece") end
      print(pieces)
    end)
expect: { log: ["ZILTJTZTJZOT"] }
---
name: modifiers change its points and its gravity
mode: nes
mods: [probe]
files:
  probe.lua: |
    rule("points", function(usual, lock) return 2 * usual(lock) end)
    rule("gravity", 0.1)
board: |
  #.........
  #########.
  #########.
  #########.
  #########.
queue: IO
steps: cw right right right right 1900ms
expect: { locks: [{ points: 2400, time_ms: 1900 }] }
---
name: it can be played at instant gravity
mode: nes
mods: [probe]
files:
  probe.lua: |
    rule("gravity", 0)
queue: OO
steps: 600ms
expect: { locks: [{ time_ms: 500 }] }
---
name: a reload keeps a key half charged
mode: nes
mods: [probe]
files:
  probe.lua: |
    -- Nothing yet.
queue: O
steps:
  - +right 100ms
  - save: { probe.lua: 'when("piece moves", function() print(math.floor(game.time * 60.0988 + 0.5)) end)' }
  - 1s
expect: { log: ["16", "22", "28"] }
