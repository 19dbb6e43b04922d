-- What is on sale. To invent a gadget, add it here.

---@class Gadget
---@field key string
---@field price integer
---@field about string
---@field shape string
---@field color string
---@field work fun(board: Board, x: integer) Runs once for each of its blocks, with that block's column.

---@type table<string, Gadget>
local gadgets = {}

gadgets.drill = {
  key = "1", price = 3, about = "Empty one column", shape = "# / #", color = "#ffb347",
  work = function(board, x)
    for y = 1, board.top do board:set(x, y, nil) end
  end,
}

gadgets.anvil = {
  key = "2", price = 4, about = "Squash the holes out of three columns", shape = "### / ###", color = "#aab4c8",
  work = function(board, x)
    local lowest_gap = 1
    for y = 1, board.top do
      if board:get(x, y) then
        if y > lowest_gap then board:move(x, y, x, lowest_gap) end
        lowest_gap = lowest_gap + 1
      end
    end
  end,
}

gadgets.flood = {
  key = "3", price = 6, about = "Fill the four lowest gaps", shape = "## / ##", color = "#66ccff",
  work = function(board)
    for y = 1, board.height do
      for x = 1, board.width do
        if not board:get(x, y) then return board:set(x, y, "flood") end
      end
    end
  end,
}

return gadgets
