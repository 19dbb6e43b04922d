name: there are ten rows, each with one hole in a new column
mode: cheese
mods: [survey]
files:
  survey.lua: |
    when("game starts", function()
      local holes, repeats, last = 0, 0, nil
      for y = 1, game.board.top do
        for x = 1, 10 do
          if not game.board:get(x, y) then holes, repeats, last = holes + 1, repeats + (x == last and 1 or 0), x end
        end
      end
      print(game.board.top, holes, repeats)
    end)
expect: { log: ["10\t10\t0"] }
---
name: a row rises after each one eaten, until the limit has been made
mode: cheese
options: { lines: 12 }
mods: [mouse]
files:
  mouse.lua: |
    -- Plugs the top row of cheese, and takes each piece away again.
    when("piece appears", function()
      local top = game.board.top
      print(top)
      for x = 1, 10 do
        if not game.board:get(x, top) then game.board:set(x, top, "I") end
      end
    end)
    when("piece locks", function()
      for _, cell in ipairs(game.board:cells()) do
        if cell.kind ~= "G" then game.board:set(cell.x, cell.y, nil) end
      end
    end)
steps: hard hard hard hard hard hard hard hard hard hard hard hard
expect: { over: won, lines: 12, log: ["10", "10", "10", "9", "8", "7", "6", "5", "4", "3", "2", "1"] }
---
name: a row that is not cheese does not count
mode: cheese
options: { lines: 1 }
board: "###....###"
queue: I
steps: hard
expect: { lines: 1, score: 1, over: null }
---
name: a resting piece never locks by itself
mode: cheese
steps: sonic 600s
expect: { pieces: 0 }
---
name: rows can have more holes
mode: cheese
options: { holes: 3, depth: 4 }
mods: [count]
files: { count.lua: 'when("game starts", function() print(#game.board:cells()) end)' }
expect: { log: ["28"] }
