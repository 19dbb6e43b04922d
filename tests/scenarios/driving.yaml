# The host's general hooks: driving the piece, boards as values, buttons and seats.
name: a script's actions take effect at once, and their events follow the handler
mods: [m]
files:
  m.lua: |
    when("piece moves", function() print("moved") end)
    when("piece locks", function(lock) print("locked " .. lock.piece) end)
    when("game starts", function()
      wait(0.5)
      print(move_piece(-9, 0), move_piece(-3, 0), turn_piece("cw"), drop_piece("hard"), game.piece, game.pieces)
    end)
queue: TI
steps: 500ms
expect: { log: ["false\ttrue\ttrue\ttrue\tnil\t1", moved, locked T], board: [".T........", ".TT.......", ".T........"] }
---
name: a script locks a piece in the air, spawns one by name and throws one away
mods: [m]
files:
  m.lua: |
    every(0.1, function()
      if game.pieces > 0 then return remove_piece() end
      place_piece(1, 3)
      lock_piece()
      spawn_piece("I")
    end)
queue: OTS
steps: 200ms
expect: { pieces: 1, piece: { name: T }, board: ["OO........", "OO........", "..........", ".........."] }
---
name: the loop stands still until a script lets the next piece come
mods: [m]
files:
  m.lua: |
    local my = variables { open = false }
    rule("can spawn", function() return my.open end)
    when("game starts", function() wait(3) my.open = true end)
    when("piece appears", function() print(game.time) end)
steps: 3s
expect: { log: ["3.0"] }
---
name: wait_until ends at the event that makes it true
mods: [m]
files:
  m.lua: |
    when("game starts", function()
      wait_until(function() return game.pieces == 2 end)
      print(game.time)
    end)
steps: hard 300ms hard 1s
expect: { log: ["0.3"] }
---
name: a mode may lack a button, or keep it for its scripts, or add its own
mods: [m]
files:
  m.lua: |
    button("bomb", { key = "Q" })
    rule("button", function(usual, name)
      if name == "hard" then return false end
      return name == "left" and "script" or usual(name)
    end)
    when("button pressed", function(name) print(name, is_pressed(name)) end)
queue: O
steps: hard left bomb
expect: { log: ["left\ttrue", "bomb\ttrue"], piece: { cells: [[5, 20], [5, 21], [6, 20], [6, 21]] } }
---
name: a piece falls out of a board with no floor
mods: [m]
files:
  m.lua: |
    rule("board", { width = 10, height = 20, floor = false })
    when("piece falls out", print)
queue: TI
steps: hard
expect: { log: [T], pieces: 0, board: [], piece: { name: I } }
---
name: a set that overlaps the piece pushes it up
mods: [m]
files: { m.lua: 'every(0.1, function() game.board:set(5, 1, "G") end)' }
queue: O
steps: sonic 100ms
expect: { piece: { cells: [[5, 2], [5, 3], [6, 2], [6, 3]] } }
---
name: a blocked piece whose ending is refused goes on top of the stack
mods: [m]
files:
  m.lua: |
    rule("may end", false)
    when("game starts", function() game.board:set(5, 21, "G") end)
