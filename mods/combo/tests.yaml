name: a clear keeps the combo, and the walls are topped up
mode: combo
options: { start: three-flat }
mods: [survey]
files:
  survey.lua: when("lines clear", function() print(game.board:column_height(1), game.board:column_height(10)) end)
queue: JI
steps: cw cw right hard
expect: { over: null, score: 1, log: ["20\t20"] }
---
name: the last clear wins, and each scores one more than the one before
mode: combo
options: { clears: 3 }
queue: III
steps: hard hard hard
expect: { over: won, score: 6 }
---
name: a lock that clears nothing loses
mode: combo
queue: IO
steps: hard hard
expect: { over: lost, score: 1, pieces: 2 }
---
name: a start with six blocks lies in columns 4 to 7
mode: combo
options: { start: six-left }
mods: [survey]
files:
  survey.lua: |
    when("game starts", function()
      for _, cell in ipairs(game.board:cells()) do
        if cell.kind == "G" then print(cell.x .. "," .. cell.y) end
      end
    end)
expect: { log: ["4,1", "6,1", "7,1", "4,2", "4,3", "5,3"] }
