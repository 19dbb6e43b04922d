-- Sets up a drawn position, even if a modifier has changed the board's size or the pieces.
--
--   local setup = require "setup"
--   when("game starts", function()
--     setup.lay { "####......", "###...####", "####.#####" }
--     game.queue = setup.playable(setup.letters "TIO")
--   end)
require "dealing"

---@class Setup
local setup = {}

---Empties the board, and fills its bottom rows from a drawing: `.` is empty, `#` is garbage and a letter is a kind.
---What does not fit is cut off, and columns beyond the drawing are garbage.
---@param rows string[] Top row first.
function setup.lay(rows)
  local board = game.board
  board:clear()
  for y = 1, math.min(#rows, board.height + board.above) do
    local row = rows[#rows + 1 - y]
    for x = 1, board.width do
      local letter = row:sub(x, x)
      if letter ~= "." then board:set(x, y, letter:match("%w") or "G") end
    end
  end
end

---Splits a text into its letters, leaving out spaces and commas.
---@param text string
---@return string[]
function setup.letters(text)
  local letters = {}
  for letter in text:gmatch("[^%s,]") do table.insert(letters, letter) end
  return letters
end

---These pieces, with a random one for any that this game lacks.
---@param names string[]
---@return string[]
function setup.playable(names)
  local pieces, playable = ask("pieces"), {}
  for i, name in ipairs(names) do playable[i] = pieces[name] and name or ask("random piece") end
  return playable
end

return setup
