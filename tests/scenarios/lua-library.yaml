# The standard library. Each expected log is what Lua 5.4 prints for the same file.
name: errors give the line, the name and the argument
mods: [m]
files:
  m.lua: |
    local function try(body) print(select(2, pcall(body))) end
    try(function() table.insert({}, 3, "x") end)
    try(function() table.insert({}, 1, 2, 3) end)
    try(function() table.concat({ 1, {} }) end)
    try(function() ("x"):rep({}) end)
    try(function() ("%d"):format(1.5) end)
    try(function() ("x"):find("[a") end)
    try(function() math.log(2, {}) end)
    try(function() math.sin() end)
    try(function() setmetatable(1, {}) end)
    try(function() table.sort({ {}, {} }) end)
    try(function() table.sort({ 1, 2 }, function() error("from the order", 2) end) end)
    print(pcall(string.rep, {}))
expect:
  log:
    - "m.lua:2: bad argument #2 to 'insert' (position out of bounds)"
    - "m.lua:3: wrong number of arguments to 'insert'"
    - "m.lua:4: invalid value (table) at index 2 in table for 'concat'"
    - "m.lua:5: bad argument #1 to 'rep' (number expected, got table)"
    - "m.lua:6: bad argument #1 to 'format' (number has no integer representation)"
    - "m.lua:7: malformed pattern (missing ']')"
    - "m.lua:8: bad argument #2 to 'log' (number expected, got table)"
    - "m.lua:9: bad argument #1 to 'sin' (number expected, got no value)"
    - "m.lua:10: bad argument #1 to 'setmetatable' (table expected, got number)"
    - "attempt to compare two table values"
    - "from the order"
    - "false\tbad argument #1 to 'string.rep' (string expected, got table)"
---
name: a metatable can be protected, named and changed
mods: [m]
files:
  m.lua: |
    local meta = {}
    local list = setmetatable({}, meta)
    meta.__len = function() return 2 end
    meta.__index = function(_, i) return i * 10 end
    meta.__pairs = function() return ipairs { "only" } end
    meta.__tostring = function() return "a list" end
    print(#list, table.concat(list, ","), tostring(list), ("%s"):format(list))
    for key, value in pairs(list) do print(key, value) end
    meta.__newindex = function() error("read only", 2) end
    print(pcall(function() list.x = 1 end))
    meta.__metatable = false
    print(getmetatable(list), pcall(setmetatable, list, {}))
    print(getmetatable("").__index == string)
expect:
  log:
    - "2\t10,20\ta list\ta list"
    - "1\tonly"
    - "false\tm.lua:10: read only"
    - "false\tfalse\tcannot change a protected metatable"
    - "true"
---
name: coroutines close, and know where they run
mods: [m]
files:
  m.lua: |
    local thread = coroutine.create(function() coroutine.yield(coroutine.isyieldable()) end)
    print(coroutine.resume(thread))
    print(coroutine.close(thread), coroutine.status(thread), coroutine.resume(thread))
    local main, is_main = coroutine.running()
    print(is_main, coroutine.status(main), coroutine.isyieldable(), pcall(coroutine.close, main))
    print(pcall(function() coroutine.wrap(function() error("inside") end)() end))
expect:
  log:
    - "true\ttrue"
    - "true\tdead\tfalse\tcannot resume dead coroutine"
    - "true\trunning\tfalse\tfalse\tcannot close a running coroutine"
    - "false\tm.lua:6: m.lua:6: inside"
---
name: patterns have their corners
mods: [m]
files:
  m.lua: |
    print(("a)"):find(")"))
    print(("a\0b"):find("%z"))
    print(("abc"):gsub("%w", "%0%%"))
    print(pcall(string.gsub, "abc", "b", "%2"))
expect:
  log:
    - "2\t2"
    - "2\t2"
    - "a%b%c%\t3"
    - "false\tinvalid capture index %2"
---
name: next allows fields to be changed and cleared on the way
mods: [m]
files:
  m.lua: |
    local all, sum = {}, 0
    for i = 1, 100 do all["n" .. i] = i end
    for key, value in next, all do all[key] = value % 2 == 0 and value * 2 or nil end
    for _, value in next, all do sum = sum + value end
    all.extra = 1
    for _, value in next, all do sum = sum + value end
    print(sum)
expect:
  log:
    - "10201"
