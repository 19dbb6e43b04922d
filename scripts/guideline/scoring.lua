-- What everything is worth. Change a number and save: the game in progress follows at once.
require "guideline.streaks"
require "paying"

-- Points for clearing 1, 2, 3 and 4 lines. More lines than that get the last number.
local PLAIN = { 100, 300, 500, 800 }
local PERFECT_CLEAR = { 800, 1200, 1800, 2000 }
-- A spin scores even when it clears 0 lines.
local MINI_SPIN = { [0] = 100, 200, 400 }
local FULL_SPIN = { [0] = 400, 800, 1200, 1600 }

local BACK_TO_BACK_PERFECT_CLEAR = 3200
local BACK_TO_BACK = 1.5
local COMBO = 50
local PER_ROW_DROPPED = { down = 1, sonic = 1, hard = 2 }

---@param points integer[]
---@param lock Lock
---@return integer
local function for_lines(points, lock)
  return points[math.min(lock.lines, #points)] or 0
end

define_rule("clear points(lock: Lock): number", "What a clear or a spin is worth at level 1, without its combo.")
rule("clear points", function(_, lock)
  local points = for_lines(lock.spin == "full" and FULL_SPIN or lock.spin == "mini" and MINI_SPIN or PLAIN, lock)
  return lock.back_to_back and points * BACK_TO_BACK or points
end)

define_rule("perfect clear points(lock: Lock): number", "The bonus for emptying the board, at level 1.")
rule("perfect clear points", function(_, lock)
  if lock.back_to_back and lock.lines >= 4 then return BACK_TO_BACK_PERFECT_CLEAR end
  return for_lines(PERFECT_CLEAR, lock)
end)

rule("points", function(_, lock)
  if lock.lines == 0 and not lock.spin then return 0 end
  local points = ask("clear points", lock) + COMBO * (lock.combo or 0)
  if lock.perfect then points = points + ask("perfect clear points", lock) end
  return points * game.level
end)

when("piece drops", function(rows, how)
  game.score = game.score + rows * PER_ROW_DROPPED[how]
end)
