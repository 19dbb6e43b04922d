# Where scripts differ from Lua 5.4, as docs/lua.md lists.
name: objects as keys come in the order in which they were first seen
mods: [m]
files:
  m.lua: |
    local set, names = setmetatable({}, { __mode = "k" }), {}
    for i = 1, 20 do set[{ name = i }] = true end
    for key in pairs(set) do names[#names + 1] = key.name end
    for key in next, set do assert(key.name == table.remove(names, 1)) end
    print(next(set).name, #names)
    local first, second = setmetatable({ name = "first" }, {}), setmetatable({ name = "second" }, {})
    for key in pairs { [second] = true, [first] = true } do print(key.name) end
expect:
  log:
    - "1\t0"
    - "first"
    - "second"
---
name: a weak table stays strong, even if it asks later
mods: [m]
files:
  m.lua: |
    local meta = {}
    local cache = setmetatable({ {} }, meta)
    meta.__mode = "v"
    for i = 1, 200 do local _ = ("x"):rep(1e5) .. i end
    print(#cache)
expect:
  log:
    - "1"
---
name: a __close that is added by rawset is not run by a for loop
mods: [m]
files:
  m.lua: |
    local meta = {}
    local guard = setmetatable({}, meta)
    rawset(meta, "__close", function() print("closed") end)
    print((pcall(function() for _ in next, {}, nil, guard do end end)))
expect:
  log:
    - "false"
---
name: the host's metatables can be neither reached nor forged
mods: [m]
files:
  m.lua: |
    local my = variables { count = 1 }
    print(getmetatable(my), getmetatable(game), (pcall(setmetatable, my, {})))
    print((next(setmetatable({}, { __store = { forged = true } }))))
expect:
  log:
    - "nil\tnil\tfalse"
    - "nil"
---
name: an object shows its __name and no address
mods: [m]
files:
  m.lua: |
    print(tostring(setmetatable({}, { __name = "Purse" })))
expect:
  log:
    - "Purse"
