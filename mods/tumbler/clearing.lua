-- Full rows clear only in the zone, the lowest first. Barriers stay, and hold up whatever is above them.
local box = require "box"

---@param board Board
---@param a integer
---@param b integer
---@return boolean
local function have_same_barriers(board, a, b)
  for x = 1, board.width do
    if (board:get(x, a) == "X") ~= (board:get(x, b) == "X") then return false end
  end
  return true
end

-- A full row that would fall whole into the lowest one's place goes with it.
rule("clear", function(_, board)
  local zone, rows = box.now().zone, {}
  if board.top > board.height then return rows end -- A lock outside the box counts before any clear.
  for _, y in ipairs(board:full_rows()) do
    local is_next = #rows == 0 or y == rows[#rows] + 1 and have_same_barriers(board, y, rows[1])
    if y >= zone.from and y <= zone.to and is_next then table.insert(rows, y) end
  end
  return rows
end)

rule("fall", function(_, board, rows)
  local top = math.min(box.now().zone.to, board.height)
  for i = #rows, 1, -1 do
    for x = 1, board.width do
      local y = rows[i]
      while y < top and board:get(x, y) ~= "X" and board:get(x, y + 1) ~= "X" do
        board:move(x, y + 1, x, y)
        y = y + 1
      end
    end
  end
  return true -- Uneven falling can complete new rows.
end)
