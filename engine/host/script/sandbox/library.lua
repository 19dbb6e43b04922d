-- The globals that scripts get. Whatever could hang, or differ from run to run, is replaced.
local host, names = ...

local raw_next, raw_sort = next, table.sort
local raw_getmetatable, raw_setmetatable, raw_tostring = getmetatable, setmetatable, tostring
local raw_pcall, raw_coroutine = pcall, coroutine
local charge, caught = host.charge, host.caught
local safe = { coroutine = {} }

-- Going through tables: numbers in order, then text in order, then false and true.

local RANK = { number = 1, string = 2, boolean = 3 }

---@param key any
---@return integer
local function rank_of(key)
  return RANK[type(key)] or error("a table with a " .. type(key) .. " as a key has no fixed order to go through", 0)
end

---@param name string
---@param value any
local function expect_table(name, value)
  if type(value) ~= "table" then error(name .. " needs a table, but it got " .. type(value), 0) end
end

---@param a any
---@param b any
---@return boolean
local function comes_before(a, b)
  local rank_a, rank_b = rank_of(a), rank_of(b)
  if rank_a ~= rank_b then return rank_a < rank_b end
  if rank_a == RANK.boolean then return b and not a end
  return a < b
end

---@param t table
---@param after any
---@return any key
---@return any value
function safe.next(t, after)
  expect_table("next", t)
  local own, best = raw_getmetatable(t), nil
  local store = own and own.__store
  for key in raw_next, store or t do
    rank_of(key)
    if (after == nil or comes_before(after, key)) and (best == nil or comes_before(key, best)) then best = key end
  end
  if best == nil then return nil end
  return best, store and t[best] or rawget(store or t, best)
end

---@param t table
---@return function
function safe.pairs(t)
  local own = raw_getmetatable(t)
  if type(own) == "table" and own.__pairs then return own.__pairs(t) end
  expect_table("pairs", t)
  local keys, words = {}, {}
  for key in raw_next, t do
    local rank = rank_of(key)
    if rank == RANK.number then keys[#keys + 1] = key elseif rank == RANK.string then words[#words + 1] = key end
  end
  raw_sort(keys)
  raw_sort(words)
  for i = 1, #words do keys[#keys + 1] = words[i] end
  keys[#keys + 1] = false
  keys[#keys + 1] = true
  local done = 0
  return function()
    for i = done + 1, #keys do
      local value = rawget(t, keys[i])
      if value ~= nil then
        done = i
        return keys[i], value
      end
    end
  end
end

-- Metatables. A table gets a private copy, so that a forbidden field cannot be added later.

local FORBIDDEN = { __gc = true, __mode = true, __close = true }
local originals = raw_setmetatable({}, { __mode = "k" })

---@param value any
---@return any
function safe.getmetatable(value)
  local original = type(value) == "table" and originals[raw_getmetatable(value)] or nil
  return original and (rawget(original, "__metatable") or original)
end

---@param t table
---@param original table?
---@return table
function safe.setmetatable(t, original)
  expect_table("setmetatable", t)
  local current = raw_getmetatable(t)
  if current and (not originals[current] or rawget(originals[current], "__metatable")) then
    error("this table's metatable cannot be changed", 0)
  end
  if original == nil then return raw_setmetatable(t, nil) end
  expect_table("setmetatable", original)
  local copy = {}
  for key, value in raw_next, original do
    if FORBIDDEN[key] then error("scripts cannot use __gc, __mode or __close in a metatable", 0) end
    copy[key] = value
  end
  copy.__metatable, copy.__store = nil, nil
  originals[copy] = original
  return raw_setmetatable(t, copy)
end

---@param value any
---@return string
function safe.tostring(value)
  local kind = type(value)
  if kind == "number" and value ~= value then return "nan" end
  if RANK[kind] or kind == "nil" or kind == "userdata" then return raw_tostring(value) end
  local own = kind == "table" and raw_getmetatable(value)
  return own and own.__tostring and raw_tostring(value) or kind
end

-- Catching errors. `caught` raises a limit's error again.

---@param ok boolean
---@return boolean, any ...
local function screened(ok, ...)
  if ok then return true, ... end
  return false, caught((...))
end

---@return boolean, any ...
function safe.pcall(...)
  return screened(raw_pcall(...))
end

---@param handler function
---@param ok boolean
---@return boolean, any ...
local function handled(handler, ok, ...)
  if ok then return true, ... end
  return false, (select(2, safe.pcall(handler, ...)))
end

-- The handler runs after the stack has unwound, because a real one would run with the work cap off.
---@param body function
---@param handler function
---@return boolean, any ...
function safe.xpcall(body, handler, ...)
  return handled(handler, safe.pcall(body, ...))
end

-- Coroutines. A script can reach only those that scripts made, never the ones that run handlers.

local own = raw_setmetatable({}, { __mode = "k" })
local COROUTINE_COST = 500

---@param body function
---@return thread
function safe.coroutine.create(body)
  charge(COROUTINE_COST)
  local thread = raw_coroutine.create(body)
  own[thread] = true
  return thread
end

---@return boolean, any ...
function safe.coroutine.resume(...)
  return screened(raw_coroutine.resume(...))
end

---@param ok boolean
---@return any ...
local function unwrapped(ok, ...)
  if not ok then error((...), 0) end
  return ...
end

---@param body function
---@return function
function safe.coroutine.wrap(body)
  local thread = safe.coroutine.create(body)
  return function(...) return unwrapped(safe.coroutine.resume(thread, ...)) end
end

---@return boolean
function safe.coroutine.isyieldable()
  return own[raw_coroutine.running()] or false
end

---@return thread?
function safe.coroutine.running()
  return safe.coroutine.isyieldable() and raw_coroutine.running() or nil
end

---@return any ...
function safe.coroutine.yield(...)
  if not safe.coroutine.isyieldable() then error("only a coroutine of your own can yield. A handler can wait()", 0) end
  return raw_coroutine.yield(...)
end

safe.coroutine.status = raw_coroutine.status

for _, name in ipairs { "random", "randomseed", "cosh", "sinh", "tanh", "frexp", "ldexp", "log10" } do
  rawset(math, name, nil)
end

local copiers = {} ---@type table<table, fun(from: table): table>

---Copies a library. Every file gets these, and a constructor is several times quicker than a loop.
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
function safe.new_globals(api, random)
  local globals = copy(api)
  for _, name in ipairs(names) do
    local value = safe[name] or _G[name]
    globals[name] = type(value) == "table" and copy(value) or value
  end
  globals._VERSION = _VERSION
  globals.math.random = random
  globals._G = globals
  return globals
end

return safe
