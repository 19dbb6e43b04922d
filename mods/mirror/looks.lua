-- The rules flip the board in an instant. Here each block slides over from where it was.
local SECONDS = 0.25

local flipped_at = -math.huge

when("board flips", function()
  if not settings.reduced_motion then flipped_at = screen.clock end
end)

look("cell", function(usual, block, place)
  local still_to_go = 1 - (screen.clock - flipped_at) / SECONDS
  if place == "piece" or still_to_go <= 0 then return usual(block, place) end
  local old_x = game.board.width + 1 - block.x
  local x = block.x + (old_x - block.x) * still_to_go ^ 2
  usual({ x = x, y = block.y, kind = block.kind, marks = block.marks }, place)
end)
