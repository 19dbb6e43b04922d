-- What colour and texture each kind of cell has.
local rainbow = { "red", "orange", "yellow", "green", "cyan", "blue", "purple" }

look("color", function(_, kind)
  local shape = game.shapes[kind]
  if shape and is_color(shape.color) then return shape.color end
  if kind == "G" then return "gray" end
  if kind == "X" then return "dim" end
  if is_color(kind) then return kind end
  -- A kind that nobody gave a colour gets one from its name.
  local sum = 0
  for index = 1, #kind do sum = sum + kind:byte(index) end
  return rainbow[sum % #rainbow + 1]
end)

look("texture", function(_, kind) return kind == "X" and "barrier" or settings.texture end)

-- Any block on the board: `place` is "stack" or "piece".
look("cell", function(_, block, place)
  local is_plain = place == "stack" and not settings.colored_stack and block.kind ~= "X"
  cell(block.x, block.y, is_plain and "gray" or ask("color", block.kind), ask("texture", block.kind))
end)
