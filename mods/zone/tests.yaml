name: the button does nothing until the meter has some charge
mode: zone
queue: O
steps: zone 2s
expect:
  piece: { cells: [[5, 18], [5, 19], [6, 18], [6, 19]] }
---
name: in the zone nothing falls, and cleared lines wait at the bottom
mode: zone
board: |
  #.........
  ####..####
  ####..####
  ####..####
  ####..####
  ####..####
queue: OOOO
steps: hard hard zone hard 3s
expect:
  board: ["#...OO....", "XXXXXXXXXX"]
  lines: 5
  piece: { cells: [[5, 20], [5, 21], [6, 20], [6, 21]] }
---
name: when the meter runs out, the lines go and pay by their square
mode: zone
mods: [probe]
files:
  probe.lua: |
    local my = variables { before = 0 }
    when("piece locks", function() my.before = game.score end)
    when("zone ends", function(rows) print(rows, game.score - my.before) end)
board: |
  ####..####
  ####..####
  ####..####
  ####..####
  ####..####
  ####..####
queue: OOOO
steps: hard hard zone hard 6s
expect:
  board: []
  log: ["2\t400"]
---
name: running out of room only ends the zone
mode: zone
mods: [probe]
files:
  probe.lua: |
    when("zone starts", function() lose("Block out") end)
    when("zone ends", function() print("ended") end)
board: |
  ####..####
  ####..####
  ####..####
  ####..####
queue: OO
steps: hard hard zone
expect: { over: null, log: [ended] }
