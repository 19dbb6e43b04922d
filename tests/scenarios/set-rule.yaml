# A handler gives a rule a new value.
name: set_rule changes a rule from a handler, and later mods still wrap it
mods: [setter, twice]
files:
  setter.lua: |
    when("piece locks", function()
      if game.pieces == 1 then set_rule("points", 7) else set_rule("points") end
    end)
  twice.lua: rule("points", function(usual, lock) return 2 * usual(lock) end)
queue: OOO
steps: hard hard hard
expect: { locks: [{ points: 0 }, { points: 14 }, { points: 0 }] }
---
name: set_rule survives a reload
mods: [setter]
files:
  setter.lua: when("game starts", function() set_rule("points", 5) end)
steps: [1ms, save: { setter.lua: "-- nothing is left" }, hard]
expect: { locks: [{ points: 5 }] }
---
name: set_rule changes gravity for the piece in play
mods: [m]
files:
  m.lua: |
    when("button pressed", function() set_rule("gravity", 0) end)
queue: O
steps: hold
expect: { piece: { cells: [[5, 1], [5, 2], [6, 1], [6, 2]] } }
---
name: a value lies over its own file's rules and those before, and under those of the file that required it
mods: [outer]
files:
  outer/main.lua: |
    rule("size", 1)
    require "inner"
    rule("size", function(usual) return usual() + 1000 end)
    when("game starts", function()
      print(ask("size"))
      set_rule("size", 5)
      print(ask("size"))
      set_rule("size")
      print(ask("size"))
    end)
  outer/inner.lua: |
    rule("size", function(usual) return usual() + 10 end)
    when("game starts", function() set_rule("size", 200) end)
expect: { log: ["1200", "5", "1200"] }
---
name: a script may invent a rule by setting it, and false is a value
mods: [m]
files:
  m.lua: |
    when("game starts", function()
      set_rule("is cheerful", false)
      set_rule("shopping list", { 1, 2 })
      table.remove(ask("shopping list"))
      print(ask("is cheerful"), #ask("shopping list"))
    end)
expect: { log: ["false\t2"] }
---
name: a rule that the host keeps is asked again when it is set
mods: [m]
files:
  m.lua: |
    when("piece appears", function()
      set_rule("previews", 2)
      set_rule("sounds", { ["piece moves"] = "combo" })
    end)
queue: OIT
steps: left
expect: { queue: [I, T], sounds: [combo] }
---
name: a value goes when its file leaves the game
mods: [m]
files:
  m/main.lua: require "setter"
  m/setter.lua: when("game starts", function() set_rule("points", 5) end)
steps: [hard, save: { m/main.lua: "-- It requires nothing now." }, hard]
expect: { locks: [{ points: 5 }, { points: 0 }] }
