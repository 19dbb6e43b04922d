-- Small numbers: 1, 3, 5 and 7 points for one to four lines, and one more for each step of a combo.
local SPIN = 2
local PERFECT_CLEAR = 4

rule("points", function(_, lock)
  if lock.lines == 0 then return 0 end
  local points = 2 * lock.lines - 1
  if lock.spin then points = points * SPIN end
  if lock.perfect then points = points * PERFECT_CLEAR end
  return points + (lock.combo or 0)
end)
