-- Each level asks for five more lines than the last, and harder clears count for more.

-- What clearing 0, 1, 2, 3 and 4 lines counts for. More lines than that get the last number.
local WORTH = {
  plain = { 0, 1, 3, 5, 8 },
  mini = { 1, 2, 4 },
  full = { 4, 8, 12, 16 },
}
local BACK_TO_BACK = 1.5

rule("goal", function(_, level)
  return 5 * math.max(level, 1)
end)

rule("goal lines", function(_, lock)
  local column = WORTH[lock.spin or "plain"]
  local worth = column[math.min(lock.lines + 1, #column)]
  return lock.back_to_back and math.floor(worth * BACK_TO_BACK) or worth
end)

rule("keep surplus", false)
