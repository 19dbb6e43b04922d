local my = variables_of "main"

---@param x number
---@param y number
local function draw_bomb(x, y)
  if screen.terminal then return text("()", x, y + 0.5, { color = "bright", font = "bold", drawing = true }) end
  circle(x + 0.47, y + 0.45, 0.33, "#14141c")
  circle(x + 0.36, y + 0.56, 0.07, "white", { opacity = 0.7 })
  line(x + 0.62, y + 0.66, x + 0.78, y + 0.82, "#14141c", { thickness = 0.13 })
  circle(x + 0.82, y + 0.86, 0.12, "#ffd75e")
end

look("cell", function(usual, block, place)
  usual(block, place)
  if block.marks and block.marks.bomb then draw_bomb(block.x, block.y) end
end)

look("piece", function(usual, piece)
  usual(piece)
  if my.pieces_left <= 1 then draw_bomb(piece.cells[1].x, piece.cells[1].y) end
end)

when("bomb explodes", function(x, y, reach)
  shake(0.25, 0.35)
  animate(0.35, function(t)
    circle(x + 0.5, y + 0.5, (reach + 0.5) * math.sqrt(t), "orange", { opacity = 0.8 * (1 - t), blur = 0.6 })
  end)
  for _ = 1, 24 do
    particle { x = x + 0.5, y = y + 0.5, dx = math.random(-12, 12), dy = math.random(-6, 16), gravity = 30,
               seconds = 0.7, size = 0.35, color = { "white", "yellow", "orange", "red" }, glyphs = "*+." }
  end
end)
