-- The table library, with its loops in Lua, where the work cap can stop them.
local modules = ...

local host, checks, metatables = modules.host, modules.checks, modules.objects.metatables
local bad_argument, charge, fail = host.bad_argument, host.charge, host.fail
local raw_concat, raw_remove, raw_getmetatable = table.concat, table.remove, getmetatable
local select, type, min, tointeger, MAX_INTEGER = select, type, math.min, math.tointeger, math.maxinteger

-- Lua's own loop is quicker, and over a plain list this short it needs no cap.
local SHORT = 64
-- What joining one item costs, in instructions.
local CONCAT_COST = 10

local library = {}

---@param name string
---@param list any
---@return integer
local function length(name, list)
  if type(list) ~= "table" then checks.wrong_type(name, 1, list, "table") end
  if not metatables[list] then return #list end
  return tointeger(#list) or fail("object length is not an integer")
end

---@param name string
---@param position any
---@param last integer
---@return integer
local function position_up_to(name, position, last)
  position = checks.integer(name, 2, position)
  if position < 1 or position > last then bad_argument(name, 2, "position out of bounds") end
  return position
end

---@param list table
function library.insert(list, ...)
  local last = length("table.insert", list)
  local count = select("#", ...)
  if count == 1 then
    list[last + 1] = ...
    return
  end
  if count ~= 2 then fail("wrong number of arguments to 'insert'") end
  local position, value = ...
  position = position_up_to("table.insert", position, last + 1)
  for i = last, position, -1 do list[i + 1] = list[i] end
  list[position] = value
end

---@param list table
---@param position integer?
---@return any
function library.remove(list, position)
  local last = length("table.remove", list)
  position = position and (tointeger(position) or checks.integer("table.remove", 2, position)) or last
  if position ~= last then
    if position < 1 or position - 1 > last then bad_argument("table.remove", 2, "position out of bounds") end
    if last <= SHORT and not raw_getmetatable(list) then return raw_remove(list, position) end
  end
  local value = list[position]
  for i = position, last - 1 do list[i] = list[i + 1] end
  list[position > last and position or last] = nil
  return value
end

---@param from table
---@param first integer
---@param last integer
---@param to integer
---@param into table?
---@return table
function library.move(from, first, last, to, into)
  first = checks.integer("table.move", 2, first)
  last = checks.integer("table.move", 3, last)
  to = checks.integer("table.move", 4, to)
  into = into or from
  checks.expect("table.move", 1, from, "table")
  checks.expect("table.move", 5, into, "table")
  if last < first then return into end
  if first <= 0 and last >= MAX_INTEGER + first then bad_argument("table.move", 3, "too many elements to move") end
  if to > MAX_INTEGER - (last - first) then bad_argument("table.move", 4, "destination wrap around") end
  if to > first and to <= last and from == into then
    for i = last - first, 0, -1 do into[to + i] = from[first + i] end
  else
    for i = 0, last - first do into[to + i] = from[first + i] end
  end
  return into
end

---@param list table
---@param between string?
---@param first integer?
---@param last integer?
---@return string
function library.concat(list, between, first, last)
  local count = length("table.concat", list)
  between = between == nil and "" or checks.text("table.concat", 2, between)
  first = first and checks.integer("table.concat", 3, first) or 1
  last = last and checks.integer("table.concat", 4, last) or count
  charge((last + 0.0 - first) * CONCAT_COST)
  local items = raw_getmetatable(list) and library.move(list, first, last, first, {}) or list
  local joined = checks.delegate("table.concat", raw_concat, items, between, first, last)
  return joined
end

---@param a any
---@param b any
---@return boolean
local function less(a, b)
  return a < b
end

---Merges each pair of sorted runs of `width` items. Of two equal items, the earlier stays first.
---@param from table
---@param into table
---@param count integer
---@param width integer
---@param comes_first fun(a: any, b: any): boolean
local function merge_runs(from, into, count, width, comes_first)
  for start = 1, count, 2 * width do
    local middle = min(start + width, count + 1)
    local finish = min(start + 2 * width, count + 1)
    local left, right = start, middle
    for i = start, finish - 1 do
      if right < finish and (left >= middle or comes_first(from[right], from[left])) then
        into[i] = from[right]
        right = right + 1
      else
        into[i] = from[left]
        left = left + 1
      end
    end
  end
end

---A merge sort, so that equal items keep their order. Lua's own sort picks pivots by the clock.
---@param list table
---@param comes_first? fun(a: any, b: any): boolean
function library.sort(list, comes_first)
  local count = length("table.sort", list)
  comes_first = comes_first or less
  if count > 1 and not modules.objects.metafield(comes_first, "__call") then
    checks.expect("table.sort", 2, comes_first, "function")
  end
  local from, into = {}, {}
  for i = 1, count do from[i] = list[i] end
  local width = 1
  while width < count do
    merge_runs(from, into, count, width, comes_first)
    from, into = into, from
    width = 2 * width
  end
  for i = 1, count do list[i] = from[i] end
end

return library
