modifier { title = "My mod", about = "Press G to zap the bottom row away." }

button("zap", { key = "G" })

local my = variables { zaps = 3 }
show("Zaps", my, "zaps")

when("button pressed", function(button)
  if button == "zap" and my.zaps > 0 then
    my.zaps = my.zaps - 1
    game.board:remove_row(1)
    play_sound("big_clear")
    say("Zap!")
  end
end)

-- Each clear earns a zap. Try 5!
when("lines clear", function()
  my.zaps = my.zaps + 1
end)
