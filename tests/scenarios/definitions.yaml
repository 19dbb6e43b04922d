# Hooks that scripts define for one another, and what a rule's askers get.
name: a defined rule answers its default, with or without a layer over it
mods: [m]
files:
  m.lua: |
    define_rule("lives(): integer", "How many lives a game starts with.", { default = 3 })
    define_rule("bonus(): integer", "What a star is worth.", { default = 10 })
    rule("bonus", function(usual) return usual() + 1 end)
    when("game starts", function() print(ask("lives"), ask("bonus")) end)
expect: { log: ["3\t11"] }
---
name: a mode without the guideline scripts can still ask for points and the goal
mode: m
files:
  m.lua: |
    mode { title = "Bare" }
    rule("board", { width = 10, height = 20 })
    when("game starts", function() print(ask("points"), ask("goal") == math.huge) end)
expect: { log: ["0\ttrue"] }
---
name: a defined event can have a sound
mods: [m]
files:
  m.lua: |
    define_event("star caught()", "The piece touched a star.")
    rule("sounds", { ["star caught"] = "combo" })
    when("game starts", function() broadcast("star caught") end)
expect: { sounds: [combo] }
---
name: a mod's own function may have the name of a definer
mods: [m]
files:
  m.lua: |
    function define_rule(words) return words .. "!" end
    when("game starts", function() print(define_rule("mine")) end)
expect: { log: [mine!] }
---
name: a spin may be any word
mods: [m]
files:
  m.lua: rule("spin", "twirl")
steps: hard
expect: { locks: [{ spin: twirl }] }
---
name: a constant's inner tables are copied too, and its functions and objects are kept
mods: [m]
files:
  m.lua: |
    local my = variables { count = 0 }
    local kit = { inner = { 1, 2 }, double = function(n) return 2 * n end, state = my }
    kit.again = kit
    rule("kit", kit)
    when("game starts", function()
      local first = ask("kit")
      table.remove(first.inner)
      first.state.count = 7
      print(#ask("kit").inner, first.double(4), first.again == first, my.count)
    end)
expect: { log: ["2\t8\ttrue\t7"] }
---
name: a bare usual() passes on its own arguments after a nested ask has failed
mods: [m]
files:
  m.lua: |
    rule("size", function(_, n) return n * 10 end)
    rule("size", function(usual, n)
      if n == 1 then error("too small") end
      pcall(ask, "size", 1)
      return usual()
    end)
    when("game starts", function() print(ask("size", 3)) end)
expect: { log: ["30"] }
---
name: a mod in a folder called scripts is still a mod
mods: [scripts]
files:
  scripts/main.lua: when("game starts", function() error("mine") end)
expect: { errors: ["mods/scripts/main.lua:1: mine"] }
---
name: a piece can appear with a sound
mods: [m]
files:
  m.lua: rule("sounds", { ["piece appears"] = "move" })
expect: { sounds: [move] }
---
name: print uses a __tostring that was added later
mods: [m]
files:
  m.lua: |
    local meta = {}
    local purse = setmetatable({}, meta)
    meta.__tostring = function() return "a purse" end
    print(purse)
expect: { log: [a purse] }
