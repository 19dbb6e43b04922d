name: the drill empties its column, and the piece that made way comes back
mode: gadgets
board: |
  ##.#######
  #######.##
queue: TO
steps: drill cw wall_left hard
expect:
  board: [".#.#######", ".######.##"]
  piece: { name: T }
---
name: the anvil squashes three columns, and the row that fills clears
mode: gadgets
board: |
  ##........
  #.########
steps: anvil wall_left hard
expect: { lines: 1, board: ["#........."] }
---
name: the flood fills the four lowest gaps
mode: gadgets
board: |
  #...######
  #######.##
  ##.#######
steps: flood hard
expect: { lines: 2, board: ["#ff.######"] }
---
name: a gadget that costs too much is not sold
mode: gadgets
options: { coins: 2 }
queue: T
steps: drill
expect: { piece: { name: T } }
---
name: a line earns a coin
mode: gadgets
options: { coins: 2 }
board: "####..####"
queue: OT
steps: hard drill
expect: { piece: { name: drill } }
---
name: gadgets are never dealt
mode: gadgets
mods: [probe]
files: { probe.lua: 'when("game starts", function() print(table.concat(ask("piece names"))) end)' }
expect: { log: [IJLOSTZ] }
