-- Lays a script's answer to a rule, or to a part of the looks, over the answers before it.
-- It is Lua because the looks ask for every cell of every frame, and a call into Rust costs more.
local passes_latest_arguments = ...

local pack, unpack = table.pack, table.unpack
local layers = {}

---Asks `body` with a `usual` that passes on this very call's arguments when it is given none.
---@param body function
---@param below function
---@return function
local function with_own_arguments(body, below)
  return function(...)
    if select("#", ...) == 0 then return body(below) end
    local asked = pack(...)
    local function usual(...)
      if select("#", ...) > 0 then return below(...) end
      return below(unpack(asked, 1, asked.n))
    end
    return body(usual, ...)
  end
end

---As in records of engine version 1, where a nested call replaces the arguments of the one around it.
---@param body function
---@param below function
---@return function
local function with_latest_arguments(body, below)
  local asked = pack()
  local function usual(...)
    if select("#", ...) > 0 then return below(...) end
    return below(unpack(asked, 1, asked.n))
  end
  return function(...)
    asked = pack(...)
    return body(usual, ...)
  end
end

---@param body function
---@param below function
---@param below_takes_arguments boolean
---@param check? fun(answer: any): any
---@return function
function layers.stack(body, below, below_takes_arguments, check)
  if not below_takes_arguments then
    if check then return function(...) return check((body(below, ...))) end end
    return function(...) return body(below, ...) end
  end
  local layer = (passes_latest_arguments and with_latest_arguments or with_own_arguments)(body, below)
  if not check then return layer end
  return function(...) return check((layer(...))) end
end

---@param check fun(answer: any): string? Says what a wrong answer should have been.
---@param refuse fun(wanted: string, answer: any)
---@return fun(answer: any): any
function layers.checking(check, refuse)
  return function(answer)
    local wanted = check(answer)
    if wanted then refuse(wanted, answer) end
    return answer
  end
end

---A table with a metatable is an object or a file's variables, and is handed on as it is.
---@param value any
---@param copies? table<table, table> What has been copied so far, since a table may hold itself.
---@return any
function layers.copy(value, copies)
  if type(value) ~= "table" or getmetatable(value) ~= nil then return value end
  copies = copies or {}
  if copies[value] then return copies[value] end
  local copy = {}
  copies[value] = copy
  for key, item in next, value do copy[key] = layers.copy(item, copies) end
  return copy
end

return layers
