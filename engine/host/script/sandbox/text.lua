-- The string library, made safe. It is patched in place, because ("x"):rep() reaches the real one.
local host, safe = ...

local charge, host_find = host.charge, host.find
local raw_find, raw_gsub, raw_format, raw_rep, sub = string.find, string.gsub, string.format, string.rep, string.sub
local concat, pack, unpack = table.concat, table.pack, table.unpack
local patched = {}

---@param value any
---@param name string
---@return string
local function as_text(value, name)
  if type(value) == "number" then return safe.tostring(value) end
  return type(value) == "string" and value or error(name .. " needs text, but it got " .. type(value), 0)
end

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
function patched.find(text, pattern, start, plain)
  return host_find(as_text(text, "find"), as_text(pattern, "find"), start, plain)
end

---@param text string
---@param pattern string
---@param start integer?
---@return any ...
function patched.match(text, pattern, start)
  text = as_text(text, "match")
  return captures(text, host_find(text, as_text(pattern, "match"), start))
end

-- The next match that does not end where the one before it did.
---@param text string
---@param pattern string
---@param start integer?
---@param previous_end integer?
---@return table
local function next_match(text, pattern, start, previous_end)
  local found = pack(host_find(text, pattern, start))
  if found[1] and found[2] == previous_end then return pack(host_find(text, pattern, found[1] + 1)) end
  return found
end

---@param text string
---@param pattern string
---@param start integer?
---@return function
function patched.gmatch(text, pattern, start)
  text, pattern = as_text(text, "gmatch"), as_text(pattern, "gmatch")
  if sub(pattern, 1, 1) == "^" then pattern = "%" .. pattern end
  local previous_end
  return function()
    local found = next_match(text, pattern, start, previous_end)
    if not found[1] then return nil end
    start, previous_end = found[2] + 1, found[2]
    return captures(text, unpack(found))
  end
end

---@param with string|table|function
---@param whole string
---@return any
local function replacement(with, whole, ...)
  if type(with) == "function" then return (with(...)) end
  if type(with) == "table" then return with[(...)] end
  local parts = { ... }
  return (raw_gsub(as_text(with, "gsub"), "%%(.?)", function(code)
    local part = code == "%" and "%" or code == "0" and whole or parts[tonumber(code)]
    return part or error("gsub cannot put %" .. code .. " in a replacement", 0)
  end))
end

---@param text string
---@param pattern string
---@param with string|table|function
---@param most integer?
---@return string, integer
function patched.gsub(text, pattern, with, most)
  text, pattern, most = as_text(text, "gsub"), as_text(pattern, "gsub"), most or math.huge
  if sub(pattern, 1, 1) == "^" then most = math.min(most, 1) end
  local parts, count, previous_end = {}, 0, nil
  while count < most do
    local start = (previous_end or 0) + 1
    local found = next_match(text, pattern, start, previous_end)
    if not found[1] then break end
    local whole = sub(text, found[1], found[2])
    local new = replacement(with, whole, captures(text, unpack(found)))
    count, previous_end = count + 1, found[2]
    parts[count] = sub(text, start, found[1] - 1) .. as_text(new or whole, "gsub")
  end
  return concat(parts) .. sub(text, (previous_end or 0) + 1), count
end

---@param text string
---@param count integer
---@param between string?
---@return string
function patched.rep(text, count, between)
  if text == "" and (between or "") == "" then return "" end
  local repeated = raw_rep(text, count, between)
  charge(#repeated // 8)
  return repeated
end

local NOT_A_NUMBER = math.abs(0 / 0)

---@param form string
---@return string
function patched.format(form, ...)
  if raw_find(raw_gsub(as_text(form, "format"), "%%%%", ""), "%%[-%d]*p") then
    error("format cannot use %p, because an address differs from run to run", 0)
  end
  local values = pack(...)
  for i = 1, values.n do
    local value, kind = values[i], type(values[i])
    if kind == "table" or kind == "function" or kind == "thread" then
      values[i] = safe.tostring(value)
    elseif value ~= value then
      values[i] = NOT_A_NUMBER
    end
  end
  return raw_format(form, unpack(values, 1, values.n))
end

for name, value in next, patched do rawset(string, name, value) end
for _, name in ipairs { "dump", "pack", "packsize", "unpack" } do rawset(string, name, nil) end
