-- Every move and turn starts the lock delay again, without limit.
rule("lock timer", function(_, what, new_low)
  return (new_low or what == "moves" or what == "turns") and "restart" or "keep"
end)

require "guideline.leniency"
