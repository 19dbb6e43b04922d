-- Four shades of green. With no colours to go by, each piece has a pattern of its own.
require "looks/plain"

local LIGHTEST, LIGHT, DARK, DARKEST = "#c4cfa1", "#8b956d", "#4d533c", "#1f1f1f"
local PIXEL = 1 / 8

palette {
  background = LIGHTEST, surface = "#b6c293", border = DARK, dim = LIGHT, gray = LIGHT, muted = DARK,
  text = DARKEST, bright = DARKEST, accent = DARKEST,
  red = DARKEST, orange = DARK, yellow = DARK, green = DARK, cyan = DARK, blue = DARK, purple = DARK,
}
background "background"

-- A block is squares inside squares: its shades from the edge inwards, a pixel each. A terminal shows glyphs.
local PATTERNS = {
  I = { LIGHT, LIGHT, LIGHT, glyphs = "::" },
  O = { LIGHTEST, DARKEST, DARKEST, glyphs = "[]" },
  T = { LIGHT, LIGHTEST, LIGHT, glyphs = "<>" },
  S = { DARK, DARKEST, LIGHTEST, glyphs = "()" },
  Z = { LIGHT, LIGHT, DARKEST, glyphs = "{}" },
  J = { LIGHT, DARKEST, LIGHTEST, glyphs = "%%" },
  L = { DARK, DARK, DARK, glyphs = "##" },
}

for name, shades in pairs(PATTERNS) do
  texture("pattern " .. name, shades.glyphs, function()
    rect(0, 0, 1, 1, DARKEST)
    for ring, shade in ipairs(shades) do
      rect(ring * PIXEL, ring * PIXEL, 1 - 2 * ring * PIXEL, 1 - 2 * ring * PIXEL, shade)
    end
  end, { faint = false })
end

look("color", DARKEST)
look("texture", function(_, kind) return PATTERNS[kind] and "pattern " .. kind or "pattern L" end)

-- Brick walls.
look("well", function(usual)
  if screen.terminal then return usual() end
  local width, height = game.board.width, game.board.height
  for _, x in ipairs { 0.5, width + 1.05 } do
    rect(x, 1, 0.45, height, DARKEST)
    for y = 1, height + 0.5, 0.5 do
      local joint = y % 1 == 0 and 0.15 or 0.3
      rect(x, y + 0.04, joint - 0.04, 0.42, LIGHT)
      rect(x + joint + 0.04, y + 0.04, 0.41 - joint, 0.42, LIGHT)
    end
  end
  rect(0.5, 0.85, width + 1, 0.15, DARKEST)
end)

-- Full rows blink three times, and are then gone for a moment before the stack comes down.
look("clearing", function(_, clearing)
  local beat = math.floor(clearing.progress * 9)
  if beat >= 7 then return end
  for _, block in ipairs(clearing.cells) do
    if beat % 2 == 0 or settings.reduced_motion then
      cell(block.x, block.y, LIGHT, "flat")
    else
      draw("cell", block, "stack")
    end
  end
end)
