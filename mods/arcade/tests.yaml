# The arcade game. A frame is 16.67 ms, and the logs count frames from 0.
name: gravity at each level, in 256ths of a row a frame
mode: arcade
mods: [probe]
files:
  probe.lua: |
    when("game starts", function()
      wait(2)
      for _, level in ipairs { 0, 29, 30, 35, 40, 50, 60, 70, 80, 90, 100, 120, 140, 160, 170, 200, 220, 230, 233, 236, 239, 243, 247, 251, 300, 330, 360, 400, 420, 450 } do
        game.level = level
        print(math.floor(256 / (ask("gravity") * 60) + 0.5))
      end
    end)
steps: 2s
expect: { log: ["4", "4", "6", "8", "10", "12", "16", "32", "48", "64", "80", "96", "112", "128", "144", "4", "32", "64", "96", "128", "160", "192", "224", "256", "512", "768", "1024", "1280", "1024", "768"] }
---
name: the first row takes 63 frames, since gravity acts on the first
mode: arcade
queue: O
steps: 1050ms
expect: { piece: { cells: [[5, 18], [5, 19], [6, 18], [6, 19]] } }
---
name: the second takes 64
mode: arcade
queue: O
steps: 2110ms
expect: { piece: { cells: [[5, 18], [5, 19], [6, 18], [6, 19]] } }
---
name: at 2G a piece first shows two rows down
mode: arcade
options: { level: 300 }
queue: O
expect: { piece: { cells: [[5, 17], [5, 18], [6, 17], [6, 18]] } }
---
name: at 20G it locks on its 30th frame, and the next comes 30 later
mode: arcade
options: { level: 500 }
mods: [probe]
files:
  probe.lua: |
    when("piece appears", function() print(math.floor(game.time * 60 + 0.5)) end)
    when("piece locks", function() print(math.floor(game.time * 60 + 0.5)) end)
queue: OO
steps: 200ms left 200ms right 600ms
expect: { log: ["0", "29", "59"] }
---
name: a clear adds 41 frames
mode: arcade
options: { level: 500 }
mods: [probe]
files:
  probe.lua: |
    when("piece appears", function() print(math.floor(game.time * 60 + 0.5)) end)
    when("piece locks", function() print(math.floor(game.time * 60 + 0.5)) end)
board: |
  ###....###
queue: IO
steps: 1700ms
expect: { log: ["0", "29", "100"] }
---
name: falling a row restarts the lock delay
mode: arcade
options: { level: 500 }
board: |
  ....###...
queue: OO
steps: 400ms left left 500ms
expect: { locks: [{ time_ms: 883 }] }
---
name: so does an upright I that turns and falls back to the floor
mode: arcade
options: { level: 500 }
mods: [probe]
files:
  probe.lua: |
    when("piece enters", function() place_piece(4, 18, "right") end)
queue: IO
steps: 400ms ccw 500ms
expect: { locks: [{ time_ms: 883 }] }
---
name: a held key shifts at once, 15 frames later, then in every frame
mode: arcade
mods: [probe]
files:
  probe.lua: |
    when("piece moves", function() print(math.floor(game.time * 60 + 0.5)) end)
queue: O
steps: +left 1s
expect: { log: ["0", "15", "16", "17"] }
---
name: at 1G a sliding piece falls into a narrow hole
mode: arcade
options: { level: 251 }
board: |
  ##.######.
queue: I
steps: cw 400ms +left 320ms
expect: { piece: { cells: [[3, 1], [3, 2], [3, 3], [3, 4]] } }
---
name: at 80/256G a charged key shifts once before each frame's gravity
mode: arcade
options: { level: 100 }
mods: [probe]
files:
  probe.lua: |
    when("piece moves", function() if game.pieces == 1 then print(19 - game.piece.y) end end)
queue: OO
steps: +down 400ms -down +left 600ms
expect: { log: ["0", "0", "0", "1"] }
---
name: at 1G a charged key shifts once before each frame's gravity
mode: arcade
options: { level: 251 }
mods: [probe]
files:
  probe.lua: |
    when("piece moves", function() if game.pieces == 1 then print(19 - game.piece.y) end end)
queue: OO
steps: +down 400ms -down +left 600ms
expect: { log: ["1", "2", "3", "4"] }
---
name: at 3G a charged key shifts once before each frame's gravity
mode: arcade
options: { level: 330 }
mods: [probe]
files:
  probe.lua: |
    when("piece moves", function() if game.pieces == 1 then print(19 - game.piece.y) end end)
