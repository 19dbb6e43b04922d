-- Builds the `lock` table. One call is much cheaper than the host setting each field.

---@param x integer?
---@param y integer
---@return Place? ...
local function places(x, y, ...)
  if ... then return { x = x, y = y }, places(...) end
  return { x = x, y = y }
end

---@param piece string
---@param lines integer
---@param spin string?
---@param cleared table?
---@return table
return function(piece, lines, spin, cleared, ...)
  local cells = ... and { places(...) } or {}
  return { piece = piece, cells = cells, lines = lines, cleared = cleared or {}, spin = spin }
end
