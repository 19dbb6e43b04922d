-- The table library, with its loops in Lua, where the work cap can stop them.
local host = ...

local charge, raw_concat, raw_remove = host.charge, table.concat, table.remove
-- Lua's own loop is quicker, and over a plain list this short it needs no cap.
local SHORT = 64
local patched = {}

---@param list any
---@param name string
---@return integer
local function length(list, name)
  return type(list) == "table" and #list or error("table." .. name .. " needs a table, but it got " .. type(list), 0)
end

---@param position any
---@param last integer
---@param name string
---@return integer
local function checked(position, last, name)
  local whole = math.tointeger(position)
  if whole and whole >= 1 and whole <= last then return whole end
  error("table." .. name .. " needs a position from 1 to " .. last, 0)
end

---@param list table
function patched.insert(list, ...)
  local last, count = length(list, "insert"), select("#", ...)
  if count == 1 then
    list[last + 1] = ...
    return
  end
  if count ~= 2 then error("write table.insert(list, value) or table.insert(list, position, value)", 0) end
  local position, value = ...
  position = checked(position, last + 1, "insert")
  for i = last, position, -1 do list[i + 1] = list[i] end
  list[position] = value
end

---@param list table
---@param position integer?
---@return any
function patched.remove(list, position)
  if type(list) == "table" and not getmetatable(list) and #list <= SHORT then return raw_remove(list, position) end
  local last = length(list, "remove")
  position = position or last
  if position ~= last then position = checked(position, last + 1, "remove") end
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
function patched.move(from, first, last, to, into)
  into = into or from
  if to > first then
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
function patched.concat(list, between, first, last)
  first, last = first or 1, last or length(list, "concat")
  charge((last + 0.0 - first) * 10)
  return raw_concat(list, between, first, last)
end

---@param a any
---@param b any
---@return boolean
local function less(a, b)
  return a < b
end

-- A merge sort, so that equal items keep their order. Lua's own sort picks pivots by the clock.
---@param list table
---@param comes_first? fun(a: any, b: any): boolean
function patched.sort(list, comes_first)
  comes_first = comes_first or less
  local count = length(list, "sort")
  local from, into, width = patched.move(list, 1, count, 1, {}), {}, 1
  while width < count do
    for start = 1, count, 2 * width do
      local middle, finish = math.min(start + width, count + 1), math.min(start + 2 * width, count + 1)
      local left, right = start, middle
      for i = start, finish - 1 do
        if right < finish and (left >= middle or comes_first(from[right], from[left])) then
          into[i], right = from[right], right + 1
        else
          into[i], left = from[left], left + 1
        end
      end
    end
    from, into, width = into, from, 2 * width
  end
  patched.move(from, 1, count, 1, list)
end

for name, value in next, patched do rawset(table, name, value) end