queue: OO
steps: +down 200ms -down +left 600ms
expect: { log: ["3", "6", "9", "12"] }
---
name: at 20G a turn with a charged key shifts before it falls, and so crosses a hole
mode: arcade
options: { level: 500 }
board: |
  .......#..
  #####..###
  #####..###
  #####.####
  #####.####
queue: IO
steps: +right 300ms cw 200ms
expect: { locks: [{ cells: [[7, 3], [7, 4], [7, 5], [7, 6]], time_ms: 483 }] }
---
name: before the key is charged, the same turn falls in
mode: arcade
options: { level: 500 }
board: |
  .......#..
  #####..###
  #####..###
  #####.####
  #####.####
queue: IO
steps: +right 100ms cw
expect: { piece: { cells: [[6, 1], [6, 2], [6, 3], [6, 4]] } }
---
name: at 1G a piece that is tapped off a ledge lands in the same frame
mode: arcade
options: { level: 251 }
board: |
  .....#....
queue: OO
steps: 400ms left 500ms
expect: { locks: [{ time_ms: 883 }] }
---
name: a charged key waits for a new piece to land
mode: arcade
options: { level: 500 }
mods: [probe]
files:
  probe.lua: |
    when("piece locks", function(lock)
      for _, cell in ipairs(lock.cells) do game.board:set(cell.x, cell.y, nil) end
    end)
board: |
  .###..####
queue: OOO
steps: 500ms +left 1s
expect: { locks: [{}, { cells: [[5, 1], [5, 2], [6, 1], [6, 2]] }] }
---
name: a turn held as a piece enters turns it before it falls
mode: arcade
options: { level: 500 }
queue: OT
steps: 500ms +cw 500ms
expect: { piece: { cells: [[4, 4], [5, 3], [5, 4], [5, 5]] } }
---
name: soft drop is 1G, and locks at once
mode: arcade
queue: OO
steps: +down 400ms
expect: { locks: [{ time_ms: 283 }] }
---
name: down locks a resting piece
mode: arcade
options: { level: 500 }
queue: OO
steps: 100ms down
expect: { locks: [{ time_ms: 100 }] }
---
name: a quad at level 100 is 728, and a double after it with 5 soft is 576
mode: arcade
options: { level: 100 }
mods: [probe]
files:
  probe.lua: |
    when("piece appears", function()
      wait(0.01)
      -- The O stops four rows short. With the push that locks it, that is 5 soft.
      while piece_fits(0, game.pieces == 0 and -1 or -5) do move_piece(0, -1) end
    end)
    rule("gravity", math.huge)
    when("lines clear", function()
      if game.pieces == 1 then game.board:paint("#......... / ####..#### / ####..####") end
    end)
board: |
  #.........
  #########.
  #########.
  #########.
  #########.
queue: IOO
steps: cw right right right right 2s +down 200ms -down
expect: { level: 108, locks: [{ points: 728 }, { points: 576 }] }
---
name: an empty board pays four times
mode: arcade
options: { level: 500 }
board: |
  ###....###
queue: IO
steps: 600ms
expect: { locks: [{ points: 504 }] }
---
name: pieces stop at level 99, and lines get past it
mode: arcade
options: { level: 98 }
mods: [probe]
files:
  probe.lua: |
    when("piece appears", function() print(game.level) end)
board: |
  ####..####
  ####..####
queue: OOOO
steps: left left left +down 300ms -down right right right +down 300ms -down +down 400ms -down 2s
expect: { log: ["98", "99", "99", "102"] }
---
name: with a block under its middle, an L does not kick
mode: arcade
options: { level: 500 }
board: |
  ....#.....
queue: L
steps: cw
expect: { piece: { cells: [[4, 1], [4, 2], [5, 2], [6, 2]] } }
---
name: with a second block at its top left, it kicks right
mode: arcade
options: { level: 500 }
mods: [probe]
files:
  probe.lua: |
    when("game starts", function() wait(0.001) game.board:set(4, 3, "G") end)
board: |
  ....#.....
queue: L
steps: 1ms cw
expect: { piece: { cells: [[5, 3], [6, 1], [6, 2], [6, 3]] } }
---
name: an overlap as a piece appears loses
mode: arcade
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
  ....###...
  ....###...
queue: O
expect: { over: lost, pieces: 0 }
---
name: 399 points at level 999 are grade 9
mode: arcade
options: { level: 998 }
mods: [probe]
files:
  probe.lua: |
    rule("points", 399)
    rule("may end", function(_, _, why) print(why) return true end)
board: |
  ###....###
