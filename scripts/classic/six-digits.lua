-- The score stops at 999,999. Require this after whatever adds to it.
when("piece locks", function()
  game.score = math.min(game.score, 999999)
end)
