-- Bevelled blocks in the arcade's colours, a dim stack with a bright outline, and the grade in large letters.
local layout = require "looks/layout"
local grades = variables_of "grades"

local COLORS = { I = "red", O = "yellow", T = "cyan", S = "purple", Z = "green", J = "blue", L = "orange" }
local EDGE = 0.08

look("color", function(usual, kind) return COLORS[kind] or usual(kind) end)
look("texture", "bevel")
look("grid", false)
look("spawn warning", false)

look("ghost", function(usual, ghost)
  if game.level < 100 then usual(ghost) end
end)

look("well", function(usual)
  if screen.terminal then return usual() end
  local width, height = game.board.width, game.board.height
  rect(0.6, 0.6, width + 0.8, height + 0.8, "#d8dce8", { bottom = "#606880", radius = 0.15 })
  rect(0.88, 0.88, width + 0.24, height + 0.24, "#303448")
  rect(1, 1, width, height, "#06060c")
end)

look("cell", function(usual, block, place)
  usual(block, place)
  if place ~= "stack" or screen.terminal then return end
  local x, y, board = block.x, block.y, game.board
  rect(x, y, 1, 1, "black", { opacity = 0.3 })
  if game.clearing then return end
  if not board:get(x, y + 1) then rect(x, y + 1 - EDGE, 1, EDGE, "white") end
  if not board:get(x, y - 1) then rect(x, y, 1, EDGE, "white") end
  if not board:get(x - 1, y) then rect(x, y, EDGE, 1, "white") end
  if not board:get(x + 1, y) then rect(x + 1 - EDGE, y, EDGE, 1, "white") end
end)

-- The grade stands where other modes have the hold box.
look("hold", function(usual)
  if game.hold or screen.terminal or not settings.hud then return usual() end
  local unit, left, width = layout.unit, layout.left, layout.left_width
  draw("box", "GRADE", left, layout.top, width, 4 * unit)
  local style = { color = "yellow", font = "bold", size = 2.4 * unit, align = "center", width = 0.9 * width }
  text(grades.grade or "9", left + width / 2, layout.top - 2.4 * unit, style)
  return 4 * unit
end)
