-- Which sound plays when.
local my = variables { hard_dropped = false }

rule("sounds", {
  ["piece moves"] = "move",
  ["piece turns"] = "turn",
  ["piece held"] = "hold",
  ["hold refused"] = "hold_refused",
  ["lines clear"] = "clear",
  ["level rises"] = "level_up",
})

when("game starts", function() play_music("theme") end)

when("piece drops", function(_, how)
  my.hard_dropped = how == "hard"
  if my.hard_dropped then play_sound("drop") end
end)

when("piece locks", function(lock)
  if lock.spin then
    play_sound("spin")
  elseif not my.hard_dropped then
    play_sound("lock")
  end
  my.hard_dropped = false
end)

when("lines clear", function(lock)
  if lock.perfect then
    play_sound("perfect")
  elseif lock.lines >= 4 then
    play_sound("big_clear")
  elseif (lock.combo or 0) > 0 then
    play_sound("combo")
  end
end)

when("game ends", function()
  play_music(nil)
  play_sound(game.over == "won" and "win" or "lose")
end)
