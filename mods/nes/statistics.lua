-- The figures that NES players watch: the share of lines cleared four at a time, and the pieces since the last I.
local my = variables { dealt = {}, drought = 0, quad_lines = 0, quad_rate = "0%" }

when("piece appears", function()
  local piece = game.piece
  if not piece then return end
  my.dealt[piece.name] = (my.dealt[piece.name] or 0) + 1
  my.drought = piece.name == "I" and 0 or my.drought + 1
end)

when("lines clear", function(lock)
  if lock.lines >= 4 then my.quad_lines = my.quad_lines + lock.lines end
  my.quad_rate = 100 * my.quad_lines // math.max(game.lines, 1) .. "%"
end)

show("Quad rate", my, "quad_rate")
show("Drought", my, "drought")
