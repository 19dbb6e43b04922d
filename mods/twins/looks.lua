local layout = require "looks/layout"
local my = variables_of "main"

---Draws the well that is not in play, `dx` cells right of the usual place.
---@param dx number
local function draw_twin(dx)
  local twin = my.twin or { width = game.board.width, height = game.board.height, cells = {} }
  local is_in_danger = #twin.cells > 0 and twin.cells[#twin.cells].y > twin.height - 3
  if not screen.terminal then rect(1 + dx, 1, twin.width, twin.height, "background", { opacity = 0.6 }) end
  rect(1 + dx, 1, twin.width, twin.height, is_in_danger and "red" or "border", { outline = 0.08 })
  for _, block in ipairs(twin.cells) do
    cell(block.x + dx, block.y, ask("color", block.kind), { opacity = 0.55 })
  end
end

-- The wells keep their places, on either side of the queue. It is the game's board that moves.
look("everything", function(usual)
  usual()
  local apart = layout.right + layout.right_width + (screen.terminal and 8.5 or -0.2)
  if my.side == "right" then move_board(apart, 0) end
  draw_twin(my.side == "right" and 0 or apart)
  local left, bottom = layout.left - (screen.terminal and 0 or 0.5), layout.bottom - 1
  view(left, bottom, apart + game.board.width + 1.5 - left, layout.top + layout.above - bottom)
end)