queue: O
expect: { over: null, piece: { cells: [[5, 22], [5, 23], [6, 22], [6, 23]] } }
---
name: marks travel with their cells, and a copy is the script's own
mods: [m]
files:
  m.lua: |
    when("game starts", function()
      game.board:mark(1, 2, "fuse", 3)
      game.board:copy():clear()
    end)
    when("lines clear", function(lock) print(game.board:marks(1, 1), #lock.cleared, lock.cleared[4].kind) end)
board: |
  #.........
  ###....###
queue: I
steps: hard
expect: { log: ["{fuse = 3}\t10\tI"] }
---
name: a rule may try things on a copy, but not on the real board
mods: [m]
files:
  m.lua: |
    rule("points", function()
      game.board:copy():set(1, 1, "G")
      game.board:set(1, 1, "G")
    end)
steps: hard
expect: { errors: ["m.lua:3: changing the board does not work in a rule"] }
---
name: clearing and falling can be replaced, and a fall can ask for another look
mods: [m]
files:
  m.lua: |
    rule("clear", function(_, board) return { board:get(1, 1) and { x = 1, y = 1 } } end)
    rule("fall", function(_, board) board:move(1, 2, 1, 1) return true end)
board: |
  #.........
  ##........
queue: I
steps: hard
expect: { locks: [{ lines: 2 }], board: [".G.IIII..."] }
---
name: a kick can be skipped when certain cells are blocked
mods: [m]
files:
  m.lua: |
    rule("pieces", { D = { shape = "##", kicks = { { 0, 5, unless = { { blocked = { { 0, -1 } } } } }, { 0, 1 } } } })
queue: D
steps: sonic cw
expect: { piece: { cells: [[6, 1], [6, 2]] } }
---
name: seats get the same pieces and share only messages
mode: duel
files:
  duel.lua: |
    mode { seats = 2 }
    require "guideline"
    when("piece locks", function(lock) send("ouch", { piece = lock.piece }) end)
    when("ouch", function(hit) print(game.seat, hit.piece == game.piece.name, game.pieces) end)
steps: 2:hard
expect: { log: ["1\ttrue\t0"], pieces: 0 }
---
name: a bare usual() passes on what the rule was asked with
mods: [m]
files: { m.lua: 'rule("points", function(usual) return usual() * 2 end)' }
board: |
  #.........
  ###....###
queue: I
steps: hard
expect: { locks: [{ points: 200 }] }
---
name: a level that a mod sets gets its own goal
mods: [m]
files:
  m.lua: |
    rule("goal", function(_, level) return 3 * level end)
    when("piece locks", function() game.level = 5 end)
steps: hard
expect: { level: 5, goal: 15 }
---
name: a modifier's dice leave the pieces alone
mods: [m]
files:
  m.lua: |
    local seen = {}
    when("piece appears", function()
      math.random(100)
      seen[game.piece.name] = true
      if game.pieces == 6 then print(seen) end
    end)
steps: wall_left hard wall_right hard hard wall_left hard wall_right hard hard
expect: { log: ["{I = true, J = true, L = true, O = true, S = true, T = true, Z = true}"] }
---
name: an option's bare name is the mode's, and a dot picks a modifier's
mods: [m]
options: { lines: 7, m.lines: 9, zoom: "2" }
files: { m.lua: 'print(option("lines", { default = 1 }), option("zoom", { default = 1.5 }), option("level"))' }
expect: { log: ["9\t2.0\t1"] }
---
name: one fix ends every waiting run of the handler that failed
mods: [m]
files: { m.lua: 'when("piece locks", function() wait(1) oops() end)' }
steps:
  - hard 100ms hard 2s
  - save: { m.lua: "-- fixed" }
  - 2s
expect: { errors: ["m.lua:1:"], time_ms: 3000 }
---
name: a timer that fails runs again under the fix, at its own time
mods: [m]
files: { m.lua: 'every(2, function() oops() end)' }
steps:
  - 5s
  - save: { m.lua: 'every(2, function() print(game.time) end)' }
  - 2s
expect: { errors: ["m.lua:1:"], log: ["2.0", "4.0"] }
---
name: a save whose rule gives an impossible answer changes nothing
mods: [m]
files: { m.lua: 'rule("points", 5)' }
steps:
  - save: { m.lua: 'rule("gravity", function() end)' }
  - hard
expect: { errors: ['m.lua:1: the rule "gravity" must answer'], locks: [{ points: 5 }] }
---
name: a deleted file is an error, and play goes on
mods: [m]
files: { m.lua: 'rule("points", 5)' }
steps:
  - save: { m.lua: null }
  - hard
expect: { errors: ["m.lua: this file is missing"], locks: [{ points: 5 }] }
---
name: top-level code cannot change a table inside its variables either
mods: [m]
files: { m.lua: 'local my = variables { list = {} } table.insert(my.list, 1)' }
expect: { errors: ["m.lua:1: variables cannot change at the top level"] }
---
name: a table taken from the variables at the top level is the real one, before and after a reload
mods: [m]
files:
  m.lua: |
    local my = variables { list = {} }
    local list = my.list
    when("piece locks", function() table.insert(list, #list) print(my.list) end)
steps:
  - hard
  - save:
      m.lua: |
        local my = variables { list = {} }
        local list = my.list
        when("piece locks", function() table.insert(list, 7) print(my.list) end)
  - hard
expect: { log: ["{0}", "{0, 7}"] }
---
name: a handler that waits for a condition does not spin a game that has no room for a piece
mods: [probe]
files:
  probe.lua: |
    rule("may end", false)
    when("game starts", function()
      for y = 1, 40 do game.board:set(5, y, "G") end
      wait_until(function() return false end)
    end)
steps: 1s
expect: { piece: null, over: null }
---
name: an option that clashes with one of the guideline's says so
mode: m
files: { m.lua: 'mode {} require "guideline" option("lock", { default = 3 })' }
expect: { errors: ['m.lua:1: there is already an option called "lock", of another kind'] }
---
name: an editor's backup in a folder of choices is no reload
mods: [m]
files: { m/main.lua: 'files_in "things" when("scripts reload", error)', m/things/a.yaml: "" }
steps: [save: { m/things/a.yaml~: "" }]
---
name: a handler that waits holds up none of the event's others, and runs none of them again
mods: [m]
files:
  m.lua: |
    when("piece locks", function() print("a") end)
    when("piece locks", function() wait(1) print("b") end)
    when("piece locks", function() print("c") end)
steps: hard 2s hard
expect: { log: [a, c, b, a, c] }
---
name: one fix ends the failed handler's waiting runs in every seat
mode: duel
mods: [m]
files:
  duel.lua: 'mode { seats = 2 } require "guideline"'
  m.lua: when("game starts", function() wait(1) oops() end)
steps: [2s, save: { m.lua: "-- fixed" }, 2s]
expect: { errors: ["m.lua:1:"], time_ms: 3000 }
---
name: the board's size follows the board, from the start and after a swap
mods: [m]
files:
  m.lua: |
    rule("board", function(usual) return game.board.width > 0 and usual() end)
    when("game starts", function()
      local board = game.board
      print(board.width, board.height)
      game.board = board:resized { width = 6, height = 8 }
      print(board.width, board.height)
    end)
expect: { log: ["10\t20", "6\t8"] }
