-- Block out: there is no room for the piece.
when("piece blocked", function()
  lose("Block out")
end)

-- Lock out: the whole piece locked above the board.
when("piece locks", function(lock)
  local height = game.board.height
  for _, cell in ipairs(lock.cells) do
    if cell.y <= height then return end
  end
  lose("Lock out")
end)
