-- Checks of arguments, which fail in Lua's own words. A `name` is a function's full name, such as "table.insert".
local modules = ...

local fail, bad_argument, type_name = modules.host.fail, modules.host.bad_argument, modules.objects.type_name
local type, tonumber, tointeger, raw_match, raw_pcall = type, tonumber, math.tointeger, string.match, pcall

---@class Checks
local checks = {}

---@param name string
---@param position integer
---@param value any
---@param wanted string
function checks.wrong_type(name, position, value, wanted)
  bad_argument(name, position, wanted .. " expected, got " .. type_name(value))
end

---@param name string
---@param position integer
---@param value any
---@param wanted type
function checks.expect(name, position, value, wanted)
  if type(value) ~= wanted then checks.wrong_type(name, position, value, wanted) end
end

---@param name string
---@param position integer
---@param value any
---@return number
function checks.number(name, position, value)
  return tonumber(value) or checks.wrong_type(name, position, value, "number")
end

---@param name string
---@param position integer
---@param value any
---@return integer
function checks.integer(name, position, value)
  return tointeger(value)
    or tointeger(checks.number(name, position, value))
    or bad_argument(name, position, "number has no integer representation")
end

---@param name string
---@param position integer
---@param value any
---@return string
function checks.text(name, position, value)
  local kind = type(value)
  if kind == "string" then return value end
  if kind ~= "number" then checks.wrong_type(name, position, value, "string") end
  -- The sign of a NaN differs between machines.
  return value ~= value and "nan" or value .. ""
end

---Calls one of Lua's own functions, which must run no script. Its error is reported as that of the script's call.
---@param name string
---@param original function
---@return any
function checks.delegate(name, original, ...)
  local ok, result = raw_pcall(original, ...)
  if ok then return result end
  if modules.host.is_limit(result) then error(result, 0) end
  local position, problem = raw_match(result, "^bad argument #(%d+) to '[^']*' %((.*)%)$")
  if position then bad_argument(name, tonumber(position), problem) end
  fail(result)
end

return checks
