-- Builds the `lock` table. One call is much cheaper than the host setting each field.

---@param numbers integer[] Each cell's x, then its y.
---@return Place[]
local function places(numbers)
  local cells = {}
  for i = 1, #numbers // 2 do cells[i] = { x = numbers[2 * i - 1], y = numbers[2 * i] } end
  return cells
end

---@param piece string
---@param lines integer
---@param spin string?
---@param cleared table?
---@return table
return function(piece, lines, spin, cleared, ...)
  local x1, y1, x2, y2, x3, y3, x4, y4, more = ...
  -- Most pieces have four cells, and a list of a known length saves about 5% of a headless game.
  local cells = y4 and not more and { { x = x1, y = y1 }, { x = x2, y = y2 }, { x = x3, y = y3 }, { x = x4, y = y4 } }
    or places { ... }
  return { piece = piece, cells = cells, lines = lines, cleared = cleared or {}, spin = spin }
end
