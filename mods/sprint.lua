mode { title = "Sprint", about = "Clear the lines as fast as you can.", group = "Guideline",
       best = "least time", fixed = { level = 1, speed_up = "guideline" } }
require "guideline"

local target = option("lines", { default = 40, min = 1, max = 1000, about = "Lines to clear." })

rule("gravity", 1)

when("lines clear", function()
  if game.lines >= target then win() end
end)

hide("Level")
hide("Goal")
