-- The parts of the looks API that run for every cell, kept in Lua because a call into Rust costs more.
local complain = ...

local parts = {}
local runtime = { parts = parts }

local function nothing() end

---@param name string
---@param value any
---@param check? fun(answer: any): any
function runtime.replace(name, value, check)
  local usual = parts[name] or nothing
  ---@type fun(...: any): any ...
  local body = type(value) == "function" and value or function() return value end
  if check then
    parts[name] = function(...) return check((body(usual, ...))) end
  else
    parts[name] = function(...) return body(usual, ...) end
  end
end

---@param name string
---@return any ...
function runtime.draw(name, ...)
  local part = parts[name]
  if not part then complain(name) end
  return part(...)
end

local grids = setmetatable({}, { __mode = "k" })

---@param board LooksBoard
---@param x integer
---@param y integer
---@return string?
function runtime.get(board, x, y)
  if type(board) ~= "table" then error("write board:get(x, y) with a colon, not a dot", 2) end
  if x < 1 or x > board.width or y < 1 or y > board.height + board.above then return "X" end
  if not grids[board] then
    grids[board] = {}
    for _, cell in ipairs(board.cells) do grids[board][cell.y * board.width + cell.x] = cell.kind end
  end
  return grids[board][y * board.width + x]
end

return runtime
