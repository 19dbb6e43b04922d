-- The walls are a rainbow that slides down as lines clear, with a grey edge by the well.
local RAINBOW = { "red", "orange", "yellow", "green", "cyan", "blue", "purple" }

look("cell", function(usual, block, place)
  local from_middle = math.floor(math.abs(block.x - (game.board.width + 1) / 2))
  if block.kind ~= "X" or from_middle <= 2 then return usual(block, place) end
  local color = RAINBOW[(block.y + game.lines + from_middle) % #RAINBOW + 1]
  cell(block.x, block.y, color, { texture = ask("texture", "G"), opacity = 0.35 })
end)
