-- Seconds per row: 1 at level 1, and less at each level. From level 19 a piece lands at once (20G).
local seconds = {}
for level = 1, 18 do
  seconds[level] = math.pow(0.8 - 0.007 * (level - 1), level - 1)
end

rule("gravity", function()
  local level = game.level
  return level < 1 and 1 or seconds[level] or 0
end)
