-- `pairs` and `next`, in an order that is the same in every run: numbers, text, false, true, then objects by serial.
local modules = ...

local fail, checks, objects = modules.host.fail, modules.checks, modules.objects
local metatables, serials = objects.metatables, objects.serials
local rawget, type, raw_getmetatable, raw_next, raw_sort = rawget, type, getmetatable, next, table.sort

local RANK = { number = 1, string = 2, boolean = 3 }
local OBJECT_RANK = 4
-- With this few keys, `next` searches them all at each step and keeps no list.
local FEW_KEYS = 16
-- Nothing can stop Lua's own sort unless it has a function to call. It gets one beyond these many numbers or letters.
local MANY_NUMBERS = 1 << 18
local MANY_LETTERS = 1 << 20

local library = {}

---Refuses a table with a key that has no serial. The type that it names must not depend on Lua's own order.
---@param t table
local function refuse(t)
  local named = ""
  for key in raw_next, t do
    local kind = type(key)
    if not RANK[kind] and not serials[key] and kind > named then named = kind end
  end
  fail("a table with a " .. named .. " as a key has no fixed order to go through")
end

---@param a any
---@param b any
---@return boolean
local function by_serial(a, b)
  return serials[a] < serials[b]
end

---@param a number|string
---@param b number|string
---@return boolean
local function by_value(a, b)
  return a < b
end

---Lists a table's keys in order. The list always has false and true, so its reader must skip absent keys.
---@param t table
---@return any[]
local function ordered_keys(t)
  local keys, count, letters, is_sorted = {}, 0, 0, true
  local words, others
  for key in raw_next, t do
    local continues_list = key == count + 1
    local kind = continues_list and "number" or type(key)
    if kind == "number" then
      is_sorted = is_sorted and continues_list
      count = count + 1
      keys[count] = key
    elseif kind == "string" then
      words = words or {}
      words[#words + 1] = key
      letters = letters + #key
    elseif kind ~= "boolean" then
      if not serials[key] then refuse(t) end
      others = others or {}
      others[#others + 1] = key
    end
  end
  if not is_sorted then raw_sort(keys, count > MANY_NUMBERS and by_value or nil) end
  if words then
    raw_sort(words, letters > MANY_LETTERS and by_value or nil)
    for i = 1, #words do keys[count + i] = words[i] end
  end
  keys[#keys + 1] = false
  keys[#keys + 1] = true
  if others then
    raw_sort(others, by_serial)
    for i = 1, #others do keys[#keys + 1] = others[i] end
  end
  return keys
end

---@param t table
---@return function iterator
---@return any state
---@return any first
function library.pairs(t)
  if type(t) ~= "table" then checks.wrong_type("pairs", 1, t, "table") end
  local metatable = metatables[t] or raw_getmetatable(t)
  local handler = metatable and rawget(metatable, "__pairs")
  if handler then
    local iterator, state, first = handler(t)
    return iterator, state, first
  end
  local keys, done = ordered_keys(t), 0
  return function()
    for i = done + 1, #keys do
      local key = keys[i]
      local value = rawget(t, key)
      if value ~= nil then
        done = i
        return key, value
      end
    end
    return nil
  end, t, nil
end

---The keys of a table that `next` is part way through, so that a step needs no search.
---@class Traversal
---@field keys any[]
---@field positions table<any, integer>

---@type table<table, Traversal>
local traversals = setmetatable({}, { __mode = "k" })

---@param t table
---@return Traversal
local function new_traversal(t)
  local keys, positions = ordered_keys(t), {}
  for i = 1, #keys do positions[keys[i]] = i end
  return { keys = keys, positions = positions }
end

---@param key any
---@return integer? rank Nothing for an object with no serial.
---@return any order What to compare among keys of one rank.
local function sort_key(key)
  local rank = RANK[type(key)]
  if rank == RANK.boolean then return rank, key and 1 or 0 end
  if rank then return rank, key end
  return serials[key] and OBJECT_RANK, serials[key]
end

---Finds the least key above `after` by looking at every key. It drops a traversal that lacks one of them.
---@param t table
---@param after any
---@return any key
---@return integer count How many keys the table has.
local function search(t, after)
  local after_rank, after_order = 0, nil
  if after ~= nil then after_rank, after_order = sort_key(after) end
  if not after_rank then
    ordered_keys(t) -- A table with no fixed order is the likelier fault, so it is reported first.
    fail("invalid key to 'next'")
  end
  local traversal, count = traversals[t], 0
  local best, best_rank, best_order
  for key in raw_next, t do
    local rank, order = sort_key(key)
    if not rank then refuse(t) end
    if traversal and not traversal.positions[key] then traversals[t] = nil end
    local is_above = rank > after_rank or rank == after_rank and order > after_order
    if is_above and (best == nil or rank < best_rank or rank == best_rank and order < best_order) then
      best, best_rank, best_order = key, rank, order
    end
    count = count + 1
  end
  return best, count
end

---@param t table
---@param after any
---@return any
local function key_after(t, after)
  if after == nil then return (search(t, nil)) end
  local traversal = traversals[t]
  local position = traversal and traversal.positions[after]
  if position then
    local keys = traversal.keys
    for i = position + 1, #keys do
      if rawget(t, keys[i]) ~= nil then return keys[i] end
    end
  end
  local key, count = search(t, after)
  traversals[t] = key ~= nil and count > FEW_KEYS and new_traversal(t) or nil
  return key
end

---@param t table
---@param after any
---@return any key
---@return any value
function library.next(t, after)
  if type(t) ~= "table" then checks.wrong_type("next", 1, t, "table") end
  -- Only the table that `variables` returns has a store, which holds its values.
  local real_metatable = raw_getmetatable(t)
  local store = real_metatable and real_metatable.__store
  local key = key_after(store or t, after)
  if key == nil then return nil end
  return key, t[key]
end

return library
