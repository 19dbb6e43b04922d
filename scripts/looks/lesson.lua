-- Two parts for modes that teach. A looks.lua gets them with `require "looks/lesson"`.

---@param words string
---@param most integer Letters in a line.
---@return string[]
local function wrap(words, most)
  local lines = {}
  for word in words:gmatch("%S+") do
    local longer = lines[#lines] and lines[#lines] .. " " .. word
    if longer and (utf8.len(longer) or #longer) <= most then lines[#lines] = longer else table.insert(lines, word) end
  end
  return lines
end

-- A title and a few sentences, high in the well.
look("caption", function(_, title, words)
  local width = game.board.width
  local x, y = 1 + width / 2, game.board.height - 2.5
  text(title, x, y, { align = "center", font = "bold", size = 0.8, color = "accent", width = width })
  local style = { align = "center", size = 0.58, color = "text", width = width, drawing = false }
  for index, line in ipairs(wrap(words or "", screen.terminal and 2 * width or 3 * width)) do
    -- The grid's dots would read as full stops.
    if screen.terminal then text((" "):rep(2 * width), 1, y - index, { drawing = true }) end
    text(line, x, screen.terminal and y - index or y - 0.3 - 0.8 * index, style)
  end
end)

-- Where a piece should go. It is bright for the piece in play, and faint for those to come.
look("target", function(_, name, cells, is_now)
  local color = ask("color", name)
  for _, block in ipairs(cells) do
    if screen.terminal then
      text(is_now and "<>" or "··", block.x, block.y + 0.5, { color = color, drawing = true })
    else
      rect(block.x + 0.04, block.y + 0.04, 0.92, 0.92, color, { opacity = is_now and 0.42 or 0.24, radius = 0.12 })
      if is_now then circle(block.x + 0.5, block.y + 0.5, 0.16, mix(color, "bright", 0.6)) end
    end
  end
end)
