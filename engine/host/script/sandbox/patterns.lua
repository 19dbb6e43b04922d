-- The string functions that take a pattern. They are built on the host's matcher, which the work cap can stop.
local modules = ...

local host, checks = modules.host, modules.checks
local fail, host_match = host.fail, host.match
local raw_find, sub, concat, pack, unpack = string.find, string.sub, table.concat, table.pack, table.unpack
local type, tonumber = type, tonumber

-- `find` takes a pattern with none of these as plain text, even if it has a stray bracket.
local SPECIAL = "[%^$*+?.([%%-]"
-- Nothing can stop the look for those, so in a long pattern it is paid for first, at this many instructions a letter.
local LONG_PATTERN, LETTER_COST = 1000, 4
local CAN_REPLACE = { string = true, number = true, table = true, ["function"] = true }

local library = {}

---Checks the arguments that `find`, `match` and `gmatch` share. The start may have a fraction, which is dropped.
---@param name string
---@param text any
---@param pattern any
---@param start any
---@return string text
---@return string pattern
---@return integer start
local function checked(name, text, pattern, start)
  text = checks.text(name, 1, text)
  pattern = checks.text(name, 2, pattern)
  if start == nil then return text, pattern, 1 end
  local whole = math.modf(checks.number(name, 3, start))
  return text, pattern, checks.integer(name, 3, whole)
end

---Gives a match's captures, or the whole match if the pattern has none.
---@param text string
---@param first integer?
---@param last integer
---@return string? ...
local function captures(text, first, last, ...)
  if not first then return nil end
  if ... then return ... end
  return sub(text, first, last)
end

---@param text string
---@param pattern string
---@param start integer?
---@param plain boolean?
---@return integer?, integer?, any ...
function library.find(text, pattern, start, plain)
  text, pattern, start = checked("string.find", text, pattern, start)
  if #pattern > LONG_PATTERN and not plain then host.charge(#pattern * LETTER_COST) end
  return host_match(text, pattern, start, plain or not raw_find(pattern, SPECIAL))
end

---@param text string
---@param pattern string
---@param start integer?
---@return any ...
function library.match(text, pattern, start)
  text, pattern, start = checked("string.match", text, pattern, start)
  return captures(text, host_match(text, pattern, start))
end

---Finds the next match that does not end where the one before it did.
---@param text string
---@param pattern string
---@param start integer
---@param previous_end integer?
---@return table found Its first and last position, then its captures.
local function next_match(text, pattern, start, previous_end)
  local found = pack(host_match(text, pattern, start))
  if found[1] and found[2] == previous_end then return pack(host_match(text, pattern, found[1] + 1)) end
  return found
end

---@param text string
---@param pattern string
---@param start integer?
---@return function
function library.gmatch(text, pattern, start)
  text, pattern, start = checked("string.gmatch", text, pattern, start)
  -- In gmatch, a ^ is no anchor.
  if sub(pattern, 1, 1) == "^" then pattern = "%" .. pattern end
  local previous_end
  return function()
    local found = next_match(text, pattern, start, previous_end)
    if not found[1] then return end
    previous_end = found[2]
    start = previous_end + 1
    return captures(text, unpack(found))
  end
end

---Puts a match and its captures in place of the %0 to %9 of a replacement.
---@param template string
---@param whole string
---@return string
local function expand(template, whole, ...)
  local mark = raw_find(template, "%", 1, true)
  if not mark then return template end
  local captured, parts, from = { [0] = whole, ... }, {}, 1
  while mark do
    local code = sub(template, mark + 1, mark + 1)
    local part = code
    if code ~= "%" then
      local index = tonumber(code) or fail("invalid use of '%' in replacement string")
      part = captured[index] or fail("invalid capture index %" .. code)
    end
    parts[#parts + 1] = sub(template, from, mark - 1) .. part
    from = mark + 2
    mark = raw_find(template, "%", from, true)
  end
  return concat(parts) .. sub(template, from)
end

---@param with string|table|function
---@param whole string
---@return string
local function replacement(with, whole, ...)
  if type(with) == "string" then return expand(with, whole, ...) end
  local value
  if type(with) == "function" then value = with(...) else value = with[(...)] end
  if not value then return whole end
  local kind = type(value)
  if kind ~= "string" and kind ~= "number" then fail("invalid replacement value (a " .. kind .. ")") end
  return checks.text("string.gsub", 3, value)
end

---@param text string
---@param pattern string
---@param with string|table|function
---@param most integer?
---@return string, integer
function library.gsub(text, pattern, with, most)
  text, pattern = checked("string.gsub", text, pattern, nil)
  most = most and checks.number("string.gsub", 4, most) or math.huge
  if not CAN_REPLACE[type(with)] then checks.wrong_type("string.gsub", 3, with, "string/function/table") end
  if type(with) == "number" then with = checks.text("string.gsub", 3, with) end
  if sub(pattern, 1, 1) == "^" then most = math.min(most, 1) end
  local parts, count = {}, 0
  local previous_end
  while count < most do
    local start = (previous_end or 0) + 1
    local found = next_match(text, pattern, start, previous_end)
    if not found[1] then break end
    local whole = sub(text, found[1], found[2])
    count = count + 1
    parts[count] = sub(text, start, found[1] - 1) .. replacement(with, whole, captures(text, unpack(found)))
    previous_end = found[2]
  end
  return concat(parts) .. sub(text, (previous_end or 0) + 1), count
end

return library
