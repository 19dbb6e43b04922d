-- What the NES and the Game Boy share: no lock delay, their own key repeat and soft drop, and their points.
require "classic"
require "classic.no-lock-delay"
require "classic.key-repeat"
require "classic.soft-drop"

-- Points for 1, 2, 3 and 4 lines at level 0.
local POINTS = { 40, 100, 300, 1200 }

rule("points", function(_, lock)
  return (POINTS[math.min(lock.lines, #POINTS)] or 0) * (game.level + 1)
end)

-- A piece may appear overlapping the stack, and may still move clear.
rule("may overlap", true)
