name: a cleared bomb blows up the blocks round it
mods: [bombs]
options: { bomb_every: 1, blast: 1 }
board: |
  ####..####
  .#########
queue: O
steps: hard
expect:
  lines: 1
  board: [".....O....", ".###.#####"]
---
name: only every few pieces carries one
mods: [bombs]
options: { bomb_every: 2 }
board: |
  ####..####
  .#########
queue: O
steps: hard
expect:
  board: ["....OO....", ".#########"]
---
name: a blast sets off other bombs, and spares barriers
mods: [bombs, probe]
options: { bomb_every: 1, blast: 1 }
files:
  probe.lua: when("game starts", function() game.board:mark(5, 1, "bomb", true) end)
board: |
  ####..####
  .##X######
queue: O
steps: hard
expect:
  board: [".....O....", ".##X..####"]
