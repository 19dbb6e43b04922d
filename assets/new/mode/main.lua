-- Change anything here, and the game follows at once.
mode { title = "My mod", about = "Collect stars by clearing lines." }
require "guideline"

local target = option("stars", { default = 10, min = 1, max = 100, about = "Stars to win." })

local my = variables { stars = 0 }
show("Stars", my, "stars")

-- Seconds for a piece to fall one row. Try 0.1!
rule("gravity", 0.8)

when("lines clear", function(lock)
  my.stars = my.stars + lock.lines
  say("Stars!")
  if my.stars >= target then win() end
end)
