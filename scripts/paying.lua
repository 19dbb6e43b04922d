-- Adds the answer of the rule "points" to the score at every lock.

---@param lock Lock
local function pay(lock)
  lock.points = math.floor(ask("points", lock))
  if lock.points ~= 0 then game.score = game.score + lock.points end
end

when("piece locks", pay)

when("lines clear", function(lock)
  if lock.piece == "" and ask("chains count") then pay(lock) end
end)

show("Score", game, "score")
