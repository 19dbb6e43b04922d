-- What the NES and the Game Boy share: no lock delay, their own key repeat and soft drop, and their points.
require "classic"
require "classic.key-repeat"
require "classic.soft-drop"

-- Points for 1, 2, 3 and 4 lines at level 0.
local POINTS = { 40, 100, 300, 1200 }

rule("points", function(_, lock)
  return (POINTS[math.min(lock.lines, #POINTS)] or 0) * (game.level + 1)
end)

-- A piece locks when a step of gravity finds it resting.
rule("steady fall", true)
when("fall blocked", function() lock_piece() end)

-- Instant gravity has no steps, so under a modifier that asks for it there is a lock delay after all.
rule("lock delay", function()
  return ask("gravity") == 0 and 0.5 or math.huge
end)

-- A piece may appear overlapping the stack, and may still move clear.
rule("may overlap", true)
