-- The trail of a hard drop. An effect gets each column's `x`, the `y` just over the piece, and its `length`.
local effects = {}

function effects.comet(trail, color)
  local glow = mix(color, "white", 0.3)
  animate(0.22, function(t)
    for _, column in ipairs(trail) do
      if screen.terminal then
        rect(column.x, column.y, 1, math.ceil(column.length * (1 - t) ^ 2), color, { glyph = ":", opacity = 0.6 })
      else
        local length = math.min(column.length, 12) * (1 - 0.5 * t)
        rect(column.x, column.y, 1, length, faded(color, 0), { bottom = glow, opacity = 0.38 * (1 - t) ^ 2 })
      end
    end
  end)
  for _, column in ipairs(screen.terminal and {} or trail) do
    for _ = 1, 2 do
      particle {
        x = column.x + math.random(), y = column.y + math.random() * math.min(column.length, 5),
        dy = 1 + 3 * math.random(), seconds = 0.3 + 0.25 * math.random(), size = 0.14, color = glow,
      }
    end
  end
end

---Calls `mark(x, y, height)` for each cell of a trail, with `height` from 0 at the piece to 1 at the top.
---@param trail table[]
---@param mark fun(x: integer, y: integer, height: number)
local function each_cell(trail, mark)
  for _, column in ipairs(trail) do
    for row = 0, column.length - 1 do mark(column.x, column.y + row, row / column.length) end
  end
end

function effects.particles(trail, color)
  each_cell(trail, function(x, y, height)
    local seconds = 0.15 * (1 - 0.7 * height)
    particle { x = x + 0.5, y = y + 0.5, seconds = seconds, size = 0.6, color = color, glyphs = "@$%*+~." }
  end)
end

---A bar that thins to a dot as `age` goes from 0 to 1.
---@param x integer
---@param y integer
---@param age number
---@param color string
local function bar(x, y, age, color)
  if age >= 1 then return end
  local signs = settings.glyphs == "unicode" and { "|", "¦", ":", "." } or { "|", "!", ":", "." }
  local style = { glyph = signs[1 + math.floor(age * 4)], opacity = 1 - 0.6 * age }
  if screen.terminal then return rect(x, y, 1, 1, color, style) end
  rect(x + 0.22, y + age / 2, 0.08, 1 - age, color, style)
  rect(x + 0.7, y + age / 2, 0.08, 1 - age, color, style)
end

function effects.streak(trail, color)
  animate(0.15, function(t)
    each_cell(trail, function(x, y, height) bar(x, y, t + height * (0.5 + t), color) end)
  end)
end

function effects.fade(trail, color)
  animate(0.15, function(t)
    each_cell(trail, function(x, y) bar(x, y, t, color) end)
  end)
end

function effects.beam(trail)
  local shades = settings.glyphs == "unicode" and { "▒", "░" } or { "#", ":" }
  animate(0.067, function(t)
    local style = t < 0.5 and { glyph = shades[1], opacity = 0.5 } or { glyph = shades[2], opacity = 0.25 }
    for _, column in ipairs(trail) do rect(column.x, column.y, 1, column.length, "bright", style) end
  end)
end

look("drop effect", function(_, lock, rows)
  local effect = effects[settings.drop_effect]
  if not effect or settings.reduced_motion then return end
  local trail, tops = {}, {}
  for _, block in ipairs(lock.cells) do
    if not tops[block.x] then
      tops[block.x] = { x = block.x, y = 0, length = rows }
      trail[#trail + 1] = tops[block.x]
    end
    tops[block.x].y = math.max(tops[block.x].y, block.y + 1)
  end
  effect(trail, ask("color", lock.piece))
  if effect == effects.comet and not screen.terminal then
    animate(0.16, function(t) move_board(0, -0.1 * math.sin(math.pi * t ^ 0.5)) end)
  end
end)

local dropped = 0
when("piece drops", function(rows, how) dropped = how == "hard" and rows or 0 end)
when("piece locks", function(lock)
  if dropped > 0 then draw("drop effect", lock, dropped) end
  dropped = 0
end)
