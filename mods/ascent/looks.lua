-- Gems glow, change colour at every turn, and burst when they are taken.
local COLORS = { "red", "yellow", "green", "cyan", "purple" }
local my = variables_of "main"

look("cell", function(usual, block, place)
  if not (block.marks and block.marks.gem) then return usual(block, place) end
  local color = COLORS[(block.x + (my.turns or 0)) % #COLORS + 1]
  if screen.terminal then return rect(block.x, block.y, 1, 1, color, { glyph = "*" }) end
  circle(block.x + 0.5, block.y + 0.5, 0.6, color, { blur = 0.6, opacity = 0.5 })
  local style = { bottom = color, angle = 45, radius = 0.08 }
  rect(block.x + 0.16, block.y + 0.16, 0.68, 0.68, mix(color, "white", 0.5), style)
end)

look("ghost", false)

when("gem taken", function(x, y)
  for _ = 1, 12 do
    particle { x = x + 0.5, y = y + 0.5, dx = math.random(-6, 6), dy = math.random(9), gravity = 20, color = COLORS }
  end
end)
