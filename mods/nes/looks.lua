-- Eight-bit blocks on black, in two colours that change with the level.
require "looks/plain"
local layout = require "looks/layout"
local statistics = variables_of "statistics"

local LEVEL_COLORS = {
  [0] = { "#0058f8", "#3cbcfc" }, { "#00a800", "#b8f818" }, { "#d800cc", "#f878f8" }, { "#0058f8", "#58d854" },
  { "#e40058", "#58f898" }, { "#58f898", "#6888fc" }, { "#f83800", "#7c7c7c" }, { "#6844fc", "#a80020" },
  { "#0058f8", "#f83800" }, { "#f83800", "#fca044" },
}
local SECOND_COLOR = { L = true, Z = true }
local HOLLOW = { T = true, O = true, I = true }
local PIXEL = 1 / 8

texture("hollow", "[]", function(color)
  rect(0, PIXEL, 7 * PIXEL, 7 * PIXEL, color)
  rect(PIXEL, 2 * PIXEL, 5 * PIXEL, 5 * PIXEL, "white")
  rect(0, 7 * PIXEL, PIXEL, PIXEL, "white")
end)

look("color", function(usual, kind)
  if not game.shapes[kind] then return usual(kind) end
  return LEVEL_COLORS[game.level % 10][SECOND_COLOR[kind] and 2 or 1]
end)

look("texture", function(_, kind) return HOLLOW[kind] and "hollow" or "retro" end)

look("well", function(usual)
  if screen.terminal then return usual() end
  local width, height = game.board.width, game.board.height
  rect(0.55, 0.55, width + 0.9, height + 0.9, "#7c7c7c", { radius = 0.2 })
  rect(0.7, 0.7, width + 0.6, height + 0.6, "#b4ecf4", { radius = 0.1 })
  rect(0.82, 0.82, width + 0.36, height + 0.36, "black")
end)

look("rows above", 1)
look("cell", function(usual, block, place)
  if block.y <= game.board.height then usual(block, place) end
end)

-- Full rows go from the middle outwards, in five steps.
look("clearing", function(_, clearing)
  local width = game.board.width
  local gone = (math.floor(clearing.progress * 5) + 0.5) / 5 * width / 2
  for _, block in ipairs(clearing.cells) do
    if math.abs(block.x - (width + 1) / 2) >= gone then draw("cell", block, "stack") end
  end
end)

-- How many of each piece there have been, where other modes have the hold box.
look("hold", function(usual)
  if game.hold or screen.terminal or not settings.hud or #game.shapes > 7 then return usual() end
  local unit, left, width = layout.unit, layout.left, layout.left_width
  local height = (1.3 + 0.85 * #game.shapes) * unit
  draw("box", "PIECES", left, layout.top, width, height)
  for row, shape in ipairs(game.shapes) do
    local y = layout.top - (0.65 + 0.85 * row) * unit
    draw("preview", shape.name, left + 0.3 * width, y, 0.34 * unit)
    local count = statistics.dealt and statistics.dealt[shape.name] or 0
    text(("%03d"):format(count), left + 0.85 * width, y, { font = "mono", size = 0.55 * unit, align = "right" })
  end
  return height
end)
