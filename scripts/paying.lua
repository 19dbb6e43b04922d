-- Adds the answer of the rule "points" to the score at every lock.
when("piece locks", function(lock)
  lock.points = math.floor(ask("points", lock))
  if lock.points ~= 0 then game.score = game.score + lock.points end
end)

show("Score", game, "score")
