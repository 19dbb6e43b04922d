-- Puts a list of button presses into words, for modes that teach.

---@class Presses
local presses = {}

---@type table<string, string>
presses.WORDS = {
  left = "tap left", right = "tap right", wall_left = "hold left", wall_right = "hold right",
  cw = "turn right", ccw = "turn left", flip = "half turn", down = "one row down", sonic = "soft drop", hard = "drop",
}

---As in "hold left, tap right ×2, drop".
---@param buttons string[]
---@return string
function presses.spell(buttons)
  local words, times = {}, 1
  for i, button in ipairs(buttons) do
    if buttons[i + 1] == button then
      times = times + 1
    else
      table.insert(words, presses.WORDS[button] .. (times > 1 and " ×" .. times or ""))
      times = 1
    end
  end
  return (table.concat(words, ", "):gsub("^.", string.upper))
end

return presses
