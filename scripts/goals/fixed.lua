-- Ten lines a level. The starting level lasts until its lines would have been cleared from level 1.
local first_level = require "guideline.first-level"

rule("goal", function(_, level)
  return level == first_level and 10 * level or 10
end)
