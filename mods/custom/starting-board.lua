-- The board's size, and what is on it at first.
local setup = require "setup"

local width = option("width", { default = 10, min = 4, max = 64, about = "Columns." })
local height = option("height", { default = 20, min = 4, max = 64, about = "Rows." })
local text = option("board", { default = "", title = "Starting board",
                               about = "A fumen, or rows of # and . from the top down, with / between them." })

---@param why string
local function refuse(why) error('the option "board" does not fit: ' .. why, 0) end

local fumen = read_fumen(text)
local rows = {}
for row in (fumen and fumen.drawing or text):gmatch("[^%s/]+") do
  table.insert(rows, row)
  local stray = row:match("[^%w#.][\128-\191]*")
  if stray then refuse(('its row %d has "%s". Use . for empty, # or a letter'):format(#rows, stray)) end
  if #row ~= width then refuse(("its row %d has %d cells, but the board is %d wide"):format(#rows, #row, width)) end
end
if #rows > 2 * height then refuse(("it has %d rows, but the board is %d high"):format(#rows, height)) end

local function lay()
  if #rows > 0 then setup.lay(rows) end
  if not fumen then return end
  if #fumen.queue > 0 then game.queue = setup.playable(fumen.queue) end
  if fumen.hold then game.hold = setup.playable({ fumen.hold })[1] end
end

return { size = { width = width, height = height }, lay = lay }
