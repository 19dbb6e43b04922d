name: an L starts in the corner, ignores the drops and never locks
mode: ascent
steps: hard sonic down 60s
expect: { pieces: 0, hold: J, piece: { name: L, cells: [[1, 1], [2, 1], [3, 1], [3, 2]] } }
---
name: hold swaps the L and the J in place, without limit
mode: ascent
steps: hold hold hold
expect: { hold: L, piece: { name: J, cells: [[1, 1], [1, 2], [2, 1], [3, 1]] } }
---
name: it is won after two minutes
mode: ascent
steps: 121s
expect: { over: won, time_ms: 120000 }
---
name: a gem beside the piece scores once, through the rule "points"
mode: ascent
mods: [rich]
files:
  rich.lua: |
    rule("points", function(usual, lock) return 10 * usual(lock) end)
    rule("button", "script")
    when("game starts", function()
      for _, cell in ipairs(game.board:cells()) do game.board:mark(cell.x, cell.y, "gem", cell.x < 5 or nil) end
    end)
steps: cw cw
expect: { score: 20 }
---
name: a turn on row 16 scrolls the tower by one row
mode: ascent
mods: [lift]
files:
  lift.lua: |
    rule("button", "script")
    when("piece appears", function() place_piece(1, 16, "up") end)
steps: cw cw cw
expect: { lines: 2, piece: { cells: [[1, 15], [2, 15], [3, 15], [3, 16]] } }
