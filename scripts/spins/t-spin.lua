-- A T-spin: the T's last move was a turn, and three of the four corners round its middle are filled.
-- It is a mini unless both corners that the T points between are filled.
local CORNERS = { { -1, 1 }, { 1, 1 }, { 1, -1 }, { -1, -1 } }

---A T's middle cell and the way that it points, from its cells alone: each rotation system draws it differently.
---@param cells Place[]
---@return integer x, integer y, integer right, integer up
local function middle_of(cells)
  local sum_x, sum_y = 0, 0
  for _, cell in ipairs(cells) do sum_x, sum_y = sum_x + cell.x, sum_y + cell.y end
  -- The two arms cancel out, so the sums are four times the middle, plus one step towards the stem.
  local x, y = (sum_x + 1) // 4, (sum_y + 1) // 4
  return x, y, sum_x - 4 * x, sum_y - 4 * y
end

rule("spin", function(_, piece)
  if piece.name ~= "T" or not piece.turn then return nil end
  local cells = piece.cells
  if #cells ~= 4 then return nil end

  local x, y, right, up = middle_of(cells)
  local board, filled, in_front = game.board, 0, 0
  for _, corner in ipairs(CORNERS) do
    if board:get(x + corner[1], y + corner[2]) then
      filled = filled + 1
      if corner[1] == right or corner[2] == up then in_front = in_front + 1 end
    end
  end
  if filled < 3 then return nil end

  -- A kick of one across and two up or down is so hard to set up that it always makes a full spin.
  local kicked = piece.turn ~= "flip" and piece.kicked
  local long_kick = kicked and math.abs(kicked.x) == 1 and math.abs(kicked.y) == 2
  return (in_front == 2 or long_kick) and "full" or "mini"
end)
