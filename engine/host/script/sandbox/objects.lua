-- What the sandbox knows about the scripts' objects. It is kept beside them, where no script can reach it.
local rawget, type = rawget, type

---@class Objects
---@field metatables table<table, table> The metatable that a script gave each table.
---@field serials table<any, integer> Each object's place in the order of `pairs`. An address would differ between runs.
local objects = {
  metatables = setmetatable({}, { __mode = "k" }),
  serials = setmetatable({}, { __mode = "k" }),
}

local metatables, serials = objects.metatables, objects.serials
local last_serial = 0

---Gives an object the next place in the order of `pairs`, unless it has one.
---@param object any
function objects.number(object)
  if serials[object] then return end
  last_serial = last_serial + 1
  serials[object] = last_serial
end

---Reads a field of the metatable that a script gave a value.
---@param value any
---@param name string
---@return any
function objects.metafield(value, name)
  local metatable = metatables[value]
  if metatable then return rawget(metatable, name) end
  return nil
end

---Names a value's type as Lua's messages do.
---@param value any
---@return string
function objects.type_name(value)
  local name = objects.metafield(value, "__name")
  return type(name) == "string" and name or type(value)
end

return objects
