-- Puts the library together, and gives each file its own copy of it.
local modules = ...

local raw_next, type = next, type

-- The first two would undo the seeded dice. The others are left over from Lua 5.2, and differ between machines.
for _, name in ipairs { "random", "randomseed", "cosh", "sinh", "tanh", "frexp", "ldexp", "log10" } do
  rawset(math, name, nil)
end
-- Bytecode and packed numbers differ between machines.
for _, name in ipairs { "dump", "pack", "packsize", "unpack" } do rawset(string, name, nil) end

-- The real string library is changed, because ("x"):rep() reaches it.
for name, replacement in raw_next, modules.text do rawset(string, name, replacement) end
for name, replacement in raw_next, modules.patterns do rawset(string, name, replacement) end
for name, replacement in raw_next, modules.tables do rawset(table, name, replacement) end

---@type table<string, any>
local standard = {}
for _, name in ipairs(modules.host.names) do
  standard[name] = modules.metatables[name] or modules.order[name] or modules.protected[name] or _G[name]
end

---@type table<table, fun(from: table): table>
local copiers = {}

---Copies a library. Every file needs several, and a constructor is several times quicker than a loop.
---@param library table
---@return table
local function copy(library)
  if not copiers[library] then
    local code = "local from = ... return {"
    for name in raw_next, library do code = code .. name .. " = from." .. name .. "," end
    copiers[library] = assert(load(code .. "}", "=moonfall"))
  end
  return copiers[library](library)
end

---@param api table
---@param random function
---@return table
local function new_globals(api, random)
  local globals = copy(api)
  for name, value in raw_next, standard do
    globals[name] = type(value) == "table" and copy(value) or value
  end
  -- All files share the real metatable of strings, so each sees a likeness of it.
  local string_metatable = { __index = globals.string }
  function globals.getmetatable(value)
    if type(value) == "string" then return string_metatable end
    return standard.getmetatable(value)
  end
  globals._VERSION = _VERSION
  globals.math.random = random
  globals._G = globals
  return globals
end

return {
  new_globals = new_globals,
  pairs = standard.pairs,
  tostring = standard.tostring,
  metafield = modules.objects.metafield,
}
