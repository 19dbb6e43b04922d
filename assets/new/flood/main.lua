mode { title = "My mod", about = "Stay above the flood for ten waves." }
require "guideline"
local garbage = require "garbage"

local my = variables { waves = 0 }
show("Waves", my, "waves")

-- Seconds between waves. Try 3!
every(6, function()
  garbage.rise(1)
  play_sound("garbage")
  my.waves = my.waves + 1
  if my.waves >= 10 then
    win()
  end
end)
