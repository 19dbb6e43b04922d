-- Any piece spins if it completes a row from a place where it could not move up.
rule("spin", function(_, piece)
  if piece_fits(0, 1) then return nil end

  local board = game.board:copy()
  for _, cell in ipairs(piece.cells) do board:set(cell.x, cell.y, piece.name) end
  return #board:full_rows() > 0 and "full" or nil
end)
