-- A move or a turn starts the lock delay again, up to 15 times. Reaching a new lowest row gives all 15 back.
local RESETS = 15

local my = variables { resets_left = RESETS }

rule("lock timer", function(_, what, new_low)
  if new_low then
    my.resets_left = RESETS
    return "restart"
  elseif what == "lands" and my.resets_left == 0 then
    return 0
  elseif (what == "moves" or what == "turns") and my.resets_left > 0 then
    my.resets_left = my.resets_left - 1
    return "restart"
  end
  return "keep"
end)

require "guideline.leniency"
