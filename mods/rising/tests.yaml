name: a row rises every few seconds, and lifts the stack
mods: [rising, probe]
options: { rise_every: 2 }
files:
  probe.lua: |
    when("garbage rises", function() print(game.time, game.board.top, #game.board:cells()) end)
board: "J........."
steps: 5s
expect:
  log: ["2.0\t2\t10", "4.0\t3\t19"]
---
name: it leaves a board with barriers alone
mods: [rising]
options: { rise_every: 1 }
board: "X........."
steps: 3s
expect:
  board: ["X........."]
