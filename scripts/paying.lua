-- Adds the answer of the rule "points" to the score at every lock.
when("piece locks", function(lock)
  lock.points = math.floor(ask("points", lock))
  game.score = game.score + lock.points
end)

show("Score", game, "score")
