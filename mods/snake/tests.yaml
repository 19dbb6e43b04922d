name: there are no pieces, and the snake runs into the wall
mode: snake
steps: 5s
expect: { over: lost, piece: null, pieces: 0 }
---
name: an apple makes it longer
mode: snake
mods: [probe]
files:
  probe.lua: |
    when("game starts", function()
      for _, cell in ipairs(game.board:cells()) do
        if cell.kind == "apple" then game.board:move(cell.x, cell.y, 6, 8) end
      end
    end)
    when("apple eaten", function() print(#game.board:cells(), game.board:get(3, 8), game.board:get(6, 8)) end)
steps: 200ms
expect: { score: 10, log: ["4\tsnake\tsnake"] }
---
name: two quick presses make a U-turn, and it cannot reverse into itself
mode: snake
mods: [probe]
files:
  probe.lua: every(0.4, function() print(game.board:get(5, 8), game.board:get(5, 9), game.board:get(4, 9)) end)
steps: left up left 400ms
expect: { over: null, log: ["snake\tsnake\tsnake"] }