queue: IO
steps: 600ms
expect: { log: ["Grade 9"] }
---
name: 400 points at level 999 are grade 8
mode: arcade
options: { level: 998 }
mods: [probe]
files:
  probe.lua: |
    rule("points", 400)
    rule("may end", function(_, _, why) print(why) return true end)
board: |
  ###....###
queue: IO
steps: 600ms
expect: { log: ["Grade 8"] }
---
name: 15999 points at level 999 are grade 1
mode: arcade
options: { level: 998 }
mods: [probe]
files:
  probe.lua: |
    rule("points", 15999)
    rule("may end", function(_, _, why) print(why) return true end)
board: |
  ###....###
queue: IO
steps: 600ms
expect: { log: ["Grade 1"] }
---
name: 16000 points at level 999 are grade S1
mode: arcade
options: { level: 998 }
mods: [probe]
files:
  probe.lua: |
    rule("points", 16000)
    rule("may end", function(_, _, why) print(why) return true end)
board: |
  ###....###
queue: IO
steps: 600ms
expect: { log: ["Grade S1"] }
---
name: 126000 points at level 999 are grade S9
mode: arcade
options: { level: 998 }
mods: [probe]
files:
  probe.lua: |
    rule("points", 126000)
    rule("may end", function(_, _, why) print(why) return true end)
board: |
  ###....###
queue: IO
steps: 600ms
expect: { log: ["Grade S9"] }
---
name: level 999 ends the game
mode: arcade
options: { level: 998 }
board: |
  ###....###
queue: IO
steps: 600ms
expect: { over: won, level: 999 }
---
name: three checks passed make a Grand Master, who plays on and cannot lose
mode: arcade
mods: [probe]
files:
  probe.lua: |
    when("game starts", function() game.score = 130000 end)
    when("piece appears", function()
      game.level = ({ 299, 499, 998 })[game.pieces + 1] or game.level
    end)
    rule("points", 0)
    rule("gravity", 0)
    when("game ends", function() print(game.pieces > 3 and game.over) end)
board: |
  #.........
  ###....###
  ###....###
  ###....###
queue: IIIO
steps: 60s
expect: { log: ["won"], over: won, score: 130000, level: 999 }
---
name: a missed check ends the game at 999
mode: arcade
mods: [probe]
files:
  probe.lua: |
    when("game starts", function() game.score = 125999 end)
    when("piece appears", function()
      game.level = ({ 299, 499, 998 })[game.pieces + 1] or game.level
    end)
    rule("points", 0)
    rule("gravity", 0)
board: |
  #.........
  ###....###
  ###....###
  ###....###
queue: IIIO
steps: 60s
expect: { over: won, pieces: 3 }
---
name: with the history T J Z Z, the rolls Z T J T give T
mode: arcade
mods: [probe]
files:
  probe.lua: |
    rule("piece names", function(usual) return game.level == 0 and { "J" } or usual() end)
    local rolls, my = "TZTJTS", variables { used = 0 }
    rule("random piece", function(usual)
      my.used = my.used + 1
      return my.used <= #rolls and rolls:sub(my.used, my.used) or usual()
    end)
    when("game starts", function()
      ask("next piece") ask("next piece") print(ask("next piece"))
      game.level = 1
    end)
expect: { log: ["T"] }
---
name: and the rolls Z S give S
mode: arcade
mods: [probe]
files:
  probe.lua: |
    rule("piece names", function(usual) return game.level == 0 and { "J" } or usual() end)
    local rolls, my = "TZSI", variables { used = 0 }
    rule("random piece", function(usual)
      my.used = my.used + 1
      return my.used <= #rolls and rolls:sub(my.used, my.used) or usual()
    end)
    when("game starts", function()
      ask("next piece") ask("next piece") print(ask("next piece"))
      game.level = 1
    end)
expect: { log: ["S"] }
---
name: modifiers change its points and its gravity
mode: arcade
mods: [probe]
files:
  probe.lua: |
    rule("points", function(usual, lock) return 2 * usual(lock) end)
    rule("gravity", 0.1)
board: |
  ###....###
queue: IO
steps: 2400ms
expect: { locks: [{ points: 8, time_ms: 2383 }] }
---
name: a reload keeps the combo
mode: arcade
options: { level: 500 }
mods: [probe]
files:
  probe.lua: |
    -- Nothing yet.
board: |
  #.........
  ####..####
  ####..####
  ####..####
  ####..####
queue: OOO
steps:
  - 600ms
  - save: { probe.lua: '-- Saved.' }
  - 1700ms
expect: { locks: [{ points: 756 }, { points: 1270 }] }
