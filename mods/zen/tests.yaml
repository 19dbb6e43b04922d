name: a stack that reaches the top melts away, and play goes on
mode: zen
queue: OOOOOOOOOOOOT
steps: hard hard hard hard hard hard hard hard hard hard hard hard
expect: { over: null, pieces: 12, piece: { name: T }, board: [....OO...., ....OO....] }
---
name: a blocked piece gets an empty board
mode: zen
mods: [full]
files:
  full.lua: when("game starts", function() for y = 1, 22 do game.board:set(5, y, "G") end end)
queue: T
expect: { over: null, piece: { name: T }, board: [] }
---
name: the level never rises
mode: zen
board: |
  #########.
  #########.
  #########.
  #########.
  #########.
  #########.
  #########.
  #########.
  #########.
  #########.
  #########.
  #########.
queue: III
steps: cw wall_right hard cw wall_right hard cw wall_right hard
expect: { lines: 12, level: 1 }
---
name: a modifier can still win
mode: zen
mods: [short]
files: { short.lua: 'every(1, function() win() end)' }
steps: 1s
expect: { over: won }
