-- A point for each block, and 1,000, 4,000, 10,000 or 20,000 for the rows that one piece clears.
require "guideline.streaks"
require "paying"

-- The rows that the latest piece has been paid for.
local my = variables { rows = 0 }

---@param rows integer
---@return integer
local function worth(rows)
  return 1000 * rows * (rows + 1) * (rows + 2) // 6
end

-- Rows that clear after the turn come as a lock with no piece, and add to those before it.
rule("points", function(_, lock)
  local before = lock.piece == "" and my.rows or 0
  return #lock.cells + worth(before + lock.lines) - worth(before)
end)

-- There are no levels, but a modifier may multiply by one.
when("game starts", function() game.level = 1 end)

when("piece locks", function(lock) my.rows = lock.lines end)
when("piece falls out", function() my.rows = 0 end)

when("lines clear", function(lock)
  game.lines = game.lines + lock.lines
  if lock.piece ~= "" then return end
  lock.combo, lock.back_to_back, lock.perfect = 0, false, game.board.top == 0
  lock.points = math.floor(ask("points", lock))
  game.score = game.score + lock.points
  my.rows = my.rows + lock.lines
  say("Tumble clear")
  tally("Tumble clear")
end)

show("Lines", game, "lines")
show("Time", game, "time")
