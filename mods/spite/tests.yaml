name: with a well open for the long piece, a bag of pieces never has it
mods: [spite, probe]
options: { mercy: 0 }
files:
  probe.lua: |
    when("game starts", function()
      local long = 0
      for _ = 1, 7 do long = long + (ask("next piece") == "I" and 1 or 0) end
      print(long)
    end)
board: |
  #########.
  #########.
  #########.
  #########.
expect: { log: ["0"], queue: [] }
---
name: on a flat floor it deals a piece that must leave a hole
mods: [spite, probe]
options: { mercy: 0 }
files:
  probe.lua: when("piece appears", function() print(game.piece.name == "S" or game.piece.name == "Z") end)
expect: { log: ["true"] }
---
name: with full mercy the bag is fair
mods: [spite, probe]
options: { mercy: 100 }
files:
  probe.lua: |
    when("game starts", function()
      local names = {}
      for i = 1, 7 do names[i] = ask("next piece") end
      table.sort(names)
      print(table.concat(names))
    end)
expect: { log: [IJLOSTZ] }
---
name: pieces that are in the queue already stay in view
mods: [spite]
queue: TIO
expect: { queue: [I, O] }
