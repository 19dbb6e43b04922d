-- A meter beside the left wall, with one segment for each waiting attack.
local incoming = variables_of "incoming"

local DANGER = 8

look("board", function(usual)
  usual()
  local height, total = game.board.height, 0
  for _, lines in ipairs(incoming.waiting or {}) do total = total + lines end
  local color = total >= DANGER and "red" or "orange"
  local filled, style = 0, { glyph = settings.glyphs == "unicode" and "█" or "#" }
  for _, lines in ipairs(incoming.waiting or {}) do
    lines = math.min(lines, height - filled)
    if lines > 0 then rect(0.42, 1.04 + filled, 0.34, lines - 0.08, color, style) end
    filled = filled + lines
  end
end)

when("garbage rises", function()
  shake(0.12, 0.2)
end)
