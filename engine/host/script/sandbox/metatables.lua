-- Metatables. Lua never sees the one that a script gives, because it would obey a __mode or __close that was added
-- later. The table gets a forwarder instead, whose metamethods look in the script's metatable at every use.
local modules = ...

local fail, checks, objects = modules.host.fail, modules.checks, modules.objects
local metatables, metafield, type_name = objects.metatables, objects.metafield, objects.type_name
local number = objects.number
local rawget, rawset, rawlen, type = rawget, rawset, rawlen, type
local raw_getmetatable, raw_setmetatable, raw_tostring = getmetatable, setmetatable, tostring

-- Lua's own limit on a chain of __index or __newindex tables.
local MAX_CHAIN = 2000
local IS_OBJECT = { table = true, ["function"] = true, thread = true, userdata = true }

local library = {}
local forwarder = {}

---@param object table
---@param key any
---@return any
function forwarder.__index(object, key)
  for _ = 1, MAX_CHAIN do
    local handler = rawget(metatables[object], "__index")
    if handler == nil then return nil end
    if not metatables[handler] then
      if type(handler) == "function" then return handler(object, key) end
      return handler[key]
    end
    local value = rawget(handler, key)
    if value ~= nil then return value end
    object = handler
  end
  fail("'__index' chain too long; possible loop")
end

---@param object table
---@param key any
---@param value any
function forwarder.__newindex(object, key, value)
  for _ = 1, MAX_CHAIN do
    local handler = rawget(metatables[object], "__newindex")
    if handler == nil then
      if key == nil then fail("table index is nil") end
      if key ~= key then fail("table index is NaN") end
      if IS_OBJECT[type(key)] then number(key) end
      rawset(object, key, value)
      return
    end
    if type(handler) == "function" then return handler(object, key, value) end
    if not metatables[handler] or rawget(handler, key) ~= nil then
      handler[key] = value
      return
    end
    object = handler
  end
  fail("'__newindex' chain too long; possible loop")
end

---@param object table
---@return any ...
function forwarder.__call(object, ...)
  local handler = rawget(metatables[object], "__call")
  if not handler then fail("attempt to call a " .. type_name(object) .. " value") end
  return handler(object, ...)
end

---@param object table
---@return any
function forwarder.__len(object)
  local handler = rawget(metatables[object], "__len")
  if handler then return handler(object, object) end
  return rawlen(object)
end

---@param a any
---@param b any
---@param event string
---@return function?
local function handler_of(a, b, event)
  return metafield(a, event) or metafield(b, event)
end

---@param a any
---@param b any
---@return any
function forwarder.__eq(a, b)
  local handler = handler_of(a, b, "__eq")
  if handler then return handler(a, b) end
  return false
end

---@param a any
---@param b any
local function cannot_compare(a, b)
  local first, second = type_name(a), type_name(b)
  if first == second then fail("attempt to compare two " .. first .. " values") end
  fail("attempt to compare " .. first .. " with " .. second)
end

---@param a any
---@param b any
---@return any
function forwarder.__lt(a, b)
  local handler = handler_of(a, b, "__lt")
  if handler then return handler(a, b) end
  cannot_compare(a, b)
end

---@param a any
---@param b any
---@return any
function forwarder.__le(a, b)
  local handler = handler_of(a, b, "__le")
  if handler then return handler(a, b) end
  local less = handler_of(b, a, "__lt")
  if less then return not less(b, a) end
  cannot_compare(a, b)
end

---@param events string[]
---@param action string What the operators do, in the words of Lua's message.
---@param suits table<type, boolean> The types that need no metamethod.
local function forward_operators(events, action, suits)
  for _, event in ipairs(events) do
    forwarder[event] = function(a, b)
      local handler = handler_of(a, b, event)
      if handler then return handler(a, b) end
      local culprit = a
      if suits[type(a)] then culprit = b end
      fail("attempt to " .. action .. " a " .. type_name(culprit) .. " value")
    end
  end
end

local ARITHMETIC = { "__add", "__sub", "__mul", "__div", "__mod", "__pow", "__idiv", "__unm" }
local BITWISE = { "__band", "__bor", "__bxor", "__shl", "__shr", "__bnot" }
forward_operators(ARITHMETIC, "perform arithmetic on", { number = true, string = true })
forward_operators(BITWISE, "perform bitwise operation on", { number = true })
forward_operators({ "__concat" }, "concatenate", { number = true, string = true })

---Shows no address, and no sign on a NaN, since both differ between runs or machines.
---@param value any
---@return string
function library.tostring(value)
  local kind = type(value)
  if kind == "userdata" or not IS_OBJECT[kind] then return value ~= value and "nan" or raw_tostring(value) end
  local handler = metafield(value, "__tostring")
  if not handler then return type_name(value) end
  local text = handler(value)
  if type(text) ~= "string" and type(text) ~= "number" then fail("'__tostring' must return a string") end
  return library.tostring(text)
end

---@type table<table, table> The metatable that each copy was made from.
local originals = raw_setmetatable({}, { __mode = "k" })

---In records of engine version 1, a table kept its metatable as that was when it was set.
---@param metatable table
---@return table
local function snapshot(metatable)
  local copy = {}
  for name, value in next, metatable do copy[name] = value end
  originals[copy] = metatable
  return copy
end

---@param value any
---@return any
function library.getmetatable(value)
  local disguise = metafield(value, "__metatable")
  if disguise ~= nil then return disguise end
  return originals[metatables[value]] or metatables[value]
end

---@param object table
---@param metatable table?
---@return table
function library.setmetatable(object, metatable)
  if type(object) ~= "table" then checks.wrong_type("setmetatable", 1, object, "table") end
  if metatable ~= nil and type(metatable) ~= "table" then
    checks.wrong_type("setmetatable", 2, metatable, "nil or table")
  end
  if raw_getmetatable(object) then
    if not metatables[object] then fail("cannot change the metatable of this table, because the game needs it") end
    if metafield(object, "__metatable") ~= nil then fail("cannot change a protected metatable") end
  end
  if metatable == nil then
    raw_setmetatable(object, nil)
    metatables[object] = nil
    return object
  end
  if rawget(metatable, "__gc") ~= nil then
    fail("scripts cannot use __gc, because it would run at a different moment in every run")
  end
  if rawget(metatable, "__close") ~= nil then
    fail("scripts cannot use __close, because the time limit could not stop it")
  end
  number(object)
  metatables[object] = modules.host.copies_metatables and snapshot(metatable) or metatable
  return raw_setmetatable(object, forwarder)
end

return library
