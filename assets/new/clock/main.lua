mode { title = "My mod", about = "Clear lines to buy more time." }
require "guideline"

local my = variables { seconds = 30 }
show("Seconds", my, "seconds")

every(1, function()
  my.seconds = my.seconds - 1
  if my.seconds <= 0 then
    lose("Out of time")
  end
end)

-- Each line buys five seconds. Try 2!
when("lines clear", function(lock)
  my.seconds = my.seconds + lock.lines * 5
  say("More time!")
end)
