name: a block is two cells wide, and moves two columns at a time
mods: [big]
queue: O
steps: right hard
expect:
  board: ["....OOOO..", "....OOOO..", "....OOOO..", "....OOOO.."]
---
name: two rows are one line
mods: [big]
board: |
  ........##
  ........##
queue: I
steps: hard
expect: { lines: 1, board: [] }
---
name: a kick is twice as long
mods: [big]
queue: T
steps: cw wall_left ccw hard
expect:
  board: ["..TT......", "..TT......", "TTTTTT....", "TTTTTT...."]
---
name: pentominoes grow too, though they load later
mods: [big, pentominoes]
queue: [I5]
steps: hard
expect: { lines: 1, board: [] }
---
name: garbage has room for a big block
mods: [big, probe]
files:
  probe.lua: |
    local garbage = require "garbage"
    when("game starts", function() garbage.rise(1, 4) end)
expect:
  board: ["##..######"]
