-- The tower: a wall on the right, and pegs in every other row and column. A few pegs are gems.
local tower = {}

local GEM_CHANCE = 4 / 9
local ROWS_ABOVE = 3
local HEADROOM = 4
local SIDES = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }

local my = variables { rows_built = 0 }

---@return integer
local function top_row() return game.board.height + math.min(ROWS_ABOVE, game.board.above) end

---@param y integer
local function build_row(y)
  local board, pegs = game.board, (game.board.width - 2) // 2
  my.rows_built = my.rows_built + 1
  board:set(board.width, y, "X")
  if my.rows_built % 2 == 1 or pegs < 1 then return end
  for peg = 1, pegs do board:set(2 * peg, y, "X") end
  if math.random() < GEM_CHANCE then board:mark(2 * math.random(pegs), y, "gem", true) end
end

function tower.build()
  for y = 1, top_row() do build_row(y) end
end

---Moves everything down a row.
function tower.scroll()
  game.board:remove_row(1)
  build_row(top_row())
end

---Whether all these cells are near enough to the top for the tower to scroll.
---@param cells Place[]
---@return boolean
function tower.is_high(cells)
  for _, cell in ipairs(cells) do
    if cell.y < math.max(game.board.height - HEADROOM, 2) then return false end
  end
  return true
end

---Turns the gems beside these cells into plain pegs, and counts them.
---@param cells Place[]
---@return integer
function tower.take_gems(cells)
  local count = 0
  for _, cell in ipairs(cells) do
    for _, side in ipairs(SIDES) do
      local x, y = cell.x + side[1], cell.y + side[2]
      if game.board:marks(x, y).gem then
        game.board:mark(x, y, "gem", nil)
        broadcast("gem taken", x, y)
        count = count + 1
      end
    end
  end
  return count
end

return tower
