name: a block knows when it vanishes, even after a clear has moved it
mods: [invisible, probe]
options: { fade: 2 }
files:
  probe.lua: when("lines clear", function() print(game.board:marks(5, 1).vanishes, game.board:marks(1, 1).vanishes) end)
board: |
  #.........
  ####..####
queue: O
steps: 500ms hard
expect:
  board: ["#...OO...."]
  log: ["2.5\tnil"]
