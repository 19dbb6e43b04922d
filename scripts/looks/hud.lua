-- Everything beside the board: hold, monitors and call-outs on the left; queue, buttons and keys on the right.
local layout = require "looks/layout"

look("hud", function()
  local unit = layout.unit
  local top = layout.top - (draw("hold") or 0)
  if settings.hud then
    local taken = draw("monitors", top - layout.bottom - 4.5 * unit) or 0
    draw("callouts", top, layout.bottom + taken)
  end
  local bottom = layout.bottom + (settings.buttons and draw("buttons") or 0)
  top = layout.top - (draw("queue", layout.top - bottom) or 0)
  if settings.legend and screen.seats == 1 then draw("legend", top, bottom) end
  if screen.name then draw("name", screen.name) end
end)

-- Stacked up from the bottom of the left column, closer together if they must be. Answers with its height.
look("monitors", function(_, room)
  local count, width = #game.monitors, layout.left_width
  local right = layout.left + width
  if screen.terminal then
    local step = 3 * count <= room and 3 or 2
    count = math.min(count, (room + 4.5) // step)
    for index = 1, count do
      local monitor, y = game.monitors[index], layout.bottom + (count - index) * step
      text(monitor.label, right, y + 1.5, { color = "muted", align = "right", width = width })
      local style = { color = "bright", font = "bold", align = "right", width = width, drawing = false }
      text(monitor.text, right, y + 0.5, style)
    end
    return count * step
  end
  if count == 0 then return 0 end
  local margin = 0.2 * layout.unit
  local step = math.max(math.min(1.8 * layout.unit, room / count), layout.unit)
  count = math.min(count, (room + 2 * layout.unit) // step)
  local height, inner = count * step + 2 * margin, width - 3 * margin
  draw("box", "", layout.left, layout.bottom + height, width, height)
  local label = { color = "muted", size = 0.225 * step, font = "label", align = "center", width = inner }
  local value = { color = "bright", size = 0.48 * step, font = "bold", align = "center", width = inner }
  for index = 1, count do
    local monitor, y = game.monitors[index], layout.bottom + margin + (count - index) * step
    text(monitor.label:upper(), right - width / 2, y + 0.76 * step, label)
    text(monitor.text, right - width / 2, y + 0.34 * step, value)
  end
  return height
end)

-- Whose board this is, under the well.
look("name", function(_, name)
  local width, unit = game.board.width, layout.unit
  local style = { color = "muted", size = 0.42 * unit, font = "label", align = "center", width = width }
  text(name:upper(), 1 + width / 2, 1 - 0.55 * unit, style)
end)

look("legend", function(_, top, bottom)
  local entries, unit = screen.legend, layout.unit
  if screen.terminal then
    for index, entry in ipairs(entries) do
      local x, y = layout.right + layout.right_width + 1, layout.top - index + 0.5
      if y < layout.bottom then break end
      text(entry.does, x, y, { color = "muted", width = 4.5, opacity = 0.7 })
      text(entry.keys, x + 5, y, { color = "muted", width = 3 })
    end
    return
  end
  local step = math.min(0.66 * unit, (top - bottom - 0.4 * unit) / #entries)
  if step < 0.45 * unit then return end
  local size, width = math.min(0.42 * unit, 0.8 * step), layout.right_width
  local does = { color = "muted", size = size, width = 0.52 * width }
  local keys = { color = "text", size = size, width = 0.46 * width, font = "bold", align = "right" }
  for index, entry in ipairs(entries) do
    local y = bottom + (#entries - index + 0.25) * step
    text(entry.does, layout.right, y, does)
    text(entry.keys, layout.right + width, y, keys)
  end
end)

-- Button, sign and plain sign, in rows from the bottom.
local pad = {
  { { "left", "←", "<" }, { "down", "↓", "v" }, { "right", "→", ">" }, { "hard", "⇓", "!" } },
  { { "ccw", "↺", "L" }, { "flip", "⇅", "F" }, { "cw", "↻", "R" }, { "hold", "H", "H" } },
  { { "wall_left", "⇤", "[" }, { "sonic", "↧", "V" }, { "wall_right", "⇥", "]" } },
}

-- A tap can be over within a frame, so a button stays lit for a moment.
local pressed_at = {}
when("button pressed", function(button) pressed_at[button] = screen.clock end)

-- Answers with its height.
look("buttons", function()
  local step = layout.right_width / 4
  for row, buttons in ipairs(pad) do
    for column, button in ipairs(buttons) do
      local name = button[1]
      local is_lit = game.held[name] or screen.clock - (pressed_at[name] or -1) < 0.08
      local x, y = layout.right + (column - 0.5) * step, layout.bottom + (row - 0.5) * step
      local color = is_lit and "accent" or "dim"
      if not screen.terminal then
        local ground = is_lit and "accent" or "surface"
        rect(x - 0.44 * step, y - 0.44 * step, 0.88 * step, 0.88 * step, ground, { radius = 0.2 * step })
        color = is_lit and "background" or "muted"
      end
      local sign = screen.terminal and settings.glyphs ~= "unicode" and button[3] or button[2]
      local opacity = game.lacks[name] and 0.25 or 1
      text(sign, x, y, {
        color = color, size = 0.55 * step, font = "bold", align = "center", opacity = opacity, drawing = false,
      })
    end
  end
  return #pad * step + (screen.terminal and 0 or 0.3 * step)
end)
