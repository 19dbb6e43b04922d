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

local clearing = {}

---Clears with no lock, by the same two rules, and returns the number of lines and the cells that went.
---@return integer
---@return Cell[]
function clearing.again()
  local board, lines, cleared = game.board, 0, {}
  repeat
    local picked, rows, gone, is_picked = ask("clear", board), {}, {}, {}
    for _, entry in ipairs(picked) do
      if type(entry) == "table" then is_picked[entry.x .. " " .. entry.y] = true else table.insert(rows, entry) end
    end
    for _, y in ipairs(rows) do is_picked[y] = true end
    for _, cell in ipairs(#picked > 0 and board:cells() or {}) do
      if is_picked[cell.y] and cell.kind ~= "X" or is_picked[cell.x .. " " .. cell.y] then
        board:set(cell.x, cell.y, nil)
        table.insert(gone, cell)
        table.insert(cleared, cell)
      end
    end
    if #gone == 0 then break end
    lines = lines + (picked.lines or math.max(#rows, 1))
  until not ask("fall", board, rows, gone)
  return lines, cleared
end

return clearing
