-- Fall and lock delays that shrink as lines are cleared: start × factor ^ lines − step × lines, down to a floor.
--
--   local curves = require "curves"
--   curves.follow(curves.FALL, curves.LOCK)
--   curves.follow({ start = 0 }, curves.LOCK) -- Instant gravity, and less and less time to lock.

---@class Curve
---@field start number Seconds before any line is cleared. `math.huge` is for ever.
---@field factor? number What each line multiplies it by. Usually 1.
---@field step? number Seconds that each line takes off. Usually 0.
---@field floor? number The least that it gets. Usually 0.

---@class Curves
local curves = {}

-- Tetro TUI's curves. Falling is instant from 200 lines on.
---@type Curve
curves.FALL = { start = 1, factor = 0.9763, step = 0.000042, floor = 0 }
---@type Curve
curves.LOCK = { start = 0.5, factor = 1, step = 0.001, floor = 0.1 }

local LINES_A_LEVEL = 10
local LONGEST_GAME = 10000

---@param curve Curve
---@param lines integer
---@return number seconds
function curves.at(curve, lines)
  if curve.start == math.huge then return math.huge end
  return math.max(curve.start * math.pow(curve.factor or 1, lines) - (curve.step or 0) * lines, curve.floor or 0)
end

---@param curve Curve
---@return number lines
local function reaches_floor(curve)
  for lines = 0, LONGEST_GAME, LINES_A_LEVEL do
    if curves.at(curve, lines) <= (curve.floor or 0) then return lines end
  end
  return math.huge
end

---Speeds change a level at a time, and starting at a later level counts as having cleared its lines.
---@return integer
local function lines_so_far()
  return LINES_A_LEVEL * math.max(game.lines // LINES_A_LEVEL, game.level - 1, 0)
end

---Sets the rules "gravity" and "lock delay". The lock delay starts to shrink once the fall has reached its floor.
---@param fall Curve
---@param lock Curve
function curves.follow(fall, lock)
  local fastest_at = reaches_floor(fall)
  rule("gravity", function() return curves.at(fall, lines_so_far()) end)
  rule("lock delay", function() return curves.at(lock, math.max(lines_so_far() - fastest_at, 0)) end)
end

return curves
