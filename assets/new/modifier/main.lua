-- Change anything here, and the game follows at once.
modifier { title = "My mod", about = "Two or more lines at once double the points for ten seconds." }

local my = variables { bonus = 1 }
show("Bonus", my, "bonus")

when("lines clear", function(lock)
  if lock.lines >= 2 then
    say("Fever!")
    my.bonus = my.bonus * 2
    wait(10)
    my.bonus = my.bonus // 2
  end
end)

-- `usual` is the rule that this one replaces, so the bonus works in any mode.
rule("points", function(usual, lock)
  return usual(lock) * my.bonus
end)
