-- The game ends when a piece locks while it overlaps the stack. Whatever locks above the board is lost.
local my = variables { overlaps_at = false }

when("piece appears", function()
  local piece = game.piece
  my.overlaps_at = piece ~= nil and not piece_fits(0, 0) and piece.y
end)

-- A piece can only move or turn into free cells.
when("piece moves", function() my.overlaps_at = false end)
when("piece turns", function() my.overlaps_at = false end)

---@param board Board
local function trim(board)
  for y = board.top, board.height + 1, -1 do board:remove_row(y) end
end

rule("fall", function(usual, board, rows, cells)
  trim(board)
  return usual(board, rows, cells)
end)

when("piece locks", function(lock)
  trim(game.board)
  if lock.y == my.overlaps_at then lose("Top out") end
end)
