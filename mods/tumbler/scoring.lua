-- A point for each block, and 1,000, 4,000, 10,000 or 20,000 for the rows that one piece clears.

---@param rows integer
---@return integer
local function worth(rows)
  return 1000 * rows * (rows + 1) * (rows + 2) // 6
end

-- Rows that clear after the turn come as a second `lock`, which says how many its piece had cleared before.
rule("points", function(_, lock)
  local before = lock.lines_before_turn
  if before then return worth(before + lock.lines) - worth(before) end
  return #lock.cells + worth(lock.lines)
end)

---@param lock Lock
local function pay(lock)
  lock.points = math.floor(ask("points", lock))
  game.score = game.score + lock.points
  game.lines = game.lines + lock.lines
end

when("piece locks", pay)

show("Score", game, "score")
show("Lines", game, "lines")
show("Time", game, "time")

return pay
