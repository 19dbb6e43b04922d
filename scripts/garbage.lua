-- Garbage: rows that rise from under the stack, each with one hole.
--
--   local garbage = require "garbage"
--   every(5, function() garbage.rise(1) end)

---@class Garbage
local garbage = {}

local my = variables { last_hole = 0 }

define_event("garbage rises(rows: integer)", "That many rows of garbage have come up under the stack.")

---Any column but the latest hole's.
---@return integer
function garbage.new_hole()
  local width = game.board.width
  if my.last_hole < 1 or my.last_hole > width or width == 1 then return math.random(width) end
  local column = math.random(width - 1)
  return column < my.last_hole and column or column + 1
end

---Raises rows that share one hole. Pushing a block off the top of the board loses the game.
---@param rows integer
---@param hole? integer The empty column. Usually a new one.
function garbage.rise(rows, hole)
  if rows < 1 then return end
  hole = hole or garbage.new_hole()
  my.last_hole = hole
  local board, fits = game.board, true
  for _ = 1, rows do
    fits = board:insert_row(1) and fits
    for x = 1, board.width do
      if x ~= hole then board:set(x, 1, "G") end
    end
  end
  broadcast("garbage rises", rows)
  if not fits then lose("Top out") end
end

return garbage
