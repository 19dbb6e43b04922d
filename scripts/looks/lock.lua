-- What a piece does as it locks. An effect draws one of its cells, as `t` goes from 0 to 1.
local effects = {}

function effects.shine(x, y, t)
  if screen.terminal and t > 0.4 then return end
  cell(x, y, "white", { texture = "light", opacity = 0.65 * (1 - t) ^ 2 })
end

function effects.white(x, y) cell(x, y, "bright", "light") end

local brackets = { "()", "{}", "<>" }
for _, pair in ipairs(brackets) do
  texture(pair, pair, function(color)
    rect(0, 0, 1, 1, "background")
    text(pair, 0.5, 0.5, { color = color, font = "mono", size = 0.85, align = "center" })
  end, { faint = false })
end

function effects.transform(x, y, t) cell(x, y, "bright", brackets[1 + math.floor(t * #brackets)]) end

local pulse = { 4, 3, 2, 1, 2, 3 }
local shades = settings.glyphs == "unicode" and { "░", "▒", "▓", "█" } or { ".", ":", "%", "#" }

function effects.pulse(x, y, t)
  local shade = pulse[1 + math.floor(t * #pulse)]
  rect(x, y, 1, 1, "bright", { glyph = shades[shade], radius = 0.12, opacity = screen.terminal and 1 or shade / 4 })
end

look("lock effect", function(_, lock)
  local effect = effects[settings.lock_effect]
  -- A clear has an effect of its own, and moves the cells.
  if not effect or settings.reduced_motion or lock.lines > 0 then return end
  animate(0.15, function(t)
    for _, block in ipairs(lock.cells) do effect(block.x, block.y, t) end
  end)
end)

when("piece locks", function(lock) draw("lock effect", lock) end)
