-- A piece that came from a hold cannot go straight back.
rule("can hold", function()
  local piece = game.piece
  return piece ~= nil and not piece.from_hold
end)
