-- Seconds per row: 1 at level 1, and less at each level. From level 19 a piece lands at once (20G).
rule("gravity", function()
  local level = math.max(game.level, 1)
  if level >= 19 then return 0 end
  return math.pow(0.8 - 0.007 * (level - 1), level - 1)
end)
